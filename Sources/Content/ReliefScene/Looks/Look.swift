import ReliefGraphics
import ReliefImage
import ReliefSystem

/// A style that suits any artwork, since it is scaled to the artwork's size and strokes.
package enum Look: String, CaseIterable, Sendable {
  case carved, raised, chisel, letterpress, gold
  /// The shadows and rotation of the built-in scene of the same name.
  case inner, emboss, peek

  package var hasDepth: Bool { ![.inner, .emboss, .peek].contains(self) }

  /// The look that a node was given, as far as that shows through its tuning.
  package init?(of node: SceneNode) {
    if let depth = node.depth, depth.height != 0 {
      let cut: Look = depth.profile == .flat ? .chisel : node.shadows?.isEmpty == false ? .letterpress : .carved
      self = depth.height < 0 ? cut : depth.material == .metal ? .gold : .raised
    } else if let kinds = node.shadows?.map(\.kind), kinds.contains(.inner) {
      self = kinds.contains(.drop) ? .emboss : node.rotations.isEmpty ? .inner : .peek
    } else {
      return nil
    }
  }

  /// Replaces a node's shadows, depth, light and rotations, and its fill unless the user has chosen one.
  package func apply(to node: inout SceneNode) throws(ReliefError) {
    try apply(to: &node, in: SceneDocument(content: node))
  }

  /// - Returns: The node's ink, as laid out in `document`.
  @discardableResult
  fileprivate func apply(to node: inout SceneNode, in document: SceneDocument) throws(ReliefError) -> InkSummary {
    let palette = node.palette
    var bare = document
    bare.content.rotations = []
    let ink = try bare.inkSummary(countingColors: hasDepth && palette != nil && palette?.soleColor == nil)

    if hasDepth || node.depth != nil, Self.isReplaceable(node.fill) || self == .gold { node.fill = fill(for: palette) }
    node.depth = depth(for: ink)
    node.light = hasDepth ? light : nil
    node.shadows = hasDepth ? shadows(beside: ink) : flatShadows(for: ink)
    node.rotations = rotations
    return ink
  }

  private var rotations: [SceneRotation] {
    guard hasDepth else { return self == .peek ? SceneRotation.followingTilt(degrees: 20) : [] }
    var rotations = SceneRotation.followingTilt(degrees: self == .carved || self == .raised ? 14 : 10)
    for index in rotations.indices { rotations[index].perspective = 0.4 }
    return rotations
  }

  private func flatShadows(for ink: InkSummary) -> [SceneShadow] {
    // The built-in lengths suit a shape of 600 points, unless its strokes are so thin that the shadows drown them.
    let bySize = ink.length / 600
    let scale = (ink.stroke / (self == .peek ? 85 : 125)).clamped(to: bySize / 20...bySize)
    let radius = min(Self.rounded(10 * scale), Limits.shadowRadius)
    let offset = TiltPoint(travel: self == .peek ? -Self.rounded(20 * scale) : Self.rounded(50 * scale))
    let inner = SceneShadow(.inner, color: .black, radius: radius, offset: offset)
    let drop = SceneShadow(.drop, color: SceneColor(.black, opacity: 0.2), radius: radius, offset: offset)
    return self == .emboss ? [inner, drop] : [inner]
  }

  /// To a tenth of a point, which reads well in a scene file.
  static func rounded(_ length: Double) -> Double {
    max((length * 10).rounded(), 1) / 10
  }
}

extension SceneNode {
  fileprivate var palette: Palette? {
    guard case .image(let path, let mask) = kind else { return nil }
    return (try? Artwork.load(path, mask: mask))?.palette
  }
}

extension SceneDocument {
  /// Gives the outermost node a look, and refits the size. A look with depth also trims a lone node's empty margins.
  package mutating func apply(_ look: Look) throws(ReliefError) {
    let trims = hasRigidContent && content.children.isEmpty
    if trims && (look.hasDepth || content.depth != nil) { content.padding = ScenePadding() }
    let ink = try look.apply(to: &content, in: self)
    if trims && look.hasDepth, let margins = ink.margins {
      content.padding = ScenePadding(
        top: -margins.min.y, leading: -margins.min.x, bottom: -margins.max.y, trailing: -margins.max.x)
    }
    try refit()
  }
}
