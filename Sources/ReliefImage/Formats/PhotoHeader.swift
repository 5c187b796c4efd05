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
  private(set) var size: PixelSize = PixelSize(width: 0, height: 0)
  private(set) var orientation: Orientation = .upright
  private(set) var isLossy: Bool = true

  /// Walks the segments up to the end marker.
  init(jpeg file: InputFile) throws(ReliefError) {
    format = .jpeg
    var scanner = JPEGScanner(file)
    while let (marker, offset, count) = try scanner.nextSegment() {
      switch marker {
      // The other three of these sixteen are tables, not frames.
      case 0xC0...0xCF where marker != 0xC4 && marker != 0xC8 && marker != 0xCC:
        let frame = try file.bytes(at: offset, exactly: 5)
        size = PixelSize(width: frame.number(at: 3, width: 2), height: frame.number(at: 1, width: 2))
        try file.check(size, as: format.rawValue)
      case 0xE1 where orientation == .upright:
        orientation = Orientation(exif: try file.bytes(at: offset, upTo: count))
      default: break
      }
    }
    try file.check(size, as: format.rawValue)
  }

  /// Walks the chunks of the RIFF container. The first gives the size.
  init(webp file: InputFile) throws(ReliefError) {
    format = .webp
    let head = try file.bytes(at: 0, exactly: 30)
    func number(at offset: Int, width: Int) -> Int { head.number(at: offset, width: width, isBigEndian: false) }
    if head.has("VP8X", at: 12) {
      size = PixelSize(width: number(at: 24, width: 3) + 1, height: number(at: 27, width: 3) + 1)
    } else if head.has("VP8L", at: 12) {
      let bits = number(at: 21, width: 4)
      size = PixelSize(width: bits & 0x3FFF + 1, height: (bits >> 14) & 0x3FFF + 1)
    } else if head.has("VP8 ", at: 12) {
      size = PixelSize(width: number(at: 26, width: 2) & 0x3FFF, height: number(at: 28, width: 2) & 0x3FFF)
    }
    try file.check(size, as: format.rawValue)
    guard number(at: 4, width: 4) + 8 <= file.count else { throw file.cutOff }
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
