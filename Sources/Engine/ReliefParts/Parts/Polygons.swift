import ReliefGraphics
import ReliefSystem

extension Point {
  func dot(_ other: Point) -> Double { (self * other).sum() }
  func cross(_ other: Point) -> Double { x * other.y - y * other.x }
  /// At unit length, and a quarter turn clockwise.
  var normal: Point { Point(-y, x) / Swift.max(length, 1e-12) }
}

extension Path {
  init(polygons: [[Point]]) { self.init(polygons.map { Contour(through: $0, isClosed: true) }, fillRule: .nonZero) }
}

extension [Point] {
  var length: Double { zip(self, dropFirst()).reduce(0) { $0 + ($1.1 - $1.0).length } }
  /// Over borders that close, these add up to the area on their right.
  var sweptArea: Double { zip(self, dropFirst()).reduce(0) { $0 + $1.0.cross($1.1) } / 2 }

  /// Of the polygon. It is positive if that runs clockwise.
  var area: Double { sweptArea + (last?.cross(self[0]) ?? 0) / 2 }

  /// The least convex polygon around the points, clockwise, by Andrew's method.
  var hull: [Point] {
    let sorted = sorted { ($0.x, $0.y) < ($1.x, $1.y) }
    return [sorted, sorted.reversed()].flatMap { points in
      points.reduce(into: [Point]()) { chain, point in
        while chain.count > 1, (chain[chain.count - 1] - point).cross(chain[chain.count - 2] - point) >= 0 {
          chain.removeLast()
        }
        chain.append(point)
      }.dropLast()
    }
  }

  /// Whether a convex polygon is about the same in a mirror.
  var isSymmetric: Bool {
    let middle = Rect(around: self).center.x
    return (self + map { Point(2 * middle - $0.x, $0.y) }).hull.area < 1.04 * area
  }

  /// The line that runs at a distance to the right of this one.
  func shifted(by distance: Double) -> [Point] {
    let normals = zip(self, dropFirst()).map { ($1 - $0).normal }
    guard distance != 0, let start = normals.first, let end = normals.last else { return self }
    let (before, after) = first == last ? ([end] + normals, normals + [start]) : ([start] + normals, normals + [end])
    return indices.map {
      self[$0] + (before[$0] + after[$0]) * distance / Swift.max(1 + before[$0].dot(after[$0]), 0.5)
    }
  }

  /// Points at even steps along the same line, and the length of a step.
  func resampled(every spacing: Double, isLoop: Bool) -> (points: [Point], spacing: Double) {
    let line = isLoop ? self + [self[0]] : self
    let whole = line.length
    guard whole > 1e-6 else { return ([self[0], self[0]], spacing) }
    let steps = Swift.max(Int(whole / spacing), isLoop ? 8 : 1)
    var (points, passed) = ([Point](), 0.0)
    for (a, b) in zip(line, line.dropFirst()) {
      let length = (b - a).length
      while case let next = whole * Double(points.count) / Double(steps), next < passed + length, points.count < steps {
        points.append(a.mixed(with: b, by: (next - passed) / length))
      }
      passed += length
    }
    return (isLoop ? points : points + [self[count - 1]], whole / Double(steps))
  }

  /// As few of the points as keep within a distance of them all, by Douglas and Peucker's method.
  package func simplified(within tolerance: Double) -> [Point] {
    var (kept, ends, start) = ([self[0]], [count - 1], 0)
    while let end = ends.last {
      let chord = self[end] - self[start]
      var worst = (index: start, miss: tolerance)
      for index in start..<end {
        let step = self[index] - self[start]
        let miss = (step - chord * (step.dot(chord) / chord.dot(chord)).clamped(to: 0...1)).length
        if miss > worst.miss { worst = (index, miss) }
      }
      if worst.index > start {
        ends.append(worst.index)
      } else {
        start = ends.removeLast()
        kept.append(self[start])
      }
    }
    return kept
  }
}
