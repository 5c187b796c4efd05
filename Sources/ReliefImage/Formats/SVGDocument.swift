import ReliefGraphics
import ReliefSystem
import Synchronization

/// A parsed SVG file that can be drawn from any thread.
final class SVGDocument: @unchecked Sendable {
  /// The page, in CSS pixels.
  let size: Size
  /// Whether it has filters or masks, which are slow.
  let hasEffects: Bool
  /// Roughly the memory that librsvg holds for it.
  let bytes: Int

  private let path: String
  private let library: Librsvg
  private let handle: Librsvg.Object
  /// A handle may be used by only one thread at a time.
  private let turn: Mutex<Void> = Mutex(())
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

  init(_ file: InputFile) throws(ReliefError) {
    let text = try SVGText(of: file)
    if let excess = SVGOutline(text.bytes).excess { throw file.tooMuchSVG(excess) }
    try EmbeddedPicture.checkAll(in: text.bytes, of: file)
    let library = try Librsvg.shared.get(for: file)
    let handle = try Self.parse(text, from: file, with: library)
    library.setDPI(handle, 96)
    let page = Self.page(of: handle, with: library)
    guard all(page.shown.size.diagonal .> 1e-6), all(page.shown.size.diagonal .< 1e9) else {
      library.release(handle)
      throw ReliefError(
        file: file.path, "the artwork is blank, as its page has no usable size",
        fix: "Give the <svg> element a viewBox, or a width and a height.")
    }
    (path, self.library, self.handle, self.page) = (file.path, library, handle, page)
    (size, hasEffects, bytes) = (page.shown.size, text.hasEffects, 4 * text.bytes.count)
  }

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
      let (width, height) = (Int32(clamping: region.width), Int32(clamping: region.height))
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
      let isDrawn = turn.withLock { _ in library.render(handle, context, page.rectangle, &error) != 0 }
      return isDrawn ? nil : library.message(consuming: error)
    }
    if let failure {
      throw ReliefError(file: path, "this SVG file cannot be drawn (\(failure))", fix: "Simplify it, or export a PNG.")
    }
    picture.clear(outside: Rect(size: size).scaled(by: scale).moved(by: -region.origin))
    return picture
  }

  private static func parse(_ text: SVGText, from file: InputFile, with library: Librsvg) throws(ReliefError)
    -> Librsvg.Object
  {
    // Without a base, librsvg follows no link but `data:`.
    let base = library.confinesLinks ? Files.resolved(file.path).map { library.newFile($0) } : nil
    defer { base.map(library.release) }
    var complaints: [String] = []
    func attempt(_ text: SVGText) -> Librsvg.Object? {
      text.bytes.withUnsafeBytes { bytes in
        guard let start = bytes.baseAddress else { return nil }
        let stream = library.newStream(start, bytes.count, nil)
        defer { library.release(stream) }
        var error: Librsvg.Object?
        let handle = library.newHandle(stream, base, text.needsLongStrings ? 1 : 0, nil, &error)
        if handle == nil { complaints.append(library.message(consuming: error)) }
        return handle
      }
    }
    if let handle = attempt(text) ?? text.repaired.flatMap(attempt) { return handle }
    throw text.isCutOff ? file.cutOff : refusal(of: file, for: complaints.last ?? "")
  }

  /// Shortens "XML parse error: Error domain 1 code 76 on line 3 column 7 of data: Opening and…".
  private static func refusal(of file: InputFile, for complaint: String) -> ReliefError {
    let words = complaint.split(separator: " ")
    guard let line = words.firstIndex(of: "line"), let end = words.firstIndex(of: "data:"), line < end else {
      return file.damaged(String(complaint.prefix(200)), as: "SVG")
    }
    var error = file.damaged(String(words[(end + 1)...].joined(separator: " ").prefix(200)), as: "SVG")
    error.place = "line \(words[line + 1])"
    return error
  }

  /// The width and height, or else the view box, or else whatever holds the ink.
  private static func page(of handle: Librsvg.Object, with library: Librsvg) -> Page {
    var (width, height) = (0.0, 0.0)
    if library.getSize(handle, &width, &height) != 0 { return Page(Size(width: width, height: height)) }
    var (hasViewBox, box) = (Int32(0), [Double](repeating: 0, count: 4))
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
