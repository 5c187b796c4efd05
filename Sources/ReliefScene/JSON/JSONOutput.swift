/// JSON to be written. Whatever fits on one line stays on one line.
enum JSONOutput {
  case literal(String)
  case list([JSONOutput])
  case members([(key: String, value: JSONOutput)])

  private static let lineLength: Int = 120

  static func string(_ text: String) -> JSONOutput { .literal(text.quotedForJSON) }
  static func number(_ value: Double) -> JSONOutput { .literal(value.literal) }

  /// Keys whose value is nil are left out.
  static func object(_ pairs: KeyValuePairs<String, JSONOutput?>...) -> JSONOutput {
    .members(pairs.joined().compactMap { key, value in value.map { (key, $0) } })
  }

  var text: String { spread(indent: "") + "\n" }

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
