import Glibc
import ReliefGraphics
import ReliefSystem

/// What Relief asks of the GLib and gdk-pixbuf that librsvg links, to learn what librsvg will make of a link.
struct GLib: Sendable {
  private typealias Text = UnsafePointer<CChar>
  private typealias NewText = UnsafeMutablePointer<CChar>?
  private typealias Number = UnsafeMutablePointer<Int32>

  private let decodeBase64: @convention(c) (UnsafeMutableRawPointer, UnsafeMutablePointer<Int>) -> UnsafeRawPointer?
  private let unescape: @convention(c) (Text, Text?) -> NewText
  /// Newer versions of librsvg may do without gdk-pixbuf.
  private let measure: (@convention(c) (Text, Number, Number) -> UnsafeRawPointer?)?

  init(_ library: SharedLibrary) throws(ReliefError) {
    decodeBase64 = try library.symbol("g_base64_decode_inplace")
    unescape = try library.symbol("g_uri_unescape_string")
    measure =
      try? library.symbol("gdk_pixbuf_get_file_info") as @convention(c) (Text, Number, Number) -> UnsafeRawPointer?
  }

  func content(ofDataURL url: String) -> [UInt8] {
    let header = url.utf8.prefix { $0 != UInt8(ascii: ",") }
    var bytes = unescaped(String(decoding: url.utf8[header.endIndex...].dropFirst(), as: UTF8.self))
    guard String(decoding: header, as: UTF8.self).lowercased().hasSuffix("base64"), bytes.count > 1 else {
      return bytes
    }
    var count = 0
    bytes.append(0)
    _ = decodeBase64(&bytes, &count)
    return Array(bytes.prefix(count))
  }

  /// The file that a relative or `file:` address names.
  func path(of link: String, from folder: String) -> String {
    let address = link.dropFirst(link.hasPrefix("file://") ? 7 : 0).prefix { $0 != "#" && $0 != "?" }
    return Files.absolute(String(systemBytes: unescaped(String(address))), from: folder)
  }

  /// The size that a GIF, a TIFF or the like claims, which librsvg draws although Relief does not read them.
  func claimedSize(ofOtherPicture bytes: [UInt8]) -> PixelSize? {
    guard let measure, let copy = tmpfile() else { return nil }
    defer { fclose(copy) }
    var width: Int32 = 0
    var height: Int32 = 0
    guard writeAll(bytes, to: fileno(copy)), measure("/proc/self/fd/\(fileno(copy))", &width, &height) != nil else {
      return nil
    }
    return PixelSize(width: Int(width), height: Int(height))
  }

  private func unescaped(_ text: String) -> [UInt8] {
    guard let result = unescape(text, nil) else { return Array(text.utf8) }
    defer { free(result) }
    return Array(UnsafeRawBufferPointer(start: result, count: strlen(result)))
  }
}
