import ReliefSystem

/// The scene files that the program carries, in the order of their keys.
package enum BuiltInScene: String, CaseIterable, Sendable {
  case showcase, still, inner, emboss, stack, peek, dividers, sections, card

  package var summary: String {
    switch self {
    case .showcase: "Every effect on one page"
    case .still: "The glyph, with its inner shadow centred"
    case .inner: "An inner shadow that follows the tilt"
    case .emboss: "An inner and a drop shadow that follow the tilt"
    case .stack: "One style shared by a text and the glyph"
    case .peek: "Perspective that looks behind the edge of the cut"
    case .dividers: "An upward and a downward gradient divider"
    case .sections: "Sections of text that reflow and scroll"
    case .card: "A dark card with parallax layers and a glare"
    }
  }

  package func document() throws(ReliefError) -> SceneDocument {
    try SceneDocument(parsing: Array((Assets.text("scenes/\(self).json") ?? "").utf8), file: rawValue)
  }
}
