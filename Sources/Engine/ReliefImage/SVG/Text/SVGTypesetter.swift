import ReliefGraphics
import ReliefSystem
import ReliefText

/// Turns the text of an SVG file into outlines. librsvg knows little of SVG's layout, and no embedded font.
struct SVGTypesetter {
  private static let mostCharacters: Int = 50_000

  private var lettering: Lettering = Lettering()
  /// For each font that is not installed, and in whose place another was used.
  private(set) var warnings: [ReliefError] = []
  /// By their families in lower case, until each is first used.
  private var rules: [String: [FontFaceRule]]
  /// What each list of families comes to, and why not to what it should.
  private var resolved: [[String]: (families: [String], failure: ReliefError?)] = [:]
  private var failures: [String: ReliefError] = [:]
  private var localNames: [String: [String]] = [:]
  private let drawnFaces: [SVGElement]
  private var count: Int = 0

  init(for root: SVGElement, fonts: [FontFaceRule]) {
    drawnFaces = root.elements.filter { $0.name == "font-face" }
    rules = Dictionary(grouping: fonts) { $0.family.lowercased() }
  }

  /// Leaves any element alone that is not text.
  mutating func outline(_ text: SVGElement) {
    do throws(ReliefError) {
      if text.name == "flowRoot" { try text.becomeLines(with: &self) }
      guard text.name == "text" else { return }
      count += text.wholeText.count { !$0.isWhitespace }
      guard count <= Self.mostCharacters else {
        throw ReliefError("it has over 50,000 characters of text", fix: "Export a PNG.")
      }
      try TextLayout(of: text, typesetter: &self).draw(in: text)
    } catch {
      text.standIn(for: Undrawable(error))
    }
  }

  /// The letters of a line, from left to right.
  mutating func letters(of characters: some Collection<TextCharacter>, isRightToLeft: Bool) throws(ReliefError)
    -> [Lettering.Letter]
  {
    if let own = drawnFaces.letters(of: characters) { return own }
    let text = characters.map { character in
      let (font, failure) = resolve(character.style.font)
      if let failure { character.node.undrawables = [Undrawable(failure)] }
      return (character.character, font)
    }
    return try lettering.letters(of: text, isRightToLeft: isRightToLeft)
  }

  /// How far a font's line reaches above and below the baseline, in ems.
  mutating func extent(of font: Lettering.Font) throws(ReliefError) -> (ascent: Double, descent: Double) {
    try lettering.extent(of: resolve(font).font)
  }

  mutating func xHeight(of font: Lettering.Font) throws(ReliefError) -> Double {
    let outline = try lettering.letters(of: [("x", resolve(font).font)]).first?.outline ?? Path()
    return -outline.mapPoints { $0 * 1000 }.bounds.min.y / 1000
  }

  mutating func hasSmallCaps(_ font: Lettering.Font) throws(ReliefError) -> Bool {
    let plain = resolve(font).font
    var small = plain
    small.features.append("smcp")
    return try lettering.letters(of: [("a", small)]).first?.outline
      != lettering.letters(of: [("a", plain)]).first?.outline
  }

  private mutating func resolve(_ font: Lettering.Font) -> (font: Lettering.Font, failure: ReliefError?) {
    let answer = resolved[font.families] ?? lookUp(font.families)
    resolved[font.families] = answer
    var font = font
    font.families = answer.families
    return (font, answer.failure)
  }

  /// Opens the embedded fonts among these, and notes a first choice that is nowhere to be had.
  private mutating func lookUp(_ families: [String]) -> (families: [String], failure: ReliefError?) {
    for family in families { embed(family: family.lowercased()) }
    let names: [[String]] = families.map { [$0] + localNames[$0.lowercased(), default: []] }
    let choices: [[String]] = names.map { $0.filter(lettering.has) }
    let first = families[0]
    // Where the file names a second font that is here, its author has allowed for that.
    let warning = ReliefError(
      "its font \"\(first.prefix(80))\" is not installed, so its text is set in another",
      fix: "Install that font, or export the file with its text as outlines.")
    let isDrawn = drawnFaces.contains { CSS.unquoted($0["font-family"] ?? "") == first }
    let isStoodIn =
      choices[0].isEmpty && !isDrawn
      && choices.joined().allSatisfy { FontCatalog.genericFamilies.contains($0.lowercased()) }
    if isStoodIn && families != TextStyle.defaultFamilies && !warnings.contains(warning) { warnings.append(warning) }
    return (Array(names.joined()), choices[0].isEmpty ? failures[first.lowercased()] : nil)
  }

  private mutating func embed(family: String) {
    for rule in rules.removeValue(forKey: family) ?? [] {
      localNames[family, default: []] += rule.localNames
      let isOpen = rule.files.contains {
        lettering.embed($0, as: family, weights: rule.weights, isItalic: rule.isItalic)
      }
      guard !isOpen, let cause = rule.files.isEmpty ? rule.failure?.cause : "that file is damaged" else { continue }
      failures[family] = ReliefError(
        "its font \"\(rule.family.prefix(80))\" cannot be opened, as \(cause)",
        fix: "Install or embed that font, or export the file with its text as outlines.")
    }
  }
}
