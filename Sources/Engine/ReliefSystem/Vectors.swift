extension SIMD where Scalar: BinaryFloatingPoint {
  @inlinable
  package var length: Scalar { (self * self).sum().squareRoot() }

  @inlinable
  package func mixed(with other: Self, by share: Scalar) -> Self {
    self + (other - self) * share
  }
}

extension SIMD3<Double> {
  @inlinable
  package func cross(_ other: Self) -> Self {
    Self(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x)
  }
}
