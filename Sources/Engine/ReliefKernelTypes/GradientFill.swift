package struct GradientFill {
  /// A gradient that goes by the distance or the angle of a point (x, y).
  package struct Polar {
    package var isAngular: Bool
    /// The point's y is this times (u, v, 1).
    package var crossAxis: SIMD3<Float>
    /// How far along the gradient it lies is that distance or angle, times `scale`, plus `offset`.
    package var scale: Float
    package var offset: Float
    /// The roughness that curving around the centre adds, at a distance of 1.
    package var bend: Float

    package init(isAngular: Bool, crossAxis: SIMD3<Float>, scale: Float, offset: Float, bend: Float) {
      self.isAngular = isAngular
      self.crossAxis = crossAxis
      self.scale = scale
      self.offset = offset
      self.bend = bend
    }
  }

  /// The x of a point (u, v) is this times (u, v, 1). Unless the gradient is polar, it runs from an x of 0 to 1.
  package var axis: SIMD3<Float>
  package var polar: Polar?
  /// The colours at the ends. A channel of the first may be over its alpha, and is clipped after mixing.
  package var first: SIMD4<Float>
  package var last: SIMD4<Float>
  /// The colours from end to end, from 0 to 65,535. If there are none, the ends are mixed in a straight line.
  package var table: UnsafeBufferPointer<SIMD4<UInt16>>
  /// As for a `BlurredShadow`. In an angular gradient, it is that at a distance of 1.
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
