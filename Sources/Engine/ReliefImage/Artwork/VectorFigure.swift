import ReliefGraphics
import Synchronization

/// An SVG or PDF document, drawn afresh for each scale and region.
final class VectorFigure: Figure {
  /// librsvg works filters and masks out over the whole page, whatever region is wanted, in several layers of four
  /// bytes a pixel. Past this many pixels such a document is drawn once, at this size, and enlarged.
  private static let mostPixelsWithEffects: Double = 4096 * 4096
  /// cairo antialiases each shape alone, so those that share a pixel come out too pale. A page of up to this many pixels
  /// is drawn at twice its size, and halved.
  private static let mostPixelsDoubled: Double = 512 * 512
  /// Not far beyond this, cairo's fixed-point coordinates overflow.
  private static let longestSide: Double = 1e6

  private let document: VectorDocument
  private let rule: MaskRule
  /// Shown if librsvg cannot draw the document at any larger size.
  private let fallback: RasterFigure
  private let largeCopy: Mutex<RasterFigure?> = Mutex(nil)
  /// The whole of a page with effects, while it is being asked for in pieces.
  private let lastPage: Mutex<(scale: Point, picture: Picture)?> = Mutex(nil)

  init(_ document: VectorDocument, rule: MaskRule, fallback: RasterFigure) {
    self.document = document
    self.rule = rule
    self.fallback = fallback
  }

  var size: Size { document.size }
  var bounds: Rect { fallback.bounds }

  func stencil(scale: Point, region: PixelRect, keepingColors: Bool) -> Stencil {
    let margin = rule.margin + 1
    guard let picture = picture(scale: scale, region: region.expanded(by: margin)) else {
      return enlargeable.stencil(scale: scale, region: region, keepingColors: keepingColors)
    }
    let stencil = rule.stencil(ofShapes: picture, keepingColors: keepingColors)
    return Stencil(coverage: stencil.coverage.inset(by: margin), ink: stencil.ink?.inset(by: margin))
  }

  /// Nil if the scale is too much for librsvg.
  private func picture(scale: Point, region: PixelRect) -> Picture? {
    let page = Rect(size: size).scaled(by: scale)
    guard page.max.max() <= Self.longestSide else { return nil }
    guard document.hasEffects else {
      guard page.area <= Self.mostPixelsDoubled else { return try? document.picture(scale: scale, region: region) }
      let doubled = PixelRect(x: 2 * region.x, y: 2 * region.y, width: 2 * region.width, height: 2 * region.height)
      return try? document.picture(scale: 2 * scale, region: doubled).averagedInFours
    }
    guard page.area <= Self.mostPixelsWithEffects else { return nil }
    return lastPage.withLock { last in
      if last?.scale != scale { last = nil }
      let whole = last?.picture ?? (try? document.picture(scale: scale, region: PixelRect(covering: page)))
      let ink = bounds.scaled(by: scale)
      let isPiece = region.rect.intersection(ink) != ink
      last = isPiece ? whole.map { (scale, $0) } : nil
      return whole?.cropped(to: region, outside: 0)
    }
  }

  private var enlargeable: RasterFigure {
    largeCopy.withLock { copy in
      if let copy { return copy }
      let aspect = size.diagonal.max() / size.diagonal.min()
      let side = min((Self.mostPixelsWithEffects * aspect).squareRoot(), 16_384)
      let figure = (try? document.raster(side: side)).map { [document, rule] raster in
        RasterFigure(rule.stencil(ofShapes: raster.picture), unit: raster.unit, size: size, bounds: bounds) {
          (try? document.raster(side: side)).map { rule.stencil(ofShapes: $0.picture) }
        }
      }
      copy = figure ?? fallback
      return figure ?? fallback
    }
  }
}

extension Picture {
  /// For premultiplied colours, and even sides.
  fileprivate var averagedInFours: Picture {
    Picture(width: width / 2, height: height / 2) { pixels in
      for y in 0..<height / 2 {
        for x in 0..<width / 2 {
          let top = self[2 * x, 2 * y].channels &+ self[2 * x + 1, 2 * y].channels
          let bottom = self[2 * x, 2 * y + 1].channels &+ self[2 * x + 1, 2 * y + 1].channels
          pixels[y * (width / 2) + x] = UInt32(channels: (top &+ bottom &+ 2) &>> 2)
        }
      }
    }
  }
}
