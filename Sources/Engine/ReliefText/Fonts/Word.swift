import ReliefGraphics

/// What is shaped in one go: a word, or the part of one that has a single face, script and direction.
struct Word: Hashable, Sendable {
  struct Style: Hashable, Sendable {
    var face: Face
    var script: String = "Latn"
    var isRightToLeft: Bool = false
    /// The layout units added after each letter.
    var tracking: Int = 0
    /// Whether it is sheared, to stand for an italic that is not installed.
    var isSlanted: Bool = false
    /// OpenType features, as HarfBuzz spells them.
    var features: [String] = []
  }

  /// Lengths in layout units, which are the same at any size.
  struct Metrics: Sendable {
    var advance: Int = 0
    /// From the font's ascent to its descent along the advance, grown to hold all ink. The baseline starts at zero.
    var box: Rect = .zero
    /// Whether the glyphs simply stand side by side, with no ink before the first or above the ascent.
    var isPlain: Bool = false
    /// The first character that is drawn as an empty box.
    var missing: Unicode.Scalar?
  }

  /// Layout units are whole numbers, so that sums are exact, and a line that fitted a width always fits it again.
  static let unitsPerEm: Int = 2048
  /// The most scalars in a word, which bounds the cost of drawing one. Only a heap of marks on one letter is cut.
  static let longest: Int = 96

  let text: String
  let style: Style

  init(_ text: Substring, style: Style) {
    let kept = text.utf8.count <= Self.longest ? String(text) : String(text.unicodeScalars.prefix(Self.longest))
    self.text = kept.composingAccents
    self.style = style
  }
}
