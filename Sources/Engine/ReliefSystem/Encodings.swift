import CGLib

extension [UInt8] {
  /// Whether these bytes start with UTF-16's byte-order mark.
  package var isUTF16: Bool { starts(with: [0xFF, 0xFE]) || starts(with: [0xFE, 0xFF]) }

  /// A text file, or the start of one, as UTF-8 without a byte-order mark. UTF-8 passes unchecked, so that its reader
  /// can say where it is wrong.
  package func utf8Text(file: String) throws(ReliefError) -> [UInt8] {
    guard isUTF16 else {
      // As half of the bytes of "{", "<" or any other ASCII are in UTF-16.
      guard prefix(4).count(where: { $0 == 0 }) != 2 else {
        throw ReliefError(file: file, "it is UTF-16 without a byte-order mark", fix: "Save the file as UTF-8.")
      }
      return has("\u{FEFF}", at: 0) ? Array(dropFirst(3)) : self
    }
    var read: gsize = 0
    var written: gsize = 0
    guard let text = g_convert(self, count, "UTF-8", "UTF-16", &read, &written, nil) else {
      throw ReliefError(file: file, "its UTF-16 text is broken", fix: "Save the file as UTF-8.")
    }
    defer { g_free(text) }
    return Array(UnsafeRawBufferPointer(start: text, count: Int(written)))
  }

  package var base64: String {
    guard let text = g_base64_encode(self, gsize(count)) else { return "" }
    defer { g_free(text) }
    return String(cString: text)
  }
}
