/// JSON to be written. Whatever fits on one line stays on one line.
package enum JSONOutput: Sendable {
  case literal(String)
  case list([JSONOutput])
  case members([(key: String, value: JSONOutput)])

  private static let lineLength: Int = 120

  package static func string(_ text: String) -> JSONOutput { .literal(text.quotedForJSON) }
  package static func flag(_ value: Bool) -> JSONOutput { .literal(value.description) }
  package static func number(_ value: Double) -> JSONOutput { .literal(value.literal) }

  /// The members of two objects. Where both have a key, the second wins.
  package static func + (first: JSONOutput, second: JSONOutput) -> JSONOutput {
    guard case .members(let old) = first, case .members(let new) = second else { return second }
    return .members(old.filter { member in !new.contains { $0.key == member.key } } + new)
  }

  var text: String { spread(indent: "") + "\n" }

  /// Without any spaces or line breaks.
  package var compactText: String {
    switch self {
    case .literal(let text): text
    case .list(let items): "[" + items.map(\.compactText).joined(separator: ",") + "]"
    case .members(let members):
      "{" + members.map { "\"\($0.key)\":" + $0.value.compactText }.joined(separator: ",") + "}"
    }
  }

  /// Whether a key at any depth passes `test`.
  func hasKey(where test: (String) -> Bool) -> Bool {
    switch self {
    case .literal: false
    case .list(let items): items.contains { $0.hasKey(where: test) }
    case .members(let members): members.contains { test($0.key) || $0.value.hasKey(where: test) }
    }
  }

  /// The brackets, and what is between them, each value with the text that leads it.
  private var parts: (open: String, items: [(lead: String, value: JSONOutput)], close: String) {
    switch self {
    case .literal(let text): (text, [], "")
    case .list(let items): ("[", items.map { ("", $0) }, "]")
    case .members(let members): ("{", members.map { ("\"\($0.key)\": ", $0.value) }, "}")
    }
  }

  private func spread(indent: String) -> String {
    let (open, items, close) = parts
    guard !items.isEmpty else { return open + close }
    let inner = indent + "  "
    let lines = items.map { lead, value in
      let room = Self.lineLength - inner.utf8.count - lead.utf8.count - ",".utf8.count
      return inner + lead + (value.line(within: room) ?? value.spread(indent: inner))
    }
    return open + "\n" + lines.joined(separator: ",\n") + "\n" + indent + close
  }

  private func line(within room: Int) -> String? {
    let (open, items, close) = parts
    var line = open
    for (index, item) in items.enumerated() {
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
