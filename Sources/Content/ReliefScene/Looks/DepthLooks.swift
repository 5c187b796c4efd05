import ReliefImage
import ReliefSystem

// The figures of the looks with depth. Each was tuned by eye on contact sheets, on light and dark pages.
extension Look {
  static let usualFill: SceneFill = .gradient(SceneColor(.blue))
  private static let stone: SceneFill = .color(SceneColor(base: .hex(0xC2B8_A3FF)))
  private static let printersInk: SceneFill = .color(SceneColor(base: .hex(0xD948_3BFF)))
  private static let goldLeaf: SceneFill = .color(SceneColor(base: .hex(0xE6B4_42FF)))

  /// Whether a fill is one that a look chose.
  static func isReplaceable(_ fill: SceneFill?) -> Bool {
    [nil, .original, .color(.black), usualFill, stone, printersInk, goldLeaf].contains(fill)
  }

  /// - Parameter palette: Nil for text and shapes.
  func fill(for palette: Palette?) -> SceneFill {
    let hasOwnColor = palette?.isPlainBlack == false
    return switch self {
    case .carved, .raised: hasOwnColor ? .original : Self.usualFill
    case .chisel: Self.stone
    case .letterpress: hasOwnColor ? .original : Self.printersInk
    case .gold: Self.goldLeaf
    case .inner, .emboss, .peek: palette != nil && palette?.soleColor == nil ? .original : Self.usualFill
    }
  }

  func depth(for ink: InkSummary) -> SceneDepth? {
    let stroke = max(ink.hasCells ? (2 * ink.cellStroke + ink.stroke) / 3 : ink.stroke, ink.length / 200)
    /// A share of the stroke, up to a share of the whole.
    func length(_ ofStroke: Double, upTo ofWhole: Double) -> Double {
      min(Self.rounded(min(ofStroke * stroke, ofWhole * ink.length)), Limits.depth)
    }
    var depth: SceneDepth
    switch self {
    case .carved:
      depth = SceneDepth(height: -length(0.62, upTo: 0.08), bevel: length(0.06, upTo: 0.006), profile: .round)
    case .raised:
      depth = SceneDepth(
        height: length(0.48, upTo: 0.05), bevel: length(0.44, upTo: 0.046), profile: .round, material: .gloss)
    case .chisel: depth = SceneDepth(height: -length(1.2, upTo: 0.055), bevel: length(1.2, upTo: 0.055))
    case .letterpress:
      depth = SceneDepth(height: -length(0.24, upTo: 0.028), bevel: length(0.12, upTo: 0.012), profile: .round)
    case .gold:
      depth = SceneDepth(
        height: length(0.3, upTo: 0.03), bevel: length(0.36, upTo: 0.036), profile: .round, material: .metal)
    case .inner, .emboss, .peek: return nil
    }
    if ink.hasCells { depth.edges = .colors }
    return depth
  }

  /// It follows the pointer, but never sinks below the horizontal. A low light brings out a shallow cut.
  var light: SceneLight {
    let lowness = self == .chisel || self == .letterpress ? 1.4 : 1
    let direction = TiltPoint(
      x: TiltNumber(base: -0.5 * lowness, roll: 0.75), y: TiltNumber(base: -0.75 * lowness, pitch: 0.4))
    return SceneLight(direction: direction, softness: self == .chisel ? 0.15 : 0.3)
  }

  /// The paper's lower lip catches the light, which is what shows of letterpress on a dark or tinted page.
  func shadows(beside ink: InkSummary) -> [SceneShadow] {
    guard self == .letterpress, let depth = depth(for: ink) else { return [] }
    let length = Self.rounded(-0.2 * depth.height)
    let offset = TiltPoint(x: TiltNumber(base: length / 2, roll: -length / 2), y: TiltNumber(base: length))
    return [SceneShadow(.drop, color: SceneColor(.white, opacity: 0.28), radius: length / 2, offset: offset)]
  }
}
