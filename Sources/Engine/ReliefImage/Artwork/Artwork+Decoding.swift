import ReliefGraphics
import ReliefSystem

extension Artwork {
  static func decode(_ file: ArtworkFile, mask: ImageMask) throws(ReliefError) -> Artwork {
    try file.format.isVector ? vector(VectorDocument(file), from: file, mask: mask) : raster(from: file, mask: mask)
  }

  private static func raster(from file: ArtworkFile, mask: ImageMask) throws(ReliefError) -> Artwork {
    let raster = try file.raster()
    let (picture, isPixelArt) = (raster.picture.tidied, raster.picture.isPixelArt)
    let rule = MaskRule(for: picture, mask: mask, isRaster: true, isLossy: raster.isLossy)
    let stencil = rule.stencil(of: picture, keepingColors: true)
    // An eraser leaves specks too faint to see, which are no part of the bounds.
    let seen = stencil.coverage.combined(with: stencil.coverage.lowest(within: 1)) { $0 > 4 ? $0 : $1 }
    guard let ink = seen.inkedRegion ?? stencil.coverage.inkedRegion else {
      throw file.blank(isFlat: rule.backdrop != nil)
    }
    let bounds = ink.rect.scaled(by: raster.unit)
    let figure = RasterFigure(stencil, unit: raster.unit, size: raster.size, bounds: bounds, isPixelArt: isPixelArt) {
      [path = file.path, version = file.version] in
      guard let again = try? ArtworkFile(path), FileVersion(of: path) == version else { return nil }
      return (try? again.raster()).map { rule.stencil(of: $0.picture.tidied, keepingColors: true) }
    }
    return Artwork(
      figure, bytes: figure.bytes,
      palette: Palette(of: stencil, on: rule.backdrop, isLossy: raster.isLossy, namesBlack: true),
      cuttingMask: rule.cuttingMask, warnings: raster.warnings)
  }

  /// Draws a small sample of the document, to learn what is in it.
  private static func vector(_ document: VectorDocument, from file: ArtworkFile, mask: ImageMask) throws(ReliefError)
    -> Artwork
  {
    var side = 512.0
    var sample = try document.raster(side: side)
    // A small logo on a large page needs a closer look.
    if (sample.picture.map { $0.alpha }.inkedRegion?.size.diagonal.max() ?? 0) < 128 {
      side = 2048
      sample = try document.raster(side: side)
    }

    var rule = MaskRule(for: sample.picture, mask: mask)
    // A square that fills its page is a shape, though a white page is not.
    if mask == .auto, let backdrop = rule.backdrop, backdrop.isBlank, backdrop.color != .white {
      rule = MaskRule(for: sample.picture, mask: .alpha)
    }
    let stencil = rule.stencil(ofShapes: sample.picture)
    guard let ink = stencil.coverage.inkedRegion else {
      throw document.warnings.first ?? file.blank(isFlat: rule.backdrop != nil)
    }
    // A sharp tip can be too faint to show in the sample's last pixel.
    let bounds = ink.rect.scaled(by: sample.unit).expanded(by: sample.unit.max()).intersection(
      Rect(size: document.size))
    let draft = RasterFigure(stencil, unit: sample.unit, size: sample.size, bounds: bounds) { [side, rule] in
      (try? document.raster(side: side)).map { rule.stencil(ofShapes: $0.picture) }
    }
    return Artwork(
      VectorFigure(document, rule: rule, fallback: draft), bytes: document.bytes + draft.bytes,
      palette: Palette(of: stencil, on: rule.backdrop, isLossy: false, namesBlack: document.namesBlack),
      cuttingMask: rule.cuttingMask, warnings: document.warnings, draft: document.isSlow ? draft : nil)
  }
}
