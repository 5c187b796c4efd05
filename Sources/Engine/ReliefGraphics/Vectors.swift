import ReliefSystem

extension SIMD where Scalar: BinaryFloatingPoint {
  @inlinable
  package var length: Scalar { (self * self).sum().squareRoot() }

  @inlinable
  package func mixed(with other: Self, by share: Scalar) -> Self {
    self + (other - self) * share
  }
}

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
