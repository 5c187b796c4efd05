import ReliefGraphics
import ReliefSystem

/// What must be known of a JPEG or WebP file before SDL2_image sees it: that library allocates whatever a header
/// claims, pads a cut-off JPEG with grey, and ignores EXIF.
struct PhotoHeader {
  enum Format: String {
    case jpeg = "JPEG"
    case webp = "WebP"
  }

  let format: Format
  private(set) var orientation: Orientation = .upright
  private(set) var isLossy: Bool = true

  /// Walks the segments up to the end marker.
  init(jpeg file: InputFile) throws(ReliefError) {
    format = .jpeg
    try file.check(PixelSize(ofJPEG: file), as: format.rawValue)
    var scanner = JPEGScanner(file)
    while let (marker, offset, count) = try scanner.nextSegment() {
      if marker == 0xE1 && orientation == .upright {
        orientation = Orientation(exif: try file.bytes(at: offset, upTo: count))
      }
    }
  }

  /// Walks the chunks of the RIFF container.
  init(webp file: InputFile) throws(ReliefError) {
    format = .webp
    try file.check(PixelSize(ofWebP: file), as: format.rawValue)
    let length = try file.bytes(at: 4, exactly: 4).number(at: 0, width: 4, isBigEndian: false)
    guard length + 8 <= file.count else { throw file.cutOff }
    for chunk in try WebPChunk.all(in: file, limit: 64) {
      switch chunk.type {
      case "VP8L": isLossy = false
      case "EXIF": orientation = Orientation(exif: try file.bytes(at: chunk.offset, upTo: min(chunk.count, 1 << 16)))
      case "ANIM": throw file.unknown("this is an animation")
      default: break
      }
    }
  }
}
