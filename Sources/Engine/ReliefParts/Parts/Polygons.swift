import ReliefGraphics
import ReliefSystem

extension Point {
  func dot(_ other: Point) -> Double { (self * other).sum() }
  func cross(_ other: Point) -> Double { x * other.y - y * other.x }
  /// At unit length, and a quarter turn clockwise.
  var normal: Point { Point(-y, x) / Swift.max(length, 1e-12) }
}

extension [Point] {
  var length: Double { zip(self, dropFirst()).reduce(0) { $0 + ($1.1 - $1.0).length } }
  /// Over borders that close, these add up to the area on their right.
  var sweptArea: Double { zip(self, dropFirst()).reduce(0) { $0 + $1.0.cross($1.1) } / 2 }

  /// The area within the tangents from 48 directions.
  var hullArea: Double {
    let step = Double.pi / 24
    let reaches = (0..<48).map { Point(cos(Double($0) * step), sin(Double($0) * step)) }
      .map { way in reduce(-.infinity) { Swift.max($0, $1.dot(way)) } }
    return (0..<48).reduce(0) { $0 + reaches[$1] * (reaches[($1 + 1) % 48] - reaches[$1] * cos(step)) } / sin(step)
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
