import ReliefUI

/// A key that any node may have: how it is saved, how it is inherited, and what it does to the node's view.
struct Feature: Sendable {
  /// In the order that they are saved in and that their modifiers apply in.
  static let all: [Feature] = inherited + uninherited
  static let inherited: [Feature] = [.font, .fill, .shadows, .depth, .light]
  static let uninherited: [Feature] = [.frame, .padding, .opacity, .offset, .rotations]

  let keys: [Key<SceneNode>]
  /// Copies what a node sets over what it inherited.
  var inherit: @Sendable (_ node: SceneNode, _ inherited: inout SceneNode) -> Void = { _, _ in }
  /// What the key adds to the foreground style, after the fill.
  var styleModifiers: @Sendable (SceneStyle) -> [Modifier<AnyShapeStyle>] = { _ in [] }
  /// What it adds to the view of a node, given the styles inside and outside that node.
  var viewModifiers: @Sendable (SceneNode, _ inner: SceneStyle, _ outer: SceneStyle) -> [Modifier<AnyView>] = {
    _, _, _ in []
  }
}
