import ReliefGraphics

/// Answers `@media` as a desktop browser in light mode does.
struct MediaQuery {
  private static let settings: [String: String] = [
    "prefers-color-scheme": "light", "prefers-reduced-motion": "no-preference", "prefers-contrast": "no-preference",
    "forced-colors": "none", "inverted-colors": "none", "hover": "hover", "any-hover": "hover", "pointer": "fine",
    "any-pointer": "fine", "color-gamut": "srgb", "dynamic-range": "standard",
  ]

  /// In CSS pixels.
  let window: Size

  /// Nil if it asks about something that is not known.
  func holds(_ queries: String) -> Bool? {
    let answers = CSS.split(queries.lowercased(), at: ",").map { query -> Bool? in
      let words = CSS.words(query).filter { $0 != "only" && $0 != "and" }
      let answers = words.filter { $0 != "not" && $0 != "or" }.map { word in
        word.hasPrefix("(") ? CSS.call(word).flatMap { has($0.arguments) } : word == "screen" || word == "all"
      }
      let decisive = words.contains("or")
      let answer = answers.contains(decisive) ? decisive : answers.contains(nil) ? nil : !decisive
      return answer.map { $0 != (words.first == "not") }
    }
    return answers.isEmpty || answers.contains(true) ? true : answers.contains(nil) ? nil : false
  }

  private func has(_ feature: String) -> Bool? {
    let sides = CSS.split(feature, at: ":")
    guard let name = sides.first else { return nil }
    if let setting = Self.settings[name] { return sides.count > 1 ? sides[1] == setting : !setting.hasPrefix("no") }
    if name == "orientation" { return sides.last == (window.width > window.height ? "landscape" : "portrait") }
    guard sides.count == 2 else { return compares(feature) }
    let sign = ["min-": ">=", "max-": "<="][name.prefix(4)]
    return compares(name.dropFirst(sign == nil ? 0 : 4) + (sign ?? "=") + sides[1])
  }

  /// As in "100px <= width < 200px".
  private func compares(_ range: String) -> Bool? {
    let measures = ["width": window.width, "height": window.height, "aspect-ratio": window.width / window.height]
    let values = CSS.split(range, at: "<>=").map { term -> Double? in
      let ratio = CSS.split(term, at: "/").map { CSS.number($0) }
      return measures[term] ?? ratio.first?.map { $0 / (ratio.dropFirst().first.flatMap { $0 } ?? 1) }
    }
    let signs = range.split { !"<>=".contains($0) }
    guard !signs.isEmpty, values.count == signs.count + 1, !values.contains(nil) else { return nil }
    let numbers = values.compactMap { $0 }
    return zip(signs, zip(numbers, numbers.dropFirst())).allSatisfy { sign, pair in
      sign.contains(pair.0 < pair.1 ? "<" : pair.0 > pair.1 ? ">" : "=")
    }
  }
}
