import ReliefSystem

/// Just enough of CSS's syntax to rewrite what librsvg does not know. The cascade is left to librsvg.
enum CSS {
  struct Rule {
    /// The selectors, or the at-rule.
    var prelude: String
    /// Nil for a statement, such as `@import`.
    var body: String?

    var text: String { prelude + (body.map { "{\($0)}" } ?? ";") }
  }

  /// The rules of a style sheet that hold on a screen in light mode.
  static func rules(in sheet: String, depth: Int = 0) -> [Rule] {
    split(withoutComments(sheet), at: "}").flatMap { block -> [Rule] in
      guard let brace = block.firstIndex(of: "{") else { return split(block, at: ";").map { Rule(prelude: $0) } }
      var rules = split(block[..<brace], at: ";").map { Rule(prelude: $0) }
      guard let prelude = rules.popLast()?.prelude else { return [] }
      let body = String(block[brace...].dropFirst())
      guard depth < 8, isForLightScreen(prelude) else { return rules + [Rule(prelude: prelude, body: body)] }
      return rules + Self.rules(in: body, depth: depth + 1)
    }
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
    return parts.compactMap { part in
      part.lastIndex { $0 > 32 }.map { String(decoding: part[...$0].drop { $0 <= 32 }, as: UTF8.self) }
    }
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
      let start = result[..<opening].lastIndex { !Character(Unicode.Scalar($0)).isLetter && $0 != UInt8(ascii: "-") }
      let name = result[(start ?? -1) + 1..<opening]
      let arguments = String(decoding: result[(opening + 1)...].dropLast(), as: UTF8.self)
      guard result.count < Limits.svgBytes,
        let value = replacement(String(decoding: name, as: UTF8.self).lowercased(), arguments)
      else { continue }
      result.replaceSubrange(name.startIndex..., with: value.utf8)
    }
    return String(decoding: result, as: UTF8.self)
  }

  private static func isForLightScreen(_ prelude: String) -> Bool {
    let words = prelude.lowercased().split { $0.isWhitespace || "():".contains($0) }
    let conditions = words.filter { !["only", "screen", "all", "and"].contains($0) }.joined(separator: " ")
    return ["@media", "@media prefers-color-scheme light", "@media not prefers-color-scheme dark"].contains(conditions)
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
