import ReliefGraphics
import ReliefSystem

/// The start of a picture that an SVG file holds in base64. librsvg decodes one whole, whatever size it claims.
struct EmbeddedPicture: ByteSource {
  /// Room for whatever a camera or an editor puts before a JPEG's size.
  private static let mostBytes: Int = 4 << 20
  private static let digits: [Int?] = (0...255).map(
    Array("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/".utf8).firstIndex)

  let path: String
  private var head: [UInt8] = []

  /// Refuses a picture that is too large. One that is damaged is left for librsvg to skip.
  static func checkAll(in text: [UInt8], of file: InputFile) throws(ReliefError) {
    var position = 0
    while let start = text.find(";base64,", from: position)?.upperBound {
      if let excess = (try? EmbeddedPicture(text[start...], path: file.path).size())?.excess {
        throw ReliefError(
          file: file.path, "this SVG file holds a picture of \(excess)", fix: "Scale the picture down.")
      }
      position = start
    }
  }

  private init(_ base64: ArraySlice<UInt8>, path: String) {
    self.path = path
    let digits = Self.digits
    var (bits, count, isInReference) = (0, 0, false)
    for byte in base64 {
      // Inkscape writes each line break as "&#10;".
      if isInReference || byte == UInt8(ascii: "&") {
        isInReference = byte != UInt8(ascii: ";")
      } else if let digit = digits[Int(byte)], head.count < Self.mostBytes {
        (bits, count) = (bits << 6 | digit, count + 6)
        if count >= 8 {
          count -= 8
          head.append(UInt8(truncatingIfNeeded: bits >> count))
        }
      } else if byte > UInt8(ascii: " ") {
        return
      }
    }
  }

  func bytes(at offset: Int, upTo limit: Int) -> [UInt8] {
    Array(head.dropFirst(offset).prefix(limit))
  }

  private func size() throws(ReliefError) -> PixelSize? {
    switch try ArtworkFormat(of: self) {
    case .png: try PixelSize(ofPNG: self)
    case .jpeg: try PixelSize(ofJPEG: self)
    case .webp: try PixelSize(ofWebP: self)
    case .svg: nil
    }
  }
}
