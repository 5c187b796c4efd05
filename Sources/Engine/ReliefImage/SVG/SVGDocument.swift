import ReliefGraphics
import ReliefSystem
import Synchronization

/// A parsed SVG file that can be drawn from any thread.
final class SVGDocument: @unchecked Sendable {
  /// Whether it has filters or masks.
  let hasEffects: Bool
  let isSlow: Bool
  let namesBlack: Bool
  let warnings: [ReliefError]
  /// Roughly the memory that librsvg holds for it.
  let bytes: Int

  private let path: String
  private let library: Librsvg
  private let handle: Librsvg.Object
  /// A handle may be used by only one thread at a time.
  private let lock: Mutex<Void> = Mutex(())
  private let page: Page

  /// The box that librsvg lays the document out in, and the part of that which is shown.
  private struct Page {
    var viewport: Size
    var shown: Rect

    init(_ viewport: Size, showing shown: Rect? = nil) {
      self.viewport = viewport
      self.shown = shown ?? Rect(size: viewport)
    }

    /// As an `RsvgRectangle`.
    var rectangle: [Double] { [0, 0, viewport.width, viewport.height] }
  }

  init(_ file: ArtworkFile) throws(ReliefError) {
    let library = try Librsvg.shared.mapError { ReliefError(file: file.path, $0.cause, fix: $0.fix) }.get()
    let source = try SVGSource(file, library: library)
    let handle = try Self.parse(source.text, from: file, with: library)
    library.setDPI(handle, 96)
    let page = Self.page(of: handle, with: library)
    guard all(page.shown.size.diagonal .> 1e-6), all(page.shown.size.diagonal .< 1e9) else {
      library.release(handle)
      throw ReliefError(
        file: file.path, "the artwork is blank, as its page has no usable size",
        fix: "Give the <svg> element a viewBox, or a width and a height.")
    }
    path = file.path
    self.library = library
    self.handle = handle
    self.page = page
    hasEffects = source.hasEffects
    isSlow = source.isSlow
    namesBlack = source.text.find("black") != nil || source.text.find("#000") != nil
    warnings = source.warnings
    bytes = 4 * source.text.count
  }

  /// The page, in CSS pixels.
  var size: Size { page.shown.size }

  deinit {
    library.release(handle)
  }

  /// The whole page, fitted exactly to whole pixels, with `side` of them along its longer edge.
  func raster(side: Double) throws(ReliefError) -> Raster {
    let pixels = pointwiseMax((size.diagonal * side / size.diagonal.max()).rounded(.toNearestOrEven), Point(32, 32))
    let picture = try picture(scale: pixels / size.diagonal, region: PixelRect(covering: Rect(size: Size(pixels))))
    return Raster(picture: picture, size: size, isLossy: false, unit: size.diagonal / pixels)
  }

  /// Premultiplied, and clear outside the page.
  func picture(scale: Point, region: PixelRect) throws(ReliefError) -> Picture {
    var picture = Picture(size: region.size, filledWith: 0)
    let failure: String? = picture.pixels.withUnsafeMutableBytes { pixels in
      let width = Int32(clamping: region.width)
      let height = Int32(clamping: region.height)
      // Format 0 is cairo's premultiplied 0xAARRGGBB. If this fails, the context's status says so.
      let surface = library.newSurface(pixels.baseAddress, 0, width, height, 4 &* width)
      let context = library.newContext(surface)
      defer {
        library.destroyContext(context)
        library.finishSurface(surface)
        library.destroySurface(surface)
      }
      let origin = region.origin + page.shown.min * scale
      library.translate(context, -origin.x, -origin.y)
      library.scale(context, scale.x, scale.y)
      guard library.status(context) == 0 else { return "cairo cannot work at this size" }
      var error: Librsvg.Object?
      let isDrawn = lock.withLock { _ in library.render(handle, context, page.rectangle, &error) != 0 }
      return isDrawn ? nil : library.message(consuming: error)
    }
    if let failure {
      throw ReliefError(file: path, "this SVG file cannot be drawn (\(failure))", fix: "Simplify it, or export a PNG.")
    }
    picture.clear(outside: Rect(size: size).scaled(by: scale).moved(by: -region.origin))
    return picture
  }

  private static func parse(_ text: [UInt8], from file: ArtworkFile, with library: Librsvg) throws(ReliefError)
    -> Librsvg.Object
  {
    // Without a base, librsvg follows no link but `data:`.
    let base = library.confinesLinks ? Files.resolved(file.path).map { library.newFile($0.systemString) } : nil
    defer { base.map(library.release) }
    let unlimited: UInt32 = SVGSource.mayLiftLimits(for: text) ? 1 : 0
    var error: Librsvg.Object?
    let handle = text.withUnsafeBytes { bytes in
      let stream = library.newStream(bytes.baseAddress, bytes.count, nil)
      defer { library.release(stream) }
      return library.newHandle(stream, base, unlimited, nil, &error)
    }
    guard let handle else { throw file.damaged(library.message(consuming: error)) }
    return handle
  }

  /// The width and height, or else the view box, or else whatever holds the ink.
  private static func page(of handle: Librsvg.Object, with library: Librsvg) -> Page {
    var width = 0.0
    var height = 0.0
    if library.getSize(handle, &width, &height) != 0 { return Page(Size(width: width, height: height)) }
    var hasViewBox = Int32(0)
    var box = [Double](repeating: 0, count: 4)
    library.getDimensions(handle, nil, nil, nil, nil, &hasViewBox, &box)
    if hasViewBox != 0 { return Page(Size(width: box[2], height: box[3])) }

    let size = Size(width: 512, height: 512)
    var error: Librsvg.Object?
    if library.getGeometry(handle, nil, Page(size).rectangle, &box, nil, &error) == 0 {
      _ = library.message(consuming: error)
      return Page(size)
    }
    return Page(size, showing: Rect(origin: Point(box[0], box[1]), size: Size(width: box[2], height: box[3])))
  }
}
