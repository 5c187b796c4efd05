import Glibc
import ReliefGraphics
import ReliefSystem

extension Artwork {
  static func decode(_ file: ArtworkFile, mask: ImageMask) throws(ReliefError) -> Artwork {
    if file.format == .svg { return try vector(SVGDocument(file), from: file, mask: mask) }
    let raster = try file.raster()
    let rule = MaskRule(for: raster.picture, mask: mask, isLossy: raster.isLossy)
    let figure = try Self.figure(of: raster, maskedBy: rule, from: file)
    return Artwork(figure, bytes: figure.bytes)
  }

  /// Draws a small sample of the document, to learn what is in it.
  private static func vector(_ document: SVGDocument, from file: ArtworkFile, mask: ImageMask) throws(ReliefError)
    -> Artwork
  {
    let start = workTime
    var sample = try document.raster(side: 512)
    // A window has several times as many pixels to fill, and filters do part of their work on other threads.
    let isSlow = workTime - start > (document.hasEffects ? 0.002 : 0.008)
    // A small logo on a large page needs a closer look.
    if (sample.picture.map { $0.alpha }.inkedRegion?.size.diagonal.max() ?? 0) < 128 {
      sample = try document.raster(side: 2048)
    }

    var rule = MaskRule(for: sample.picture, mask: mask)
    // A square that fills its page is a shape, though a white page is not.
    if mask == .auto, let backdrop = rule.backdrop, backdrop.isBlank, backdrop.color != .max {
      rule = MaskRule(for: sample.picture, mask: .alpha)
    }
    // A sharp tip can be too faint to show in the sample's last pixel.
    let draft = try Self.figure(of: sample, maskedBy: rule, from: file) {
      $0.expanded(by: sample.unit.max()).intersection(Rect(size: document.size))
    }
    let figure = VectorFigure(document, rule: rule, fallback: draft)
    return Artwork(figure, bytes: document.bytes + draft.bytes, draft: isSlow ? draft : nil)
  }

  /// - Parameter bounds: Gives the figure's bounds from those of its ink.
  private static func figure(
    of raster: Raster, maskedBy rule: MaskRule, from file: ArtworkFile, bounds: (Rect) -> Rect = { $0 }
  ) throws(ReliefError) -> RasterFigure {
    let stencil = rule.stencil(of: raster.picture, keepingColors: true)
    guard let ink = stencil.coverage.inkedRegion else { throw file.blank(isFlat: rule.backdrop != nil) }
    return RasterFigure(stencil, unit: raster.unit, size: raster.size, bounds: bounds(ink.rect.scaled(by: raster.unit)))
  }

  /// The seconds for which this thread has run, which a busy machine does not inflate.
  private static var workTime: Double {
    var time = timespec()
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time)
    return Double(time.tv_sec) + Double(time.tv_nsec) * 1e-9
  }
}
