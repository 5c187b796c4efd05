import ReliefGraphics

/// A region's number. Zero is what lies outside the object.
typealias Label = Int32

extension Label {
  /// How many labels there are to a tier. They differ only in colour.
  static var inks: Label { 8 }

  /// The number of its tier. Walls stand only between tiers.
  var tier: Label { self / Self.inks }
  var ink: Int { Int(self % Self.inks) }
}

/// All that lies within the same outlines.
struct Tier {
  /// The last solid to cover it.
  var solid: Int = 0
  /// What the walls of those outlines add up to.
  var level: Float = 0
}

/// The line between two regions, from one junction to the next or all of the way round.
struct Border {
  var points: [Point]
  let left: Label
  let right: Label

  /// Of a loop. It is positive if the inside is on the left.
  var area: Double { zip(points, points.dropFirst()).reduce(0) { $0 + ($1.0.x * $1.1.y - $1.0.y * $1.1.x) / 2 } }

  func point(at stop: Double) -> Point {
    let index = min(Int(stop), points.count - 2)
    return points[index].mixed(with: points[index + 1], by: stop - Double(index))
  }
}

/// The object from above, with each pixel in one region. Pixels are centred on whole numbers.
///
/// Outlines may touch, cross or coincide. The borders of these regions cannot, which is what makes a mesh manifold.
struct Regions {
  var labels: Bitmap<Label>
  /// How much of each pixel lies in its region, which places a border to a fraction of a pixel.
  var shares: Mask
  private(set) var tiers: [Tier] = [Tier()]

  /// The outermost pixels must stay outside.
  init(size: PixelSize) {
    labels = Bitmap(size: size, filledWith: 0)
    shares = Mask(size: size, filledWith: 255)
  }

  /// Parts each tier into what lies within an outline and what does not.
  mutating func divide(by outline: Outline, in region: PixelRect) {
    var inner = [Label](repeating: 0, count: tiers.count)
    outline.forEachPixel(in: region) { x, y, covered in
      let (tier, ink) = (Int(labels[x, y].tier), labels[x, y] % Label.inks)
      shares[x, y] = min(shares[x, y], max(covered, 255 - covered))
      guard covered >= 128 else { return }
      if inner[tier] == 0 {
        inner[tier] = Label(tiers.count) * Label.inks
        tiers.append(Tier(solid: max(outline.solid, tiers[tier].solid), level: tiers[tier].level + outline.wall))
      }
      labels[x, y] = inner[tier] + ink
    }
  }

  /// Changes pixels until no more than three regions meet anywhere. Four could leave two of them joined by an edge.
  mutating func partCrossroads() {
    var cells = borderCells
    while let cell = cells.popLast() {
      let around = corners(of: cell)
      guard all(around .!= around[SIMD4(1, 2, 3, 0)]), let low = (0..<4).min(by: { around[$0] < around[$1] }) else {
        continue
      }
      // Labels only ever rise, so this ends.
      let pixel = cell &+ Self.steps[low]
      labels[pixel.x, pixel.y] = min(around[(low + 1) % 4], around[(low + 3) % 4])
      shares[pixel.x, pixel.y] = 128
      cells += Self.steps.map { pixel &- $0 }
    }
  }

  /// By marching squares. There must be no crossroads.
  var borders: [Border] {
    // For each cell, a bit for each side that a border has passed.
    var passed = Mask(size: labels.size, filledWith: 0)
    func exits(of cell: Cell) -> [Int] {
      let around = corners(of: cell)
      return (0..<4).filter { around[$0] != around[($0 + 1) % 4] }
    }
    func junction(in cell: Cell) -> [Point] {
      let sides = exits(of: cell)
      return sides.count == 3 ? [sides.reduce(.zero) { $0 + crossing(cell, $1) } / 3] : []
    }
    func follow(from start: Cell, side first: Int) -> Border? {
      guard passed[start.x, start.y] >> first & 1 == 0 else { return nil }
      var (cell, side, points) = (start, first, junction(in: start))
      while passed[cell.x, cell.y] >> side & 1 == 0 {
        points.append(crossing(cell, side))
        passed[cell.x, cell.y] |= 1 << side
        cell &+= Self.steps[side] &+ Self.steps[(side + 1) % 4] &- 1
        let (entry, sides) = ((side + 2) % 4, exits(of: cell))
        passed[cell.x, cell.y] |= 1 << entry
        side = sides.count == 2 ? sides[0] + sides[1] - entry : entry
      }
      let (end, around) = (junction(in: cell).first ?? points[0], corners(of: start))
      return Border(points: points + [end], left: around[(first + 1) % 4], right: around[first])
    }
    let cells = borderCells
    let junctions = cells.filter { exits(of: $0).count == 3 }
    return (junctions + cells).flatMap { cell in exits(of: cell).compactMap { follow(from: cell, side: $0) } }
  }

  /// The square between four pixels, by the first of them.
  private typealias Cell = SIMD2<Int>

  /// To a cell's corners. Each side runs from the corner of its number to the next.
  private static let steps: [Cell] = [[0, 0], [1, 0], [1, 1], [0, 1]]

  private var borderCells: [Cell] {
    var cells: [Cell] = []
    for y in 0..<labels.height - 1 {
      for x in 0..<labels.width - 1 {
        let label = labels[x, y]
        if label != labels[x + 1, y] || label != labels[x, y + 1] || label != labels[x + 1, y + 1] {
          cells.append(Cell(x, y))
        }
      }
    }
    return cells
  }

  private func corners(of cell: Cell) -> SIMD4<Label> {
    let (x, y) = (cell.x, cell.y)
    return SIMD4(labels[x, y], labels[x + 1, y], labels[x + 1, y + 1], labels[x, y + 1])
  }

  private func crossing(_ cell: Cell, _ side: Int) -> Point {
    let (from, to) = (cell &+ Self.steps[side], cell &+ Self.steps[(side + 1) % 4])
    // Kept off the pixels' centres, where two borders could meet.
    let lead = min(max(Double(shares[from.x, from.y]) - Double(shares[to.x, to.y]), -112), 112)
    return (Point(from) + Point(to)) / 2 + Point(to &- from) * (lead / 256)
  }
}
