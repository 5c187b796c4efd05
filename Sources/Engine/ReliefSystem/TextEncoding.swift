internal import CCharset

/// The Unicode encoding of a text file, as ICU detects it.
package struct TextEncoding {
  private let name: String

  package init(of bytes: [UInt8]) {
    name = String(cString: relief_charset_detect(bytes, Int32(min(bytes.count, 256))))
  }

  package var isUTF8: Bool { name == "UTF-8" }

  /// The text as UTF-8 without a byte-order mark. UTF-8 passes unchecked, so that its reader can say where it is wrong.
  package func utf8(from bytes: [UInt8]) -> [UInt8] {
    let text =
      isUTF8
      ? bytes
      : [UInt8](unsafeUninitializedCapacity: 2 * bytes.count + 4) { result, count in
        count = Int(relief_charset_decode(name, bytes, Int32(bytes.count), result.baseAddress, Int32(result.count)))
      }
    return text.has("\u{FEFF}", at: 0) ? Array(text.dropFirst(3)) : text
  }
}

extension [UInt8] {
  package var base64: String {
    String(unsafeUninitializedCapacity: count / 3 * 4 + 8) {
      Int(relief_base64(self, Int32(count), $0.baseAddress, Int32($0.count)))
    }
  }
}
