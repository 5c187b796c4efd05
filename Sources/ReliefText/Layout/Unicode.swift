internal import CICU

/// A writing system, which decides how a word is shaped.
struct Script: Hashable, Sendable {
  static let latin: Script = Script(code: USCRIPT_LATIN.rawValue)

  private let code: Int32

  /// Its four letters in ISO 15924.
  var tag: String { icu_uscript_getShortName(UScriptCode(code)).map { String(cString: $0) } ?? "Zyyy" }
}

extension Script {
  /// Nil for digits, punctuation and marks, which belong to the script around them.
  init?(of cluster: Character) {
    guard let scalar = cluster.unicodeScalars.first else { return nil }
    var status = U_ZERO_ERROR
    let script = icu_uscript_getScript(UChar32(scalar.value), &status)
    guard script.rawValue > USCRIPT_INHERITED.rawValue, script != USCRIPT_UNKNOWN else { return nil }
    code = script.rawValue
  }
}

extension Unicode.Scalar {
  /// Whether it reaches out to the letter after it, as most Arabic letters do.
  var joinsNext: Bool {
    let type = icu_u_getIntPropertyValue(UChar32(value), UCHAR_JOINING_TYPE)
    return [U_JT_DUAL_JOINING, U_JT_LEFT_JOINING, U_JT_JOIN_CAUSING].contains { $0.rawValue == type }
  }
}

extension String {
  /// With each letter and its accents as one scalar, where Unicode has one.
  var composingAccents: String {
    // The combining accents start with these bytes.
    guard utf8.contains(where: { $0 == 0xCC || $0 == 0xCD }) else { return self }
    var status = U_ZERO_ERROR
    let (units, form) = (Array(utf16), icu_unorm2_getNFCInstance(&status))
    // Unicode promises that this form is at most three times as long.
    var result = [UInt16](repeating: 0, count: 3 * units.count)
    let count = icu_unorm2_normalize(form, units, Int32(units.count), &result, Int32(result.count), &status)
    return status.isFailure ? self : String(decoding: result.prefix(Int(count)), as: UTF16.self)
  }
}

extension UErrorCode {
  /// Warnings are below zero.
  fileprivate var isFailure: Bool { rawValue > U_ZERO_ERROR.rawValue }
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
    // ICU keeps the pointer to the text.
    units.withUnsafeBufferPointer { text in
      if text.count > 1 { findBreaks(in: text) }
      // Nothing before Hebrew runs from right to left.
      if text.contains(where: { $0 >= 0x590 }) { findLevels(in: text) }
    }
  }

  /// The indices of `levels` from left to right.
  static func visualOrder(of levels: [UInt8]) -> [Int] {
    var order = levels.indices.map { Int32($0) }
    icu_ubidi_reorderVisual(levels, Int32(levels.count), &order)
    return order.map { Int($0) }
  }

  private mutating func findBreaks(in text: UnsafeBufferPointer<UInt16>) {
    var status = U_ZERO_ERROR
    guard let breaks = icu_ubrk_open(UBRK_LINE, "", text.baseAddress, Int32(text.count), &status) else { return }
    defer { icu_ubrk_close(breaks) }
    while case let offset = Int(icu_ubrk_next(breaks)), (1..<text.count).contains(offset) {
      // Words are cut wherever a line may start, which would part joined letters around a soft hyphen.
      let isJoined = offset > 1 && text[offset - 1] == 0xAD && Unicode.Scalar(text[offset - 2])?.joinsNext == true
      mayStartLine[offset] = !isJoined
    }
  }

  private mutating func findLevels(in text: UnsafeBufferPointer<UInt16>) {
    guard let bidi = icu_ubidi_open() else { return }
    defer { icu_ubidi_close(bidi) }
    // Unclosed brackets cost ICU the square of their number, so an endless paragraph is taken ten pages at a time.
    let most = 1 << 15
    for start in stride(from: 0, to: text.count, by: most) {
      var status = U_ZERO_ERROR
      let (count, level) = (min(most, text.count - start), start == 0 ? UBiDiLevel(UBIDI_DEFAULT_LTR) : baseLevel)
      icu_ubidi_setPara(bidi, text.baseAddress?.advanced(by: start), Int32(count), level, nil, &status)
      guard !status.isFailure else { return }
      baseLevel = icu_ubidi_getParaLevel(bidi)
      for offset in 0..<count { levels[start + offset] = icu_ubidi_getLevelAt(bidi, Int32(offset)) }
    }
  }
}
