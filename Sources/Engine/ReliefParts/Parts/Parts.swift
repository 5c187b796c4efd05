import ReliefGraphics
import ReliefSystem

/// Artwork taken apart into closed regions with smooth outlines, each at a level.
package struct Parts: Sendable {
  package struct Part: Sendable {
    /// 1 lies on the page, and what lies on something is one above it. A counter returns to the level around its letter.
    package let level: Int
    /// Whether it is a plate that marks lie on, or shows that plate. A look with one material leaves these uncut.
    package let isGround: Bool
    package let color: RGBA
    /// The typical width of its strokes, in pixels.
    package let stroke: Double
    package let area: Double
  }

  /// The one line between two neighbours. It ends where it starts, or exactly where others do.
  package struct Border: Sendable {
    package let points: [Point]
    /// The part on each hand of one who walks along it with y pointing down, or -1 for the outside.
    package let left: Int
    package let right: Int
  }

  package internal(set) var parts: [Part]
  package internal(set) var borders: [Border]
  /// The part at the centre of each pixel, or -1.
  package let labels: Bitmap<Int16>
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
    labels = Self.labels(within: borders, size: stencil.coverage.size)
    self.isPhotograph = isPhotograph
  }

  /// The union of some parts, with no seams inside. Outer loops run clockwise, and holes the other way.
  package func outline(of isIncluded: (Int) -> Bool) -> Path {
    let included = [false] + parts.indices.map(isIncluded)
    let loops = borders.loops { included[$0 + 1] }
    return Path(loops.map { Contour(through: $0, isClosed: true) }, fillRule: .nonZero)
  }

  private static func labels(within borders: [Border], size: PixelSize) -> Bitmap<Int16> {
    var rows = [[(x: Double, before: Int, after: Int)]](repeating: [], count: size.height)
    func pixel(_ place: Double, of count: Int) -> Int { Int(saturating: ceil(place - 0.5)).clamped(to: 0...count) }
    for border in borders {
      for (a, b) in zip(border.points, border.points.dropFirst()) {
        for y in pixel(min(a.y, b.y), of: size.height)..<pixel(max(a.y, b.y), of: size.height) {
          let x = a.x + (b.x - a.x) * (Double(y) + 0.5 - a.y) / (b.y - a.y)
          rows[y].append(b.y > a.y ? (x, border.right, border.left) : (x, border.left, border.right))
        }
      }
    }
    return Bitmap(width: size.width, height: size.height) { output in
      output.initialize(repeating: -1, count: size.area)
      for (y, row) in rows.map({ $0.sorted { $0.x < $1.x } }).enumerated() {
        // Borders that graze each other may be met out of order, so entries and exits are counted.
        var windings = [-1: 1]
        for (from, to) in zip(row, row.dropFirst()) {
          windings[from.before, default: 0] -= 1
          windings[from.after, default: 0] += 1
          windings = windings.filter { $0.value != 0 }
          let part = windings.filter { $0.value > 0 }.keys.max() ?? -1
          let start = pixel(from.x, of: size.width)
          (output + y * size.width + start)
            .update(repeating: Int16(part), count: pixel(to.x, of: size.width) - start)
        }
      }
    }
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
