import ReliefSystem

extension SVGElement {
  private static let colorProperties: Set<String> = [
    "fill", "stroke", "color", "stop-color", "flood-color", "lighting-color",
  ]
  private static let unworkedFunctions: Set<String> = ["var", "calc", "min", "max", "clamp", "env", "attr", "round"]
  /// Keeps a file that is made to multiply from doing so.
  private static let longestVariable: Int = 10_000

  /// Writes variables and colour functions, here and further in, as the plain values that they stand for.
  func resolveValues(inheriting inherited: [String: String] = [:]) {
    let own = attributes.filter { $0.key.hasPrefix("--") }
    var variables = own.isEmpty ? inherited : inherited.merging(own) { $1 }
    // Variables may be set from each other, a few levels deep.
    for _ in 0..<(own.isEmpty ? 0 : 4) {
      variables = variables.mapValues { String(Self.substituted($0, variables).prefix(Self.longestVariable)) }
    }
    // The stairs of an outline that is drawn without antialiasing would be lit as facets.
    self["shape-rendering"] = nil
    // `currentColor` in any other property stands for this one, so it goes first.
    for (name, value) in attributes.sorted(by: { $0.key == "color" && $1.key != "color" }) {
      if name.hasPrefix("--") || name.hasPrefix("data-") || name.hasPrefix("aria-") || name == "style" {
        self[name] = nil
      } else if !["href", "id", "class", "unicode"].contains(name), value.utf8.contains(UInt8(ascii: "(")) {
        self[name] = plain(Self.substituted(value, variables), of: name)
      } else if name != "id", value.hasSuffix("rem"), let pixels = CSS.number(value) {
        self[name] = pixels.description
      }
    }
    for child in children { child.resolveValues(inheriting: variables) }
  }

  /// Nil if a function is left that cannot be worked out, which is then an undrawable.
  private func plain(_ value: String, of property: String) -> String? {
    var unknown: String?
    let isColor = Self.colorProperties.contains(property)
    let plain = CSS.replacingCalls(in: value) { name, arguments in
      // These follow an sRGB colour that stands for them.
      if name == "icc-color" || name == "device-cmyk" && !value.hasPrefix(name) { return "" }
      if name == "path" && property == "d" { return CSS.unquoted(CSS.trimmed(arguments.utf8)) }
      let current = { (property == "color" ? self.parent : self)?.inherited("color") ?? "black" }
      if let color = CSSColor(function: name, arguments, current: current) { return color.text }
      if name != "url" && isColor || Self.unworkedFunctions.contains(name) || CSSColor.functions.contains(name) {
        unknown = unknown ?? "\(name)(\(arguments))"
      }
      return nil
    }
    guard let unknown else { return CSS.trimmed(plain.utf8) }
    let paint = isColor ? property : nil
    undrawables.append(
      unknown.hasPrefix("var(")
        ? Undrawable(
          "\(unknown), which has no value", paint: paint, fix: "Set the variable in the file, or write its value.")
        : Undrawable(unknown, paint: paint, fix: "Write its \(property) as a plain value."))
    return nil
  }

  private static func substituted(_ text: String, _ variables: [String: String]) -> String {
    CSS.replacingCalls(in: text) { name, arguments in
      let parts = name == "var" ? CSS.split(arguments, at: ",") : []
      return parts.first.flatMap { variables[$0] } ?? (parts.count > 1 ? parts.dropFirst().joined(separator: ",") : nil)
    }
  }
}
