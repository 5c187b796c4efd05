import ReliefSystem

/// Just enough of CSS's syntax to rewrite what librsvg does not know.
enum CSS {
  /// A rule, or else a declaration or a statement such as `@import`.
  struct Item {
    /// The selectors, the at-rule or the whole declaration.
    var prelude: String
    /// What is in a rule's braces.
    var body: String?
  }

  struct Declaration {
    var name: String
    var value: String
    var isImportant: Bool = false
  }

  /// What a style sheet or the body of a rule holds.
  static func items(in text: String) -> [Item] {
    split(withoutComments(text), at: "}").flatMap { block -> [Item] in
      let brace = block.utf8.firstIndex(of: UInt8(ascii: "{"))
      var items = split(block[..<(brace ?? block.endIndex)], at: ";").map { Item(prelude: $0) }
      if let brace, !items.isEmpty { items[items.count - 1].body = String(block[brace...].dropFirst()) }
      return items
    }
  }

  static func declarations(in items: [Item]) -> [Declaration] {
    items.flatMap { item -> [Declaration] in
      let text = item.prelude.utf8
      guard item.body == nil, let colon = text.firstIndex(of: UInt8(ascii: ":")) else { return [] }
      let name = trimmed(text[..<colon])
      let parts = split(trimmed(text[colon...].dropFirst()), at: "!")
      guard let value = parts.first else { return [] }
      return longhands(of: name.hasPrefix("--") ? name : name.lowercased(), value).map {
        Declaration(name: $0, value: $1, isImportant: parts.count > 1)
      }
    }
  }

  static func words(_ text: String) -> [String] { split(text, at: " \t\r\n") }

  static func trimmed(_ bytes: some BidirectionalCollection<UInt8>) -> String {
    bytes.lastIndex { $0 > 32 }.map { String(decoding: bytes[...$0].drop { $0 <= 32 }, as: UTF8.self) } ?? ""
  }

  static func unquoted(_ text: String) -> String {
    text.hasPrefix("'") || text.hasPrefix("\"")
      ? String(decoding: text.utf8.dropFirst().dropLast(), as: UTF8.self) : text
  }

  /// The parts of a value that starts with `name(arguments)`.
  static func call(_ text: String) -> (name: String, arguments: String)? {
    let bytes = text.utf8
    guard let open = bytes.firstIndex(of: UInt8(ascii: "(")),
      let close = bytes[open...].lastIndex(of: UInt8(ascii: ")"))
    else { return nil }
    return (trimmed(bytes[..<open]).lowercased(), trimmed(bytes[open..<close].dropFirst()))
  }

  /// The address in a value that starts with `url()`.
  static func url(in value: String) -> String? {
    words(value).first.flatMap(call).flatMap { $0.name == "url" ? unquoted($0.arguments) : nil }
  }

  /// The parts between separators that are outside brackets and quotes, trimmed. Empty parts are left out.
  static func split(_ text: some StringProtocol, at separators: String) -> [String] {
    var parts: [[UInt8]] = [[]]
    var depth = 0
    var quote: UInt8?
    for byte in text.utf8 {
      if quote == nil && ")]}".utf8.contains(byte) { depth = max(depth - 1, 0) }
      if quote == nil && depth == 0 && separators.utf8.contains(byte) {
        parts.append([])
        continue
      }
      if quote == nil && "([{".utf8.contains(byte) { depth += 1 }
      if "\"'".utf8.contains(byte) && quote ?? byte == byte { quote = quote == nil ? byte : nil }
      parts[parts.count - 1].append(byte)
    }
    return parts.map(trimmed).filter { !$0.isEmpty }
  }

  /// Replaces each call of a function for which `replacement` has a value, from the innermost out.
  static func replacingCalls(in text: String, with replacement: (_ name: String, _ arguments: String) -> String?)
    -> String
  {
    var result: [UInt8] = []
    var openings: [Int] = []
    for byte in text.utf8 {
      if byte == UInt8(ascii: "(") { openings.append(result.count) }
      result.append(byte)
      guard byte == UInt8(ascii: ")"), let opening = openings.popLast(), openings.count < 16 else { continue }
      let start = result[..<opening].lastIndex {
        !Character(Unicode.Scalar($0)).isLetter && !(48...57).contains($0) && $0 != UInt8(ascii: "-")
      }
      let name = result[(start ?? -1) + 1..<opening]
      let arguments = String(decoding: result[(opening + 1)...].dropLast(), as: UTF8.self)
      guard result.count < Limits.svgBytes,
        let value = replacement(String(decoding: name, as: UTF8.self).lowercased(), arguments)
      else { continue }
      result.replaceSubrange(name.startIndex..., with: value.utf8)
    }
    return String(decoding: result, as: UTF8.self)
  }

  private static func longhands(of name: String, _ value: String) -> [(String, String)] {
    switch name {
    case "font": return TextStyle.longhands(ofFont: value)
    case "marker": return ["marker-start", "marker-mid", "marker-end"].map { ($0, value) }
    case "background-color", "background-image": return [("background", value)]
    case "mask-image", "-webkit-mask", "-webkit-mask-image": return [("mask", value)]
    case "font-variant-caps": return [("font-variant", value)]
    case "text-decoration-line": return [("text-decoration", value)]
    // The attribute of this name turns letters one by one.
    case "rotate": return [("rotation", value)]
    default: return [(name.hasPrefix("-webkit-") ? String(name.dropFirst(8)) : name, value)]
    }
  }

  private static func withoutComments(_ text: String) -> String {
    let bytes = Array(text.utf8)
    var kept: [UInt8] = []
    var position = 0
    while let start = bytes.find("/*", from: position), let end = bytes.find("*/", from: start.upperBound) {
      kept += bytes[position..<start.lowerBound]
      position = end.upperBound
    }
    return String(decoding: kept + bytes[position...], as: UTF8.self)
  }
}
