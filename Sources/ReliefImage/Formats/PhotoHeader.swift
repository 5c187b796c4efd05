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

/// A part of a WebP file.
struct WebPChunk {
  let type: String
  /// Where its data lies.
  let offset: Int
  let count: Int

  static func all(in file: InputFile, limit: Int = .max) throws(ReliefError) -> [WebPChunk] {
    var (chunks, position) = ([WebPChunk](), 12)
    while position + 8 <= file.count && chunks.count < limit {
      let head = try file.bytes(at: position, exactly: 8)
      let count = head.number(at: 4, width: 4, isBigEndian: false)
      chunks.append(WebPChunk(type: String(decoding: head[..<4], as: UTF8.self), offset: position + 8, count: count))
      position += 8 + count + count % 2
    }
    return chunks
  }
}

/// Finds a JPEG file's segments, between which lies its compressed data.
private struct JPEGScanner {
  private let file: InputFile
  private var position: Int = 2
  private var window: [UInt8] = []
  private var windowStart: Int = 0

  init(_ file: InputFile) {
    self.file = file
  }

  /// Nil at the end marker.
  mutating func nextSegment() throws(ReliefError) -> (marker: UInt8, offset: Int, count: Int)? {
    var (previous, byte) = (UInt8(0), UInt8(0))
    // After 0xFF, the bytes below 0xC0 are data, 0xFF is padding, and 0xD0 to 0xD8 have no segment.
    while previous != 0xFF || byte < 0xC0 || byte == 0xFF || (0xD0...0xD8).contains(byte) {
      (previous, byte) = (byte, try next())
    }
    guard byte != 0xD9 else { return nil }
    let count = max(try Int(next()) << 8 + Int(next()) - 2, 0)
    defer { position += count }
    return (byte, position, count)
  }

  private mutating func next() throws(ReliefError) -> UInt8 {
    if position - windowStart >= window.count {
      (window, windowStart) = (try file.bytes(at: position, upTo: 1 << 16), position)
      guard !window.isEmpty else { throw file.cutOff }
    }
    defer { position += 1 }
    return window[position - windowStart]
  }
}
