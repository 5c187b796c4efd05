/// One step in painting a frame.
package struct Pass {
  package enum Stage {
    case dropShadows(UnsafeBufferPointer<BlurredShadow>)
    case shape(UnsafePointer<FilledShape>)
    case solid(UnsafePointer<LitSolid>)
    case field(UnsafePointer<LitField>)
    case beginGroup
    /// Begins a group that ends by masking the one around it.
    case beginMask
    case endGroup(opacity: Float)
    case endBlend(Blend)
  }

  package var stage: Stage
  /// The tiles that the pass may change.
  package var tiles: TileRange = .none
  /// The rows of the homography from the picture to the layer.
  package var u: SIMD3<Float> = .zero
  package var v: SIMD3<Float> = .zero
  package var w: SIMD3<Float> = .zero
  /// Lines in the picture, of unit gradient. Nothing shows on their negative side.
  package var cuts: UnsafeBufferPointer<SIMD3<Float>> = UnsafeBufferPointer(start: nil, count: 0)

  package init(_ stage: Stage) {
    self.stage = stage
  }
}
