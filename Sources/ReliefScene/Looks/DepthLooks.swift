import ReliefImage
import ReliefSystem

// The figures of the looks with depth. Each was tuned by eye on contact sheets, on light and dark pages.
extension Look {
  static let usualFill: SceneFill = .gradient(SceneColor(.blue))
  private static let stone: SceneFill = .color(SceneColor(base: .hex(0xB9B2_A4FF)))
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
    let stroke = max(ink.hasCells ? ink.cellStroke : ink.stroke, ink.length / 200)
    /// A share of the stroke, up to a share of the whole.
    func length(_ ofStroke: Double, upTo ofWhole: Double) -> Double {
      min(Self.rounded(min(ofStroke * stroke, ofWhole * ink.length)), Limits.depth)
    }
    var depth: SceneDepth
    switch self {
    case .carved:
      depth = SceneDepth(height: -length(0.5, upTo: 0.065), bevel: length(0.07, upTo: 0.007), profile: .round)
    case .raised:
      depth = SceneDepth(
        height: length(0.45, upTo: 0.04), bevel: length(0.36, upTo: 0.032), profile: .round, material: .gloss)
    case .chisel: depth = SceneDepth(height: -length(1.1, upTo: 0.11), bevel: length(1.1, upTo: 0.11))
    case .letterpress:
      depth = SceneDepth(height: -length(0.17, upTo: 0.016), bevel: length(0.06, upTo: 0.005), profile: .round)
    case .gold:
      depth = SceneDepth(
        height: length(0.36, upTo: 0.032), bevel: length(0.4, upTo: 0.034), profile: .round, material: .metal)
    case .inner, .emboss, .peek: return nil
    }
    if ink.hasCells { depth.edges = .colors }
    return depth
  }

  /// It follows the pointer, but never sinks below the horizontal.
  var light: SceneLight {
    let direction = TiltPoint(x: TiltNumber(base: -0.4, roll: 0.75), y: TiltNumber(base: -0.75, pitch: 0.4))
    return SceneLight(direction: direction, softness: self == .chisel ? 0.15 : 0.3)
  }

  /// Paper is drawn into a letterpress impression: its upper lip turns from the light, and its lower one catches it.
  func shadows(beside ink: InkSummary) -> [SceneShadow] {
    guard self == .letterpress, let depth = depth(for: ink) else { return [] }
    func lip(_ color: SceneColor, towardsLight share: Double) -> SceneShadow {
      func length(_ part: Double) -> Double { (part * share * -depth.height * 100).rounded() / 100 }
      let (x, y) = (light.direction.x, light.direction.y)
      let offset = TiltPoint(
        x: TiltNumber(base: length(x.base), roll: length(x.roll)),
        y: TiltNumber(base: length(y.base), pitch: length(y.pitch)))
      return SceneShadow(.drop, color: color, radius: Self.rounded(-0.3 * depth.height), offset: offset)
    }
    return [
      lip(SceneColor(.black, opacity: 0.3), towardsLight: 0.45),
      lip(SceneColor(.white, opacity: 0.3), towardsLight: -0.45),
    ]
  }
}
