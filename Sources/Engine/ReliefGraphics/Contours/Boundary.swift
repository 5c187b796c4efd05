import ReliefSystem

/// Finds the parts of polygons' edges that have the inside on just one side, so that overlaps count once.
///
/// A line sweeps down through slabs in which no edge starts, ends or crosses another. In a slab, counting windings
/// from the left says which edges lead in or out.
struct Boundary {
  private struct Edge {
    let top: Point
    let bottom: Double
    let slope: Double
    let winding: Int
    /// 1 where it leads in, −1 where it leads out, and 0 where it does neither. This has held from `since` down.
    var role: Int = 0
    var since: Double = 0

    func x(at y: Double) -> Double { top.x + (y - top.y) * slope }
  }

  /// Crossings closer together than this are too fine to show.
  private static let thinnestSlab: Double = 1.0 / 64
  /// The most edges to look at, over all slabs. Only a scribble of many thousand lines comes near it.
  private static let budget: Int = 20_000_000

  /// They run down on the left of the inside, and up on its right.
  private(set) var lines: [(start: Point, end: Point)] = []
  /// Those that cross the slab, from left to right.
  private var active: [Edge] = []
  private var work: Int = 0

  /// The boundary between heights 0 and `height`, or nil if it is too intricate.
  init?(of polygons: [[Point]], rule: Path.FillRule, height: Double) {
    var waiting = Self.edges(of: polygons, height: height).sorted { $0.top.y > $1.top.y }
    var y = 0.0
    while y < height {
      while let edge = waiting.last, edge.top.y <= y { active.append(waiting.removeLast()) }
      let bottom = sortSlab(from: y, to: active.reduce(waiting.last?.top.y ?? height) { min($0, $1.bottom) })
      guard work < Self.budget else { return nil }
      assignRoles(at: y, rule: rule)
      y = bottom
      for index in active.indices where active[index].bottom <= y { setRole(0, of: index, at: y) }
      active.removeAll { $0.bottom <= y }
    }
  }

  private static func edges(of polygons: [[Point]], height: Double) -> [Edge] {
    polygons.flatMap { polygon in
      zip(polygon, polygon.dropFirst() + polygon.prefix(1)).compactMap { start, end in
        let (top, bottom) = start.y < end.y ? (start, end) : (end, start)
        let slope = (bottom.x - top.x) / (bottom.y - top.y)
        guard slope.isFinite, top.sum().isFinite, top.y < height, bottom.y > 0 else { return nil }
        return Edge(top: top, bottom: min(bottom.y, height), slope: slope, winding: start.y < end.y ? 1 : -1)
      }
    }
  }

  /// Puts the edges in order, and gives how far down that order holds.
  private mutating func sortSlab(from top: Double, to bottom: Double) -> Double {
    var bottom = bottom
    while true {
      let middle = (top + bottom) / 2
      active.sort { $0.x(at: middle) < $1.x(at: middle) }
      work += active.count
      var crossing = bottom
      for (left, right) in zip(active, active.dropFirst()) {
        let y = top + (right.x(at: top) - left.x(at: top)) / (left.slope - right.slope)
        if y > top + 1e-9 { crossing = min(crossing, max(y, top + Self.thinnestSlab)) }
      }
      guard crossing < bottom - 1e-9 else { return bottom }
      bottom = crossing
    }
  }

  private mutating func assignRoles(at y: Double, rule: Path.FillRule) {
    func inside(_ winding: Int) -> Int { rule == .evenOdd ? winding & 1 : abs(winding.signum()) }
    var winding = 0
    for index in active.indices {
      setRole(inside(winding + active[index].winding) - inside(winding), of: index, at: y)
      winding += active[index].winding
    }
  }

  private mutating func setRole(_ role: Int, of index: Int, at y: Double) {
    let edge = active[index]
    guard role != edge.role else { return }
    let upper = Point(edge.x(at: edge.since), edge.since)
    let lower = Point(edge.x(at: y), y)
    if edge.role != 0 { lines.append(edge.role > 0 ? (upper, lower) : (lower, upper)) }
    active[index].role = role
    active[index].since = y
  }
}
