/// A node as SwiftUI would spell it: a view, and then its modifiers. The views on screen and exported Swift code are
/// both made from this, so they cannot disagree.
package struct ViewPlan: Sendable {
  package enum Modifier: Sendable {
    /// With the inherited parts filled in, since a SwiftUI font replaces the whole of the outer one.
    case font(SceneFont)
    /// Likewise: a style is one value, made of a fill and its shadows.
    case style(SceneFill, [SceneShadow])
    case textAlignment(SceneAlignment)
    case frame(width: Double?, height: Double?)
    case flexibleFrame(maxWidth: Double?, maxHeight: Double?)
    case padding(ScenePadding)
    case opacity(TiltNumber)
    case offset(TiltPoint)
    case rotation(SceneRotation)
  }

  package let kind: SceneNode.Kind
  package let children: [ViewPlan]
  /// A divider's height is that of its gradient, and not of a frame around it.
  package private(set) var dividerHeight: Double?
  package private(set) var modifiers: [Modifier] = []

  package init(_ node: SceneNode, inheriting outer: SceneStyle = SceneStyle()) {
    let style = outer.applying(node)
    kind = node.kind
    children = node.children.map { ViewPlan($0, inheriting: style) }

    var (width, height) = (node.width, node.height)
    if case .divider = kind, height != .infinity { (dividerHeight, height) = (height, nil) }
    if case .text(_, let alignment) = kind, alignment != .leading { modifiers.append(.textAlignment(alignment)) }
    if style.font != outer.font { modifiers.append(.font(style.font)) }
    if style.fill != outer.fill || style.shadows != outer.shadows {
      modifiers.append(.style(style.fill, style.shadows))
    }

    let (maxWidth, maxHeight) = (width.take(if: .infinity), height.take(if: .infinity))
    if width != nil || height != nil { modifiers.append(.frame(width: width, height: height)) }
    if maxWidth != nil || maxHeight != nil {
      modifiers.append(.flexibleFrame(maxWidth: maxWidth, maxHeight: maxHeight))
    }
    if node.padding != ScenePadding() { modifiers.append(.padding(node.padding)) }
    if node.opacity != 1 { modifiers.append(.opacity(node.opacity)) }
    if node.offset != .zero { modifiers.append(.offset(node.offset)) }
    modifiers += node.rotations.map(Modifier.rotation)
  }
}

extension Double? {
  /// Moves the value out if it is `wanted`.
  fileprivate mutating func take(if wanted: Double) -> Double? {
    self == wanted ? take() : nil
  }
}
