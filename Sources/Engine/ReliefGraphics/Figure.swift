/// Something with an outline, which can draw itself at any resolution: a path, a block of text, or artwork.
///
/// A figure never changes, because the renderer caches its masks by identity. It may be drawn from any thread.
package protocol Figure: AnyObject, Sendable {
  /// The box that layout places, in the figure's own units. Its top left corner is the origin.
  var size: Size { get }
  /// Holds all of the ink, which may overhang that box or fill only part of it.
  var bounds: Rect { get }
  /// A quick stand-in of the same size, if this figure takes too long to draw between two frames.
  var draft: (any Figure)? { get }
  /// Whether it is filled from curves of ours, so that its edges need no smoothing.
  var isExact: Bool { get }
  /// Whether it is made of pixels, so that drawing it finer is slow and shows little more.
  var isRaster: Bool { get }

  /// Draws the part of the figure that falls in `region`, which is never empty and may reach outside the figure.
  /// - Parameters:
  ///   - scale: Pixels per unit, across and down. The figure's origin is the top left corner of pixel (0, 0).
  ///   - region: The pixels wanted.
  ///   - keepingColors: Whether the figure's own colours will be shown, rather than a fill.
  /// - Returns: Bitmaps of exactly the region's size.
  func stencil(scale: Point, region: PixelRect, keepingColors: Bool) -> Stencil
}

extension Figure {
  package var draft: (any Figure)? { nil }
  package var isExact: Bool { false }
  package var isRaster: Bool { false }
}

/// A figure as pixels.
package struct Stencil: Sendable {
  /// The silhouette, which casts the shadows. Translucent areas are solid here, and only outlines are partial.
  package var coverage: Mask
  /// What shows inside the silhouette, **premultiplied** and nowhere more opaque than `coverage`: the figure's own
  /// colours if they were asked for, or else white at its opacity, which the fill then tints. Nil means solid fill.
  package var ink: Picture?

  package init(coverage: Mask, ink: Picture? = nil) {
    self.coverage = coverage
    self.ink = ink
  }
}
