import ReliefGraphics
import ReliefSystem
import Synchronization

/// An artwork file as a figure. Its units are pixels, or CSS pixels for an SVG and points for a PDF.
package final class Artwork: Figure {
  package let draft: (any Figure)?
  package let palette: Palette
  /// The mask that cuts away whatever it was drawn on, paper or not.
  package let cuttingMask: ImageMask
  /// What may not be as the user meant it: a font that another stands in for, or a damaged colour profile.
  package let warnings: [ReliefError]
  /// Roughly the memory that it holds.
  let bytes: Int
  private let figure: any Figure
  /// Those for the last few pages, since the renderer knows a figure by its identity.
  private let keylines: Mutex<Cache<RGBA, Keyline>> = Mutex(Cache(budget: 8))

  private static let cache: ArtworkCache = ArtworkCache(budget: 192 << 20)

  /// Gives the same object for as long as the file is unchanged, at the cost of one `stat`.
  package static func load(_ path: String, mask: ImageMask) throws(ReliefError) -> Artwork {
    try cache.artwork(at: path, mask: mask)
  }

  init(
    _ figure: any Figure, bytes: Int, palette: Palette, cuttingMask: ImageMask, warnings: [ReliefError],
    draft: (any Figure)? = nil
  ) {
    self.figure = figure
    self.bytes = bytes
    self.palette = palette
    self.cuttingMask = cuttingMask
    self.warnings = warnings
    self.draft = draft
  }

  package var size: Size { figure.size }
  package var isRaster: Bool { figure.isRaster }
  package var bounds: Rect { figure.bounds }

  /// A line around what would vanish on an opaque page, or nil if next to nothing would.
  package func keyline(on page: RGBA) -> (any Figure)? {
    guard !palette.isPhotograph, palette.hiddenShare(on: page) > 0.02 else { return nil }
    return keylines.withLock { known in
      let keyline = known.value(for: page) ?? Keyline(around: figure, draft: draft, on: page)
      known.insert(keyline, for: page, bytes: 1)
      return keyline
    }
  }

  package func stencil(scale: Point, region: PixelRect, keepingColors: Bool) -> Stencil {
    let pixels = size.diagonal * scale
    // Also false of NaN.
    guard all(pixels .> 1e-6), all(pixels .< 1e12) else {
      return Stencil(coverage: Mask(size: region.size, filledWith: 0))
    }
    return figure.stencil(scale: scale, region: region, keepingColors: keepingColors)
  }
}
