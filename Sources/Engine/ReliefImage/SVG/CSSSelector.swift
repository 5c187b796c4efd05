/// A selector of names, classes, ids and `:root`, each inside the one before. Any other kind matches nothing.
struct CSSSelector {
  /// From the outermost element in. Each is a list such as `["g", ".logo"]`.
  private let compounds: [[String]]

  init(_ text: String) {
    compounds = CSS.split(text, at: " >\t\r\n").map { compound in
      var parts: [String] = []
      for character in compound {
        if parts.isEmpty || ".#:".contains(character) { parts.append("") }
        parts[parts.count - 1].append(character)
      }
      return parts
    }
  }

  var specificity: Int {
    compounds.joined().reduce(0) { $0 + (["#": 10_000, ".": 100, ":": 100, "*": 0][$1.prefix(1)] ?? 1) }
  }

  func matches(_ element: XMLElement) -> Bool {
    guard let last = compounds.last, Self.matches(last, element) else { return false }
    var rest = compounds.dropLast()
    for ancestor in sequence(first: element, next: \.parent).dropFirst() {
      if let next = rest.last, Self.matches(next, ancestor) { rest.removeLast() }
    }
    return rest.isEmpty
  }

  private static func matches(_ compound: [String], _ element: XMLElement) -> Bool {
    compound.allSatisfy { part in
      switch part.first {
      case ".": element["class"]?.split(whereSeparator: \.isWhitespace).contains(part.dropFirst()) == true
      case "#": element["id"] == String(part.dropFirst())
      case ":": part == ":root" && element.parent == nil
      default: part == "*" || part == element.name
      }
    }
  }
}
