import ReliefSystem

/// Finds a JPEG file's segments, between which lies its compressed data.
struct JPEGScanner {
  private let file: any ByteSource
  private var position: Int = 2
  private var window: [UInt8] = []
  private var windowStart: Int = 0

  init(_ file: any ByteSource) {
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
