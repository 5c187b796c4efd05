/// JSON to be written. Whatever fits on one line stays on one line.
package enum JSONOutput: Sendable {
  case literal(String)
  case list([JSONOutput])
  case members([(key: String, value: JSONOutput)])
  indirect case commented(JSONOutput, above: [String], beside: [String], closing: [String])

  private static let lineLength: Int = 120

  package static func string(_ text: String) -> JSONOutput { .literal(text.quotedForJSON) }
  package static func flag(_ value: Bool) -> JSONOutput { .literal(value.description) }
  package static func number(_ value: Double) -> JSONOutput { .literal(value.literal) }

  /// The members of two objects. Where both have a key, the second wins.
  package static func + (first: JSONOutput, second: JSONOutput) -> JSONOutput {
    guard case .members(let old) = first, case .members(let new) = second else { return second }
    return .members(old.filter { member in !new.contains { $0.key == member.key } } + new)
  }

  /// - Parameter step: What each level is indented by.
  func text(indentedBy step: String = "  ") -> String {
    var text = ""
    write(to: &text, indent: "", step: step, isOutermost: true)
    return text
  }

  /// Without any spaces, line breaks or comments.
  package var compactText: String {
    switch self {
    case .literal(let text): text
    case .list(let items): "[" + items.map(\.compactText).joined(separator: ",") + "]"
    case .members(let members):
      "{" + members.map { "\"\($0.key)\":" + $0.value.compactText }.joined(separator: ",") + "}"
    case .commented(let value, _, _, _): value.compactText
    }
  }

  /// The brackets, and what is between them, each value with the text that leads it.
  private var parts: (open: String, items: [(lead: String, value: JSONOutput)], close: String) {
    switch self {
    case .literal(let text): (text, [], "")
    case .list(let items): ("[", items.map { ("", $0) }, "]")
    case .members(let members): ("{", members.map { ("\"\($0.key)\": ", $0.value) }, "}")
    case .commented(let value, _, _, _): value.parts
    }
  }

  private var comments: Comments {
    guard case .commented(_, let above, let beside, let closing) = self else { return Comments() }
    return Comments(above: above, beside: beside, closing: closing)
  }

  /// Adds whole lines, with `lead` before the value and `comma` after it.
  private func write(
    to text: inout String, indent: String, step: String, lead: String = "", comma: String = "",
    isOutermost: Bool = false
  ) {
    for comment in comments.above { text += indent + comment + "\n" }
    text += indent + lead
    let (open, items, close) = parts
    let room = isOutermost ? 0 : Self.lineLength - indent.utf8.count - lead.utf8.count - ",".utf8.count
    if comments.closing.isEmpty, let line = items.isEmpty ? open + close : line(within: room) {
      text += line
    } else {
      text += open + "\n"
      for (index, item) in items.enumerated() {
        let comma = index < items.count - 1 ? "," : ""
        item.value.write(to: &text, indent: indent + step, step: step, lead: item.lead, comma: comma)
      }
      for comment in comments.closing { text += indent + step + comment + "\n" }
      text += indent + close
    }
    text += ([comma] + comments.beside).joined(separator: " ") + "\n"
  }

  /// Nil if it needs more room, or has a comment inside.
  private func line(within room: Int) -> String? {
    let (open, items, close) = parts
    var line = open
    for (index, item) in items.enumerated() {
      if case .commented = item.value { return nil }
      line += (index == 0 ? "" : ", ") + item.lead
      guard line.utf8.count < room, let value = item.value.line(within: room - line.utf8.count) else { return nil }
      line += value
    }
    return line.utf8.count + close.utf8.count <= room ? line + close : nil
  }
}

/// Literals, in which a key whose value is nil is left out.
extension JSONOutput: ExpressibleByDictionaryLiteral, ExpressibleByArrayLiteral, ExpressibleByStringInterpolation,
  ExpressibleByIntegerLiteral
{
  package init(dictionaryLiteral pairs: (String, JSONOutput?)...) {
    self = .members(pairs.compactMap { key, value in value.map { (key, $0) } })
  }
  package init(arrayLiteral items: JSONOutput...) { self = .list(items) }
  package init(stringLiteral text: String) { self = .string(text) }
  package init(integerLiteral value: Int) { self = .number(Double(value)) }
}
