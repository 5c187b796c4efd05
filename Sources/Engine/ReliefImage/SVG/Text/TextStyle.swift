import ReliefSystem
import ReliefText

/// What the properties of a `<text>` or a `<tspan>` ask for.
struct TextStyle {
  static let defaultFamilies: [String] = ["Times New Roman", "serif"]
  fileprivate static let sizes: [String: Double] = [
    "xx-small": 9, "x-small": 10, "small": 13, "medium": 16, "large": 18, "x-large": 24, "xx-large": 32,
    "xxx-large": 48,
  ]
  private static let widths: [String: Double] = [
    "ultra-condensed": 50, "extra-condensed": 62.5, "condensed": 75, "semi-condensed": 87.5, "semi-expanded": 112.5,
    "expanded": 125, "extra-expanded": 150, "ultra-expanded": 200,
  ]

  var font: Lettering.Font
  let size: Double
  let letterSpacing: Double
  let wordSpacing: Double
  let hasSmallCaps: Bool

  init(of span: SVGElement) {
    let size = span.fontSize
    self.size = size
    letterSpacing = CSS.number(span.inherited("letter-spacing"), whole: size, em: size) ?? 0
    wordSpacing = CSS.number(span.inherited("word-spacing"), whole: size, em: size) ?? 0
    hasSmallCaps = CSS.words(span.inherited("font-variant") ?? "").contains("small-caps")

    let families = CSS.split(span.inherited("font-family") ?? "", at: ",").map(CSS.unquoted)
      // On Linux, this one is often a font of dingbats.
      .map { $0 == "fantasy" ? "sans-serif" : $0 }
    font = Lettering.Font(families: families.isEmpty ? Self.defaultFamilies : families)
    font.weight = Self.weight(of: span)
    font.isItalic = Self.isItalic(span.inherited("font-style") ?? "")
    font.width = span.inherited("font-stretch").flatMap { Self.widths[$0] ?? CSS.number($0, whole: 100) } ?? 100
    font.variations = Dictionary(Self.settings(span.inherited("font-variation-settings"))) { $1 }
    font.features = Self.settings(span.inherited("font-feature-settings")).map { "\($0)=\(Int(saturating: $1))" }
    if span.inherited("font-kerning") == "none" { font.features.append("kern=0") }
    // A ligature would hold its letters together among spaced ones.
    let isSpaced = letterSpacing != 0 || ["textLength", "rotate"].contains { span.inherited($0) != nil }
    if isSpaced || span.inherited("font-variant-ligatures") == "none" { font.features += ["liga=0", "clig=0"] }
  }

  /// How much of a line comes before the point that it is aligned to.
  static func shareBefore(alignment: String?) -> Double {
    alignment == "middle" || alignment == "center" ? 0.5 : alignment == "end" || alignment == "right" ? 1 : 0
  }

  static func isItalic(_ style: String) -> Bool { style == "italic" || style.hasPrefix("oblique") }

  /// The properties that `font: italic bold 20px/1.2 Inter` sets.
  static func longhands(ofFont value: String) -> [(String, String)] {
    let words = CSS.words(value)
    let index = words.firstIndex { word in
      let size = word.prefix { $0 != "/" }
      return sizes[String(size)] != nil || Double(size) == nil && CSS.number(String(size)) != nil
    }
    guard let index else { return [] }
    let rest = CSS.split(words[index...].joined(separator: " "), at: " /")
    let hasLineHeight = words[index...].prefix(2).contains { $0.contains("/") }
    let before = words[..<index]
    return [
      ("font-style", before.first(where: isItalic) ?? "normal"),
      ("font-variant", before.first { $0 == "small-caps" } ?? "normal"),
      ("font-weight", before.first { $0.hasPrefix("bold") || $0 == "lighter" || Double($0) != nil } ?? "normal"),
      ("font-stretch", before.first { widths[$0] != nil } ?? "normal"),
      ("font-size", rest[0]), ("font-family", rest.dropFirst(hasLineHeight ? 2 : 1).joined(separator: " ")),
    ]
  }

  private static func weight(of element: SVGElement?) -> Int {
    guard let element else { return 400 }
    let given = element["font-weight"] ?? ""
    if let own = ["normal": 400, "bold": 700][given] ?? Double(given) { return Int(own.clamped(to: 1...1000)) }
    let outer = weight(of: element.parent)
    if given == "bolder" { return outer < 350 ? 400 : outer < 550 ? 700 : 900 }
    return given == "lighter" ? (outer < 550 ? 100 : outer < 750 ? 400 : 700) : outer
  }

  /// As in `"smcp", "liga" off, "wght" 650`.
  private static func settings(_ list: String?) -> [(tag: String, value: Double)] {
    CSS.split(list ?? "", at: ",").filter { $0 != "normal" }.map(CSS.words).map { words in
      (CSS.unquoted(words[0]), words.last == "off" ? 0 : CSS.number(words.last) ?? 1)
    }
  }
}

extension SVGElement {
  var fontSize: Double {
    let outer = parent?.fontSize ?? 16
    guard let given = self["font-size"] else { return outer }
    let named = TextStyle.sizes[given] ?? ["larger": outer * 1.2, "smaller": outer / 1.2][given]
    return named ?? CSS.number(given, whole: outer, em: outer) ?? outer
  }
}
