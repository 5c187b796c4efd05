import ReliefSystem

extension ReliefError {
  /// For a character that would be drawn as an empty box.
  static func noFont(has scalar: Unicode.Scalar) -> ReliefError {
    let digits = String(scalar.value, radix: 16, uppercase: true)
    let code = "U+" + String(repeating: "0", count: max(4 - digits.count, 0)) + digits
    let name = scalar.properties.name.map { " " + $0 } ?? ""
    let fix =
      switch scalar.properties.generalCategory {
      case .privateUse: "It belongs to one font alone, such as an icon font: choose that font, or remove it."
      case .unassigned: "Unicode has no such character: remove it."
      default: "Install one: sudo apt install \(package(having: scalar))"
      }
    return ReliefError("no installed font has the character \"\(scalar)\" (\(code)\(name))", fix: fix)
  }

  /// The Debian package of the usual font for it or, where that font is here and falls short, of a wider one.
  private static func package(having scalar: Unicode.Scalar) -> String {
    let isEastAsian =
      ["Hani", "Hira", "Kana", "Hang", "Bopo"].contains(scalar.script) || 0x3000..<0x3400 ~= scalar.value
    let (family, package) =
      scalar.properties.isEmojiPresentation
      ? ("Noto Color Emoji", "fonts-noto-color-emoji")
      : isEastAsian ? ("Noto Sans CJK JP", "fonts-noto-cjk") : ("Noto Sans Symbols", "fonts-noto-core")
    if Face.installed(family: family).isEmpty { return package }
    return scalar.script == "Hani" ? "fonts-hanazono" : "fonts-unifont"
  }
}

extension Face {
  /// The first visible character of `text` that it does not have, from an offset in UTF-8 bytes on.
  func lacking(in text: String, from offset: Int) -> Unicode.Scalar? {
    String(decoding: text.utf8.dropFirst(offset), as: UTF8.self).unicodeScalars.first {
      !has($0) && !$0.properties.isDefaultIgnorableCodePoint
    }
  }
}
