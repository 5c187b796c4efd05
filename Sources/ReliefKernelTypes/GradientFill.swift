package struct GradientFill {
  /// How far along the gradient the point (u, v) lies, from 0 to 1, is this times (u, v, 1).
  package var axis: SIMD3<Float>
  /// The colours at the ends. A channel of the first may be over its alpha, and is clipped after mixing.
  package var first: SIMD4<Float>
  package var last: SIMD4<Float>
  /// The colours from end to end, from 0 to 65,535. If there are none, the ends are mixed in a straight line.
  package var table: UnsafeBufferPointer<SIMD4<UInt16>>
  /// As for a `BlurredShadow`.
  package var roughness: Float

  package init(
    axis: SIMD3<Float>, first: SIMD4<Float>, last: SIMD4<Float>, table: UnsafeBufferPointer<SIMD4<UInt16>>,
    roughness: Float
  ) {
    self.axis = axis
    self.first = first
    self.last = last
    self.table = table
    self.roughness = roughness
  }
}
