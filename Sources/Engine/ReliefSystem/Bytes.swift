import Glibc

/// Reading the fields of a file, with no trap at its end.
extension [UInt8] {
  /// The unsigned number of `width` bytes at `offset`, or 0 if it is not all there.
  package func number(at offset: Int, width: Int, isBigEndian: Bool = true) -> Int {
    guard offset + width <= count else { return 0 }
    return (0..<width).reduce(0) { $0 << 8 | Int(self[offset + (isBigEndian ? $1 : width - 1 - $1)]) }
  }

  package init(number: Int, width: Int, isBigEndian: Bool = true) {
    self = (0..<width).map { UInt8(truncatingIfNeeded: number >> (8 * (isBigEndian ? width - 1 - $0 : $0))) }
  }

  package func has(_ text: String, at offset: Int) -> Bool {
    dropFirst(offset).starts(with: text.utf8)
  }

  package func find(_ text: String, from start: Int = 0) -> Range<Int>? {
    let wanted = Array(text.utf8)
    return withUnsafeBufferPointer { bytes in
      guard let base = bytes.baseAddress else { return nil }
      var position = start
      while position + wanted.count <= count,
        let hit = memchr(base + position, Int32(wanted[0]), count - wanted.count + 1 - position)
      {
        position = UnsafeRawPointer(hit) - UnsafeRawPointer(base)
        if memcmp(hit, wanted, wanted.count) == 0 { return position..<position + wanted.count }
        position += 1
      }
      return nil
    }
  }
}
