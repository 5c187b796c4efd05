import Glibc

/// Linux's file names and arguments are bytes, which need not be UTF-8. So that they can pass through a `String`
/// unchanged, each byte that is not UTF-8 stands there as a private-use scalar, from U+10FE80 to U+10FEFF.
extension String {
  private static let escapes: ClosedRange<UInt32> = 0x10_FE80...0x10_FEFF

  package init(systemBytes: some Collection<UInt8>) {
    var rest = Array(systemBytes)[...]
    self = ""
    while let first = rest.first {
      let scalar = String(decoding: rest.prefix(4), as: UTF8.self).unicodeScalars.first ?? "\0"
      if rest.starts(with: scalar.utf8) && !Self.escapes.contains(scalar.value) {
        unicodeScalars.append(scalar)
        rest.removeFirst(scalar.utf8.count)
      } else {
        unicodeScalars.append(Unicode.Scalar(0x10_FE00 + UInt32(first)) ?? scalar)
        rest.removeFirst()
      }
    }
  }

  package init(systemString start: UnsafeRawPointer) {
    self.init(
      systemBytes: UnsafeRawBufferPointer(start: start, count: strlen(start.assumingMemoryBound(to: CChar.self))))
  }

  package var systemBytes: [UInt8] {
    unicodeScalars.flatMap { Self.escapes.contains($0.value) ? [UInt8(truncatingIfNeeded: $0.value)] : Array($0.utf8) }
  }

  /// What to pass to a C function that takes a path.
  package var systemString: [CChar] { systemBytes.map(CChar.init(truncatingIfNeeded:)) + [0] }

  /// Fit to show: bytes that are not UTF-8, and whatever would steer a terminal or reorder a line, are spelt out.
  package var printable: String {
    unicodeScalars.map { scalar in
      let isByte = Self.escapes.contains(scalar.value)
      let isControl = scalar.properties.generalCategory == .control || scalar.properties.isBidiControl
      guard isByte || isControl else { return String(scalar) }
      guard isByte || scalar.isASCII else { return "\\u{\(String(scalar.value, radix: 16))}" }
      return "\\x" + String(0x100 + scalar.value & 0xFF, radix: 16).dropFirst()
    }.joined()
  }
}
