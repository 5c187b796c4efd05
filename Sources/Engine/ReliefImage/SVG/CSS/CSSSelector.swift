/// A selector of names, classes, ids, attributes and places among siblings. States such as `:hover` never hold.
struct CSSSelector {
  /// A list such as `["g", ".logo"]`, and how the element before it in the selector is related to it.
  private typealias Compound = (combinator: Character, parts: [String])

  private var compounds: [Compound] = []

  init(_ text: String) {
    var combinator: Character? = " "
    var depth = 0
    for character in text {
      if depth == 0 && (character.isWhitespace || ">+~".contains(character)) {
        combinator = character.isWhitespace ? combinator ?? " " : character
        continue
      }
      if let combinator { compounds.append((combinator, [])) }
      let last = compounds.count - 1
      if combinator != nil || depth == 0 && ".#:[".contains(character) { compounds[last].parts.append("") }
      compounds[last].parts[compounds[last].parts.count - 1].append(character)
      depth += "([".contains(character) ? 1 : ")]".contains(character) ? -1 : 0
      combinator = nil
    }
  }

  /// An id, a class or a name that every match has, as a selector writes it, or else "*".
  var key: String { compounds.last?.parts.last { !$0.hasPrefix(":") && !$0.hasPrefix("[") } ?? "*" }

  /// The keys of all the selectors that may match an element.
  static func keys(of element: SVGElement) -> Set<String> {
    Set(["*", element.name, "#" + (element["id"] ?? "")] + CSS.words(element["class"] ?? "").map { "." + $0 })
  }

  var specificity: Int {
    compounds.flatMap(\.parts).reduce(0) { sum, part in
      if let inner = Self.alternatives(in: part) {
        return sum + (part.hasPrefix(":where") ? 0 : inner.map(\.specificity).max() ?? 0)
      }
      return sum + (["#": 1_000_000, ".": 1_000, ":": 1_000, "[": 1_000, "*": 0][part.prefix(1)] ?? 1)
    }
  }

  func matches(_ element: SVGElement) -> Bool {
    var candidates: Set<SVGElement> = compounds.isEmpty ? [] : [element]
    for (combinator, parts) in compounds.dropFirst().reversed() {
      candidates = Set(candidates.filter { Self.matches(parts, $0) }.flatMap { Self.relatives(of: $0, by: combinator) })
    }
    return candidates.contains { Self.matches(compounds[0].parts, $0) }
  }

  private static func relatives(of element: SVGElement, by combinator: Character) -> [SVGElement] {
    guard "+~".contains(combinator) else {
      return Array(element.lineage.dropFirst().prefix(combinator == ">" ? 1 : .max))
    }
    return siblings(of: element).prefix { $0 !== element }.suffix(combinator == "+" ? 1 : .max)
  }

  private static func siblings(of element: SVGElement) -> [SVGElement] {
    element.parent?.children.filter { $0.name != SVGElement.textName } ?? [element]
  }

  private static func alternatives(in part: String) -> [CSSSelector]? {
    // Each level of brackets is a level of recursion.
    guard let (name, list) = CSS.call(part), [":not", ":is", ":where"].contains(name),
      list.count(where: { $0 == "(" }) < 32
    else { return nil }
    return CSS.split(list, at: ",").map(CSSSelector.init)
  }

  private static func matches(_ parts: [String], _ element: SVGElement) -> Bool {
    parts.allSatisfy { part in
      switch part.first {
      case ".", "#": keys(of: element).contains(part)
      case "[": hasAttribute(String(part.dropFirst().dropLast()), element)
      case ":": hasPseudoClass(part, element)
      default: part == "*" || part == element.name
      }
    }
  }

  private static func hasAttribute(_ test: String, _ element: SVGElement) -> Bool {
    let sides = CSS.split(test, at: "=")
    guard let left = sides.first, let value = CSS.split(left, at: "^$*~|").last.flatMap({ element[$0] }) else {
      return false
    }
    guard sides.count > 1 else { return true }
    let wanted = CSS.unquoted(sides[1])
    switch left.last {
    case "^": return value.hasPrefix(wanted)
    case "$": return value.hasSuffix(wanted)
    case "*": return value.firstRange(of: wanted) != nil
    case "~": return CSS.words(value).contains(wanted)
    default: return value == wanted
    }
  }

  private static func hasPseudoClass(_ part: String, _ element: SVGElement) -> Bool {
    if let inner = alternatives(in: part) { return inner.contains { $0.matches(element) } != part.hasPrefix(":not") }
    let (name, pattern) = CSS.call(part) ?? (part, "1")
    // The style sheet makes an undrawable of a rule with `:has()`, wherever it might hold.
    guard name.hasSuffix("-child") || name.hasSuffix("-of-type") else {
      return name == ":has" || name == ":root" && element.parent == nil
    }
    let rivals = siblings(of: element).filter { name.hasSuffix("-child") || $0.name == element.name }
    if name.hasPrefix(":only") { return rivals.count == 1 }
    let index = rivals.firstIndex(of: element) ?? 0
    let place = name.hasPrefix(":last") || name.hasPrefix(":nth-last") ? rivals.count - index : index + 1

    // The pattern is "an+b".
    let terms = (["odd": "2n+1", "even": "2n"][pattern] ?? pattern).filter { !$0.isWhitespace }
      .split(separator: "n", omittingEmptySubsequences: false)
    guard terms.count == 2 else { return place == Int(terms[0]) }
    let (step, distance) = (Int(Int32(terms[0]) ?? Int32(terms[0] + "1") ?? 0), place - Int(Int32(terms[1]) ?? 0))
    return step == 0 ? distance == 0 : distance.isMultiple(of: step) && distance / step >= 0
  }
}
