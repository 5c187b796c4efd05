import ReliefGraphics
import ReliefSystem

/// The size that a picture's header claims, which may be nothing or far too much.
extension PixelSize {
  init(ofPNG file: any ByteSource) throws(ReliefError) {
    let header = try file.bytes(at: 0, exactly: 24)
    guard header.has("IHDR", at: 12) else { throw file.damaged("it has no header", as: "PNG") }
    self.init(width: header.number(at: 16, width: 4), height: header.number(at: 20, width: 4))
  }

  /// The first frame gives it, and libjpeg refuses a second.
  init(ofJPEG file: any ByteSource) throws(ReliefError) {
    var (scanner, frame) = (JPEGScanner(file), [UInt8]())
    while frame.isEmpty, let (marker, offset, _) = try scanner.nextSegment() {
      // Three of these sixteen are tables, not frames.
      if (0xC0...0xCF).contains(marker) && marker != 0xC4 && marker != 0xC8 && marker != 0xCC {
        frame = try file.bytes(at: offset, exactly: 5)
      }
    }
    self.init(width: frame.number(at: 3, width: 2), height: frame.number(at: 1, width: 2))
  }

  /// The first chunk gives it.
  init(ofWebP file: any ByteSource) throws(ReliefError) {
    let head = try file.bytes(at: 0, exactly: 30)
    func number(at offset: Int, width: Int) -> Int { head.number(at: offset, width: width, isBigEndian: false) }
    if head.has("VP8X", at: 12) {
      self.init(width: number(at: 24, width: 3) + 1, height: number(at: 27, width: 3) + 1)
    } else if head.has("VP8L", at: 12) {
      let bits = number(at: 21, width: 4)
      self.init(width: bits & 0x3FFF + 1, height: (bits >> 14) & 0x3FFF + 1)
    } else if head.has("VP8 ", at: 12) {
      self.init(width: number(at: 26, width: 2) & 0x3FFF, height: number(at: 28, width: 2) & 0x3FFF)
    } else {
      self.init(width: 0, height: 0)
    }
  }
}
