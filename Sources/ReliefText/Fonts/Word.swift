/// What is shaped in one go: a word, or the part of one that has a single face, script and direction.
///
/// SDL2_ttf tells nothing of single glyphs once they are shaped, so words are what Relief measures, places and draws.
struct Word: Hashable, Sendable {
  struct Style: Hashable, Sendable {
    var face: Face
    var script: Script
    var isRightToLeft: Bool
  }

  /// Lengths in layout units, which are the same at any size.
  struct Metrics: Sendable {
    var advance: Int = 0
    /// The ink reaches no further than this beyond either end of the advance.
    var overhang: Int = 0
    /// The ink reaches no further than this above the baseline, and `descent` below it.
    var ascent: Int = 0
    var descent: Int = 0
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
