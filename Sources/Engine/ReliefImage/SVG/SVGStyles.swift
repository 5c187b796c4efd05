import ReliefSystem

/// Rewrites a document's CSS variables, colour schemes and newer colours as the plain values that a browser would use.
///
/// Elements that see the same variables share a scope. A rule that uses a variable is written once for each scope,
/// and librsvg picks the right one by an attribute.
struct SVGStyles {
  private typealias Variables = [String: String]

  private static let scopeAttribute: String = "data-relief-scope"
  /// Keep a file that is made to multiply from doing so.
  private static let mostCopiedElements: Int = 20_000
  private static let mostMatches: Int = 5_000_000
  private static let longestValue: Int = 1_000

  /// The calls that are left and will not draw, such as "lab()" or "var(--brand)".
  private(set) var unknown: Set<String> = []
  private let root: XMLElement
  private let targets: [String: XMLElement]
  /// In the order of the cascade, the weakest first.
  private var definitions: [(selector: CSSSelector, variables: Variables)] = []
  private var scopes: [Variables: Int] = [:]
  private var visited: [(element: XMLElement, variables: Variables)] = []
  private var copies: Set<String> = []
  private var copiedElements: Int = 0

  init(rewriting root: XMLElement) {
    self.root = root
    targets = root.targets
    let elements = root.elements
    let sheets = elements.filter { $0.name == "style" && $0.children.isEmpty }.map {
      (element: $0, rules: CSS.rules(in: $0.text))
    }
    for rule in sheets.flatMap(\.rules) where !rule.prelude.hasPrefix("@") {
      let variables = Self.variables(in: rule.body ?? "")
      if !variables.isEmpty { definitions += CSS.split(rule.prelude, at: ",").map { (CSSSelector($0), variables) } }
    }
    definitions.sort { $0.selector.specificity < $1.selector.specificity }
    definitions = definitions.suffix(Self.mostMatches / elements.count)

    visit(root, inheriting: [:], depth: 0)
    for (element, variables) in visited {
      for name in element.attributeNames where !["href", "id", "d"].contains(name) {
        guard let value = element[name], value.utf8.contains(UInt8(ascii: "(")) else { continue }
        element[name] = plain(value, with: variables)
      }
      if scopes.count > 1 { element[Self.scopeAttribute] = scopes[variables]?.description }
    }
    let room = Limits.svgBytes / max(sheets.reduce(0) { $0 + $1.element.text.utf8.count }, 1)
    let listed = Array(scopes.sorted { $0.value < $1.value }.map(\.key).prefix(max(room, 1)))
    for (element, rules) in sheets { element.text = rules.map { rewritten($0, for: listed) }.joined(separator: "\n") }
  }

  private mutating func visit(_ element: XMLElement, inheriting inherited: Variables, depth: Int) {
    var own = definitions.filter { $0.selector.matches(element) }.map(\.variables)
    own.append(Self.variables(in: element["style"] ?? ""))
    let variables = Self.resolved(
      own.reduce(inherited) { $0.merging($1) { $1 } }, isNeeded: own.contains { !$0.isEmpty })
    let scope = scopes[variables] ?? scopes.count
    scopes[variables] = scope
    visited.append((element, variables))
    for child in element.children { visit(child, inheriting: variables, depth: depth + 1) }

    // What a <use> draws inherits from the <use>, so each scope needs its own copy.
    guard element.name == "use", scope != 0, let link = element.link, let target = targets[link],
      copiedElements < Self.mostCopiedElements, depth < SVGExpansion.mostDepth
    else { return }
    let id = "\(link.dropFirst())-relief-\(scope)"
    element["href"] = "#" + id
    guard copies.insert(id).inserted else { return }
    let copy = root.append("defs").append(copyOf: target)
    copy["id"] = id
    copiedElements += copy.elements.count
    visit(copy, inheriting: variables, depth: depth + 1)
  }

  private mutating func rewritten(_ rule: CSS.Rule, for scopes: [Variables]) -> String {
    guard let body = rule.body, !rule.prelude.hasPrefix("@") else { return rule.text }
    guard scopes.count > 1 else { return "\(rule.prelude){\(plain(body, with: scopes[0]))}" }
    // Every selector gains one attribute, so that none overtakes another.
    func selectors(_ test: String) -> String {
      CSS.split(rule.prelude, at: ",").map { "\($0)[\(Self.scopeAttribute)\(test)]" }.joined(separator: ",")
    }
    guard body.contains("var(") else { return "\(selectors("")){\(plain(body, with: [:]))}" }
    // A variable need not be set in the scopes to which the rule does not apply.
    let everyVariable = scopes.reduce([:]) { $0.merging($1) { $1 } }
    _ = plain(body, with: everyVariable)
    return scopes.indices.map { "\(selectors("='\($0)'")){\(Self.substituted(body, scopes[$0]))}" }.joined()
  }

  /// Also notes the calls that remain.
  private mutating func plain(_ text: String, with variables: Variables) -> String {
    CSS.replacingCalls(in: Self.substituted(text, variables)) { name, arguments in
      if name == "var" { unknown.insert("var(\(arguments.prefix(40)))") }
      if CSSColor.functions.contains(name) {
        unknown.insert(name == "color" ? "color(\(arguments.prefix { $0 != " " }.prefix(40)))" : name + "()")
      }
      return nil
    }
  }

  private static func substituted(_ text: String, _ variables: Variables) -> String {
    CSS.replacingCalls(in: text) { name, arguments in
      guard name == "var" else { return CSSColor.srgb(of: name, arguments) }
      let parts = CSS.split(arguments, at: ",")
      return parts.first.flatMap { variables[$0] } ?? (parts.count > 1 ? parts.dropFirst().joined(separator: ",") : nil)
    }
  }

  /// Variables may be set from each other, a few levels deep.
  private static func resolved(_ variables: Variables, isNeeded: Bool) -> Variables {
    (0..<(isNeeded ? 4 : 0)).reduce(variables) { known, _ in
      known.mapValues { String(substituted($0, known).prefix(longestValue)) }
    }
  }

  private static func variables(in declarations: String) -> Variables {
    let pairs = CSS.split(declarations, at: ";").filter { $0.hasPrefix("--") }.map { CSS.split($0, at: ":!") }
    return Dictionary(pairs.filter { $0.count > 1 }.map { ($0[0], $0[1]) }) { $1 }
  }
}
