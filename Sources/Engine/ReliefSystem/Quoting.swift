extension String {
  private static let escapes: [(letter: Unicode.Scalar, meaning: Unicode.Scalar)] = [
    ("\"", "\""), ("\\", "\\"), ("n", "\n"), ("r", "\r"), ("t", "\t"), ("b", "\u{8}"), ("f", "\u{C}"),
  ]

  /// In double quotes, with JSON's escapes.
  package var quotedForJSON: String {
    var result = "\"".unicodeScalars
    for scalar in unicodeScalars {
      if let escape = Self.escapes.first(where: { $0.meaning == scalar }) {
        result += ["\\", escape.letter]
      } else if scalar.properties.generalCategory == .control {
        result += ("\\u" + String(0x10000 + scalar.value, radix: 16).dropFirst()).unicodeScalars
      } else {
        result.append(scalar)
      }
    }
    return String(result) + "\""
  }

  /// With JSON's escapes replaced by what they stand for, or nil if one is wrong.
  package var unescapedFromJSON: String? {
    guard utf8.contains(UInt8(ascii: "\\")) else { return self }
    // An escape may be half of a surrogate pair, so the work is done in UTF-16.
    var units: [UInt16] = []
    var rest = unicodeScalars[...]
    while let scalar = rest.popFirst() {
      guard scalar == "\\" else {
        units += scalar.utf16
        continue
      }
      let letter = rest.popFirst()
      if letter == "u" {
        let digits = String(rest.prefix(4))
        guard digits.count(where: \.isHexDigit) == 4, let unit = UInt16(digits, radix: 16) else { return nil }
        units.append(unit)
        rest = rest.dropFirst(4)
      } else {
        guard let meaning = letter == "/" ? "/" : Self.escapes.first(where: { $0.letter == letter })?.meaning else {
          return nil
        }
        units += meaning.utf16
      }
    }
    return String(validating: units, as: UTF16.self)
  }

  /// Part of a user's input, fit to show in a message of one line.
  package var quotedBriefly: String {
    let start = unicodeScalars.prefix(60)
    return (String(start) + (start.endIndex < endIndex ? "…" : "")).quotedForJSON
  }
}
