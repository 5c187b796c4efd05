import ReliefSystem

/// How a scene is exported, so that it gives the same file tomorrow. What is nil is left to the format.
package struct SceneExport: Equatable, Sendable {
  /// What a loop does.
  package enum Motion: String, CaseIterable, Sendable {
    case sway, sweep, spin, reveal

    package var title: String { rawValue.prefix(1).uppercased() + rawValue.dropFirst() }

    package var summary: String {
      switch self {
      case .sway: "It tilts round in a circle"
      case .sweep: "A light crosses it, and it rests"
      case .spin: "It makes one whole turn"
      case .reveal: "It appears on an empty page, and plays once"
      }
    }
  }

  /// What a web element's pose follows.
  package enum Track: String, CaseIterable, Sendable {
    case element, page, scroll
  }

  /// The name of one of the export formats.
  package var format: String?
  /// The file's name, without a folder.
  package var name: String?
  /// Where it was written, for one that a scene remembers.
  package var file: String?
  /// In pixels. The shape is the canvas's.
  package var width: Double?
  /// The length of a loop.
  package var seconds: Double?
  package var motion: Motion?
  /// How far a loop tilts, in radians.
  package var sway: Double?
  /// The most bytes that a loop may have.
  package var budget: Int?
  /// The page that the scene is meant for. Formats without full transparency are laid on it.
  package var matte: SceneColor?
  /// The name of the web element. Nil names it after its file.
  package var tag: String?
  /// Whether the web element sways while nothing tilts it.
  package var idle: Bool = false
  package var track: Track = .element
  /// The longer side of a mesh.
  package var millimetres: Double?

  package static let mostRemembered: Int = 64
  package static let secondsLimits: ClosedRange<Double> = 0.1...60
  package static let swayLimits: ClosedRange<Double> = 0.01...2
  package static let budgetLimits: ClosedRange<Double> = 1...Limits.magnitude
  package static let millimetreLimits: ClosedRange<Double> = 5...1_000
  package static let defaultMillimetres: Double = 60

  package init() {}

  /// "My Logo" gives "relief-my-logo".
  package static func tag(for name: String) -> String {
    "relief-" + (words(in: name).isEmpty ? "scene" : words(in: name).joined(separator: "-"))
  }

  /// Throws unless a browser takes it as the name of a custom element.
  package static func checked(tag: String) throws(ReliefError) -> String {
    let taken = /annotation-xml|color-profile|missing-glyph|font-face(-src|-uri|-format|-name)?/
    guard tag.contains(/^[a-z].*-/), tag.wholeMatch(of: taken) == nil, words(in: tag).joined(separator: "-") == tag
    else {
      throw ReliefError(
        "\(tag.quotedBriefly) cannot be the name of an element",
        fix: "Join words in small letters with hyphens, as in \(Self.tag(for: String(tag.prefix(40)))).")
    }
    return tag
  }

  /// HTML allows the letters of any script from "À" on.
  private static func words(in name: String) -> [String] {
    let kinds: Set<Unicode.GeneralCategory> = [.lowercaseLetter, .otherLetter, .modifierLetter, .decimalNumber]
    return name.lowercased().unicodeScalars.split {
      !kinds.contains($0.properties.generalCategory) || (0x80..<0xC0).contains($0.value)
        || (0x2000..<0x2070).contains($0.value)
    }.map(String.init)
  }
}

extension Codec<SceneExport> {
  static let export: Codec = .object(
    "an export", defaults: SceneExport(),
    [
      Key("format", \.format, .name, about: "The one that the studio offers first."),
      Key("name", \.name, .string, about: "What the studio calls the file."),
      Key("file", \.file, .name, about: "Where it was written."),
      Key("width", \.width, .positive, about: "In pixels."),
      Key("seconds", \.seconds, .number(in: SceneExport.secondsLimits), about: "The length of a loop."),
      Key("motion", \.motion, .choice("motion"), about: "What a loop does."),
      Key("sway", \.sway, .number(in: SceneExport.swayLimits), about: "How far a loop tilts, in radians."),
      Key("budget", \.budget, bytes, about: "The most bytes that a loop may have."),
      Key("matte", \.matte, .color, about: "The page that a format without full transparency is laid on."),
      Key("tag", \.tag, tag, about: "The name of the web element."),
      Key("idle", \.idle, .flag, about: "Whether the web element sways while nothing tilts it."),
      Key("track", \.track, .choice("track"), about: "What the web element's pose follows."),
      Key("millimetres", \.millimetres, .number(in: SceneExport.millimetreLimits), about: "The longer side of a mesh."),
    ])

  private static let tag: Codec<String> = Codec<String>.string.checking(["pattern": "^[a-z].*-"])
    .map({ text throws(ReliefError) in try SceneExport.checked(tag: text) }, back: { $0 })

  private static let bytes: Codec<Int> = Codec<Double>.number(in: SceneExport.budgetLimits).map(
    { Int($0) }, back: { Double($0) })
}
