internal import CCairo
internal import CGLib
import ReliefGraphics
import ReliefSystem
import ReliefText
import Synchronization

/// A file that a library draws with cairo. Its units are CSS pixels for an SVG, and points for a PDF.
protocol Drawing {
  /// The part of it that is shown.
  var page: Rect { get }
  func draw(in context: OpaquePointer?) throws(ReliefError)
}

/// An SVG or PDF file that can be drawn at any size, from any thread.
final class VectorDocument: @unchecked Sendable {
  /// Whether it has filters or masks that are worked out over the whole page.
  let hasEffects: Bool
  let isSlow: Bool
  /// If not, what is black in it has been given no colour, or only `currentColor`.
  let namesBlack: Bool
  let warnings: [ReliefError]
  /// Roughly the memory that its library holds for it.
  let bytes: Int

  private let path: String
  private let drawing: any Drawing
  /// A drawing may be used by only one thread at a time.
  private let lock: Mutex<Void> = Mutex(())

  convenience init(_ file: ArtworkFile) throws(ReliefError) {
    guard file.format == .svg else {
      try self.init(PDFDrawing(file), of: file)
      return
    }
    let source = try SVGSource(file)
    try self.init(SVGDrawing(source.text, viewBox: source.viewBox, of: file), of: file, source: source)
  }

  init(_ drawing: any Drawing, of file: ArtworkFile, source: SVGSource? = nil) throws(ReliefError) {
    guard all(drawing.page.size.diagonal .> 1e-6), all(drawing.page.size.diagonal .< 1e9) else {
      throw ReliefError(
        file: file.path, "the artwork is blank, as its page has no usable size",
        fix: file.format == .svg ? "Give the <svg> element a viewBox, or a width and a height." : "Export it again.")
    }
    self.drawing = drawing
    path = file.path
    hasEffects = source?.hasEffects ?? false
    isSlow = source?.isSlow ?? (file.bytes.count > 32 << 10)
    namesBlack = source?.namesBlack ?? true
    warnings = source?.warnings ?? []
    bytes = 4 * (source?.text ?? file.bytes).count
  }

  var size: Size { drawing.page.size }

  /// The whole page, fitted exactly to whole pixels, with `side` of them along its longer edge.
  func raster(side: Double) throws(ReliefError) -> Raster {
    let pixels = pointwiseMax(size.fitted(toSide: side).diagonal.rounded(.toNearestOrEven), Point(32, 32))
    let picture = try picture(scale: pixels / size.diagonal, region: PixelRect(covering: Rect(size: Size(pixels))))
    return Raster(picture: picture, size: size, isLossy: false, unit: size.diagonal / pixels)
  }

  /// Premultiplied, and clear outside the page.
  func picture(scale: Point, region: PixelRect) throws(ReliefError) -> Picture {
    var picture = Picture(size: region.size, filledWith: 0)
    do {
      try picture.withCairo { context throws(ReliefError) in
        let origin = region.origin + drawing.page.min * scale
        cairo_translate(context, -origin.x, -origin.y)
        cairo_scale(context, scale.x, scale.y)
        guard cairo_status(context) == CAIRO_STATUS_SUCCESS else { throw ReliefError("cairo cannot work at this size") }
        try lock.withLock { _ throws(ReliefError) in try drawing.draw(in: context) }
      }
    } catch {
      throw ReliefError(file: path, "this file cannot be drawn (\(error.cause))", fix: "Simplify it, or export a PNG.")
    }
    picture.clear(outside: Rect(size: size).scaled(by: scale).moved(by: -region.origin))
    return picture
  }
}

extension ArtworkFile {
  /// Has a library open these bytes, or this file's text as it was rewritten. The caller releases the object.
  func open(_ content: [UInt8], with open: (OpaquePointer?, inout UnsafeMutablePointer<GError>?) -> gpointer?)
    throws(ReliefError) -> gpointer
  {
    let copy = g_bytes_new(content, gsize(content.count))
    defer { g_bytes_unref(copy) }
    do throws(ReliefError) {
      guard let object = try withGError({ open(copy, &$0) }) else { throw ReliefError("it has no page") }
      return object
    } catch {
      throw damaged(CSS.words(error.cause).joined(separator: " "))
    }
  }
}
