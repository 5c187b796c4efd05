import ReliefSystem

/// A contour as short straight lines, which can be measured and cut.
struct Polyline {
  /// No two in a row are the same. A closed one ends where it starts.
  private(set) var points: [Point] = []
  let isClosed: Bool
  /// From the start to each point.
  private var distances: [Double] = []

  init(_ contour: Contour) {
    // A stroke's ends take their direction from the last short line, so it is flattened more finely than for a fill.
    let fine = Path([contour], fillRule: .nonZero).polylines(scale: Point(repeating: 4)).joined().map { $0 / 4 }
    self.init(contour.isClosed ? fine + [contour.start] : fine, isClosed: contour.isClosed)
  }

  private init(_ points: [Point], isClosed: Bool) {
    self.isClosed = isClosed
    for point in points where point.sum().isFinite {
      let step = self.points.last.map { (point - $0).length }
      guard step ?? 1 > 1e-9 else { continue }
      distances.append(length + (step ?? 0))
      self.points.append(point)
    }
  }

  var length: Double { distances.last ?? 0 }

  /// The part between two distances from the start.
  func slice(from start: Double, to end: Double) -> Polyline {
    guard points.count > 1, start > 0 || end < length else { return self }
    func locate(_ distance: Double) -> (next: Int, point: Point) {
      let next = distances.firstIndexBySearch { $0 > distance }.clamped(to: 1...points.count - 1)
      let share = (distance - distances[next - 1]) / (distances[next] - distances[next - 1])
      return (next, points[next - 1].mixed(with: points[next], by: share.clamped(to: 0...1)))
    }
    let (first, last) = (locate(start), locate(end))
    return Polyline([first.point] + points[first.next..<last.next] + [last.point], isClosed: false)
  }
}

extension [Contour] {
  /// The part between two shares of the whole length.
  package func trimmed(from start: Double, to end: Double) -> [Contour] {
    let lines = map(Polyline.init)
    let whole = lines.reduce(0) { $0 + $1.length }
    var passed = 0.0
    return lines.compactMap { line in
      defer { passed += line.length }
      let from = Swift.max(start * whole - passed, 0)
      let to = Swift.min(end * whole - passed, line.length)
      guard from < to else { return nil }
      let part = line.slice(from: from, to: to)
      return Contour(through: part.points, isClosed: part.isClosed)
    }
  }
}
