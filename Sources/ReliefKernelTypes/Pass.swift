// The plan of a frame, as the kernels read it: plain values and borrowed pointers, with nothing left to decide.
// Colours are premultiplied, from 0 to 1.

/// One step in painting a frame.
package struct Pass {
  package enum Kind {
    /// Lays a fill and its shadows on the picture.
    case paint
    case beginGroup
    case endGroup
  }

  package var kind: Kind
  /// The tiles that the pass may change.
  package var tiles: TileRange = .none
  /// The rows of the homography from the picture to the layer.
  package var u: SIMD3<Float> = .zero
  package var v: SIMD3<Float> = .zero
  package var w: SIMD3<Float> = .zero
  /// Lines in the picture, of unit gradient. Nothing shows on their negative side.
  package var cuts: UnsafeBufferPointer<SIMD3<Float>> = UnsafeBufferPointer(start: nil, count: 0)
  /// The outline that the pass is cut to. Drop shadows have none.
  package var mask: Texture?
  /// 0xAARRGGBB texels, laid out like the mask's, that multiply the fill.
  package var ink: UnsafeRawPointer?
  /// The fill, unless there is a gradient.
  package var color: SIMD4<Float> = .zero
  package var gradient: GradientFill?
  package var isFillOpaque: Bool = false
  /// Shadows over the fill, from back to front. With a mask they are inner shadows.
  package var casts: UnsafeBufferPointer<Cast> = UnsafeBufferPointer(start: nil, count: 0)
  /// What `endGroup` fades its group by.
  package var opacity: Float = 1

  package init(_ kind: Kind) {
    self.kind = kind
  }
}

/// A shadow.
package struct Cast {
  package var blur: Texture
  package var color: SIMD4<Float>
  /// 1/h², where h is how far apart in the layer the shadow may be sampled if straight lines join the samples.
  package var roughness: Float

  package init(blur: Texture, color: SIMD4<Float>, roughness: Float) {
    self.blur = blur
    self.color = color
    self.roughness = roughness
  }
}

package struct GradientFill {
  /// How far along the gradient the point (u, v) lies, from 0 to 1, is this times (u, v, 1).
  package var axis: SIMD3<Float>
  /// The colours at the ends. A channel of the first may be over its alpha, and is clipped after mixing.
  package var first: SIMD4<Float>
  package var last: SIMD4<Float>
  /// The colours from end to end, from 0 to 65,535. If there are none, the ends are mixed in a straight line.
  package var table: UnsafeBufferPointer<SIMD4<UInt16>>
  /// As for a `Cast`.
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
