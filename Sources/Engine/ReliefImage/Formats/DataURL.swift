internal import CCairo
internal import CGLib
import ReliefGraphics
import ReliefSystem
import ReliefText

extension ArtworkFile {
  /// The picture in a form that every librsvg draws as a browser does: upright, in sRGB, and a PNG or a JPEG.
  func asDataURL() throws(ReliefError) -> (url: String, size: Size) {
    let raster = try format == .pdf ? VectorDocument(self).raster(side: 2048) : raster()
    let stored = "data:image/\(format.rawValue.lowercased());base64,"
    return (
      raster.isAsStored && (format == .png || format == .jpeg) ? stored + bytes.base64 : raster.picture.asDataURL,
      raster.size
    )
  }
}

extension Picture {
  /// Of premultiplied pixels.
  var asDataURL: String {
    var (copy, file) = (self, [UInt8]())
    let append: cairo_write_func_t = { file, bytes, count in
      file?.assumingMemoryBound(to: [UInt8].self).pointee += UnsafeBufferPointer(start: bytes, count: Int(count))
      return CAIRO_STATUS_SUCCESS
    }
    withUnsafeMutablePointer(to: &file) { file in
      copy.withCairo { _ = cairo_surface_write_to_png_stream(cairo_get_target($0), append, file) }
    }
    return "data:image/png;base64," + file.base64
  }
}

extension [UInt8] {
  /// The content of a `data:` link.
  init(dataURL url: String) {
    let header = url.utf8.prefix { $0 != UInt8(ascii: ",") }
    let content = [UInt8](percentEncoded: String(decoding: url.utf8[header.endIndex...].dropFirst(), as: UTF8.self))
    let isBase64 = String(decoding: header, as: UTF8.self).lowercased().hasSuffix("base64")
    self = isBase64 ? [UInt8](base64: String(decoding: content, as: UTF8.self)) : content
  }

  init(base64 text: String) {
    var count: gsize = 0
    let bytes = g_base64_decode(text, &count)
    defer { g_free(bytes) }
    self.init(UnsafeBufferPointer(start: bytes, count: Int(count)))
  }

  /// A percent sign that starts no escape stands for itself, as in `width='100%'`, where GLib would give up.
  init(percentEncoded text: String) {
    let parts = [UInt8](text.utf8).split(separator: UInt8(ascii: "%"), omittingEmptySubsequences: false)
    self = parts.dropFirst().reduce(into: Array(parts[0])) { bytes, part in
      let byte = part.count < 2 ? nil : UInt8(String(decoding: part.prefix(2), as: UTF8.self), radix: 16)
      bytes += [byte ?? UInt8(ascii: "%")] + part.dropFirst(byte == nil ? 0 : 2)
    }
  }
}
