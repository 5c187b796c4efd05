internal import CGLib
internal import CICU
import ReliefSystem

extension Unicode.Scalar {
  /// Its four letters in ISO 15924. Nil for digits, punctuation and marks, which belong to the script around them.
  var script: String? { relief_icu_script(value).map(String.init(cString:)) }
  /// Whether it reaches out to the letter after it, as most Arabic letters do.
  var joinsNext: Bool { relief_icu_joins_next(value) }
}

extension String {
  /// With each letter and its accents as one scalar, where Unicode has one.
  var composingAccents: String {
    // The combining accents start with these bytes.
    guard utf8.contains(where: { $0 == 0xCC || $0 == 0xCD }) else { return self }
    return String(taking: g_utf8_normalize(self, -1, G_NORMALIZE_NFC)) ?? self
  }
}

/// What Unicode's bidirectional and line breaking algorithms say of a paragraph, for each UTF-16 unit.
struct ParagraphAnalysis {
  /// How deeply each unit is nested in changes of direction. Odd levels run from right to left.
  private(set) var levels: [UInt8]
  private(set) var baseLevel: UInt8 = 0
  /// Whether a line may start at each unit.
  private(set) var mayStartLine: [Bool]

  init(_ paragraph: Substring) {
    let units = Array(paragraph.utf16)
    levels = Array(repeating: 0, count: units.count)
    mayStartLine = Array(repeating: false, count: units.count)
    if units.count > 1 { findBreaks(in: units) }
    // Nothing before Hebrew runs from right to left.
    if units.contains(where: { $0 >= 0x590 }) { findLevels(in: units) }
  }

  /// The indices of `levels` from left to right.
  static func visualOrder(of levels: [UInt8]) -> [Int] {
    var order = levels.indices.map { Int32($0) }
    relief_icu_reorder(levels, Int32(levels.count), &order)
    return order.map { Int($0) }
  }

  private mutating func findBreaks(in text: [UInt16]) {
    relief_icu_mark_breaks(text, Int32(text.count), &mayStartLine)
    // Words are cut wherever a line may start, which would part joined letters around a soft hyphen.
    for offset in 2..<text.count where text[offset - 1] == 0xAD && Unicode.Scalar(text[offset - 2])?.joinsNext == true {
      mayStartLine[offset] = false
    }
  }

  private mutating func findLevels(in text: [UInt16]) {
    // Unclosed brackets cost ICU the square of their number, so an endless paragraph is taken ten pages at a time.
    let most = 1 << 15
    for start in stride(from: 0, to: text.count, by: most) {
      let part = Array(text[start...].prefix(most))
      var found = [UInt8](repeating: 0, count: part.count)
      let level = relief_icu_find_levels(part, Int32(part.count), start == 0 ? -1 : Int32(baseLevel), &found)
      guard level >= 0 else { return }
      baseLevel = UInt8(level)
      levels.replaceSubrange(start..<start + part.count, with: found)
    }
  }
}
