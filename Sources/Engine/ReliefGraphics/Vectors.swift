import ReliefSystem

extension SIMD3<Double> {
  package func mapLanes(_ change: (Double) -> Double) -> SIMD3<Double> {
    SIMD3(change(x), change(y), change(z))
  }
}

extension Point {
  /// At unit length.
  var direction: Point { self / length }
  /// A quarter turn clockwise.
  var perpendicular: Point { Point(-y, x) }

  /// Clockwise, from −π to π.
  func angle(to other: Point) -> Double {
    atan2((perpendicular * other).sum(), (self * other).sum())
  }
}
