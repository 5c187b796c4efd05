/// A shape's fill and inner shadows, cut to its outline.
package struct FilledShape {
  package var mask: Texture
  /// 0xAARRGGBB texels, laid out like the mask's, that multiply the fill.
  package var ink: UnsafeRawPointer?
  /// Like the mask's occupancy, but a cell counts 0 if its ink is the same as its neighbours' to the right and below.
  package var inkDetail: UnsafePointer<Int32>?
  package var fill: Fill = .color(.zero)
  /// Whether it hides what is behind it, wherever its mask is full.
  package var isOpaque: Bool = false
  package var innerShadows: UnsafeBufferPointer<BlurredShadow> = UnsafeBufferPointer(start: nil, count: 0)

  package init(mask: Texture) {
    self.mask = mask
  }
}

package enum Fill {
  case color(SIMD4<Float>)
  case gradient(UnsafePointer<GradientFill>)
}

package struct BlurredShadow {
  package var blur: Texture
  /// An inner shadow's strength is one less the blur, and a drop shadow's is the blur.
  package var isInner: Bool
  package var color: SIMD4<Float>
  /// 1/h², where h is how far apart in the layer the shadow may be sampled if straight lines join the samples.
  package var roughness: Float

  package init(blur: Texture, isInner: Bool, color: SIMD4<Float>, roughness: Float) {
    self.blur = blur
    self.isInner = isInner
    self.color = color
    self.roughness = roughness
  }
}
