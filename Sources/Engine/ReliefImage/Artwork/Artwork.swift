import ReliefGraphics
import ReliefSystem

/// An SVG, PNG, JPEG or WebP file as a figure. Its units are pixels, or CSS pixels for an SVG.
package final class Artwork: Figure {
  package let draft: (any Figure)?
  package let palette: Palette
  /// What may not be as the user meant it: what was guessed, and what could not be drawn.
  package let warnings: [ReliefError]
  /// Roughly the memory that it holds.
  let bytes: Int
  private let figure: any Figure

  private static let cache: ArtworkCache = ArtworkCache(budget: 192 << 20)

  /// Gives the same object for as long as the file is unchanged, at the cost of one `stat`.
  package static func load(_ path: String, mask: ImageMask) throws(ReliefError) -> Artwork {
    try cache.artwork(at: path, mask: mask)
  }

  init(_ figure: any Figure, bytes: Int, palette: Palette, warnings: [ReliefError], draft: (any Figure)? = nil) {
    self.figure = figure
    self.bytes = bytes
    self.palette = palette
    self.warnings = warnings
    self.draft = draft
  }

  package var size: Size { figure.size }
  package var isRaster: Bool { figure is RasterFigure }
  package var bounds: Rect { figure.bounds }

  package func stencil(scale: Point, region: PixelRect, keepingColors: Bool) -> Stencil {
    let pixels = size.diagonal * scale
    // Also false of NaN.
    guard all(pixels .> 1e-6), all(pixels .< 1e12) else {
      return Stencil(coverage: Mask(size: region.size, filledWith: 0))
    }
    return figure.stencil(scale: scale, region: region, keepingColors: keepingColors)
  }
}
