import ReliefGraphics
import ReliefSystem

/// Artwork taken apart into closed regions with smooth outlines, each at a level.
package struct Parts: Sendable {
  package struct Part: Sendable {
    /// 1 lies on the page, and what lies on something is one above it. A counter returns to the level around its letter.
    package let level: Int
    /// Whether it is a plate that marks lie on, or shows that plate.
    package let isGround: Bool
    /// Whether a look with one material cuts or raises it. It leaves the ground, and white that stands for bare paper.
    package let isMark: Bool
    package let color: RGBA
    /// The typical width of its strokes, in pixels.
    package let stroke: Double
    package let area: Double

    func isShade(of other: Part) -> Bool { (color.rgb - other.color.rgb).length < Parts.shading }
  }

  /// The one line between two neighbours. It ends where it starts, or exactly where others do.
  package struct Border: Sendable {
    package let points: [Point]
    /// The part on each hand of one who walks along it with y pointing down, or -1 for the outside.
    package let left: Int
    package let right: Int
  }

  /// Colours that differ by less are shades of one.
  static let shading: Double = 0.25

  package internal(set) var parts: [Part]
  package internal(set) var borders: [Border]
  package let isPhotograph: Bool

  /// - Parameters:
  ///   - stencil: Drawn in its own colours, about 1,200 pixels long.
  ///   - grain: How many of these pixels one pixel of the source covers, or 0 for vector artwork.
  ///   - isPhotograph: Whether its colours are to make no borders.
  package init(of stencil: Stencil, grain: Double, isPhotograph: Bool = false) {
    // A much enlarged picture has nothing more to say at full size, and its edges are too soft to find there.
    let grain = grain.clamped(to: 1...max(stencil.coverage.size.diagonal.max() / 16, 1))
    let unit = min(grain, 2.3 * grain.squareRoot())
    let step = max(Int(unit / 1.5), 1)
    let regions = Regions(of: stencil, step: step, blur: grain / Double(step), hasColors: !isPhotograph)
    let found = Border.fitted(to: regions.traces(), unit: unit / Double(step), grain: regions.blur).map { border in
      let points = border.points.map { ($0 - Double(Regions.margin)) * Double(step) }
      return Border(points: points.simplified(within: 0.03), left: border.left, right: border.right)
    }

    let kept = Set(found.flatMap { [$0.left, $0.right] }).subtracting([0]).sorted()
    let index = Dictionary(uniqueKeysWithValues: zip(kept, 0...))
    borders = found.map { Border(points: $0.points, left: index[$0.left] ?? -1, right: index[$0.right] ?? -1) }
    parts = Levels(colors: kept.map { regions.color(of: $0) }, borders: borders).parts
    self.isPhotograph = isPhotograph
  }

  /// The union of some parts, with no seams inside. Outer loops run clockwise, and holes the other way.
  package func outline(of isIncluded: (Int) -> Bool) -> Path {
    let included = [false] + parts.indices.map(isIncluded)
    return Path(polygons: borders.loops { included[$0 + 1] })
  }

  /// The part at a point, or -1: what lies past the nearest border to its left.
  package func part(at point: Point) -> Int {
    var nearest = (x: -Double.infinity, part: -1)
    for border in borders {
      for (a, b) in zip(border.points, border.points.dropFirst()) where (a.y > point.y) != (b.y > point.y) {
        let x = a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y)
        if x <= point.x && x > nearest.x { nearest = (x, b.y > a.y ? border.left : border.right) }
      }
    }
    return nearest.part
  }
}

extension [Parts.Border] {
  /// The polygons around some parts, which lie on their right.
  func loops(around isIncluded: (Int) -> Bool) -> [[Point]] {
    let pieces = filter { isIncluded($0.left) != isIncluded($0.right) }
      .map { isIncluded($0.right) ? $0.points : $0.points.reversed() }
    var unused = Dictionary(grouping: pieces.indices) { pieces[$0][0] }
    return pieces.compactMap { piece in
      var loop = [piece[0]]
      while let next = unused[loop[loop.count - 1]]?.popLast() {
        loop += pieces[next].dropFirst()
        if loop.last == loop.first { break }
      }
      return loop.count > 3 ? loop.dropLast() : nil
    }
  }
}
