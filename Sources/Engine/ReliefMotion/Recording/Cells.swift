/// The cells of a row, as spreadsheets write them.
enum Cells {
  /// In the order to try them: a comma may be a decimal one, and a space mere padding.
  static let separators: [UInt8] = Array("\t;|, ".utf8)

  /// The cells without their quotes and padding.
  static func split(_ line: [UInt8], at separator: UInt8) -> [String] {
    var cells: [String] = []
    var start = 0
    var isQuoted = false
    for index in 0...line.count {
      if index < line.count && line[index] == UInt8(ascii: "\"") { isQuoted.toggle() }
      guard index == line.count || (line[index] == separator && !isQuoted) else { continue }
      var cell = line[start..<index].drop(while: isPadding)
      while let last = cell.last, isPadding(last) { cell.removeLast() }
      if !cell.isEmpty || separator != UInt8(ascii: " ") { cells.append(String(decoding: cell, as: UTF8.self)) }
      start = index + 1
    }
    return cells
  }

  /// The number in a cell, NaN for one that says it has none, or nil for any other text.
  static func number(_ cell: String) -> Double? {
    // `Double` would stop at a NUL, and take what came before it.
    if cell.utf8.contains(0) { return nil }
    if let number = Double(cell) { return number }
    if ["", "na", "n/a", "#n/a", "null", "none"].contains(cell.lowercased()) { return .nan }

    // Of a point and a comma, the later one is the decimal mark and the other groups thousands.
    let mark = cell.last { $0 == "." || $0 == "," }
    var plain = ""
    for character in cell {
      switch character {
      case mark: plain.append(".")
      case ".", ",", "\u{A0}", "\u{202F}", "'", "’": continue
      case "−": plain.append("-")
      default: plain.append(character)
      }
    }
    return Double(plain)
  }

  /// Spaces, quotes, and the mark that ends a DOS file.
  static func isPadding(_ byte: UInt8) -> Bool {
    byte == 32 || byte == 9 || byte == UInt8(ascii: "\"") || byte == UInt8(ascii: "'") || byte == 0x1A
  }
}
