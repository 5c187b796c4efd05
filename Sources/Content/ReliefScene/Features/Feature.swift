import ReliefUI

/// A key that any node may have. Its file says all there is to know about it, so nothing else lists the keys.
struct Feature: Sendable {
  /// In the order that they are saved in and that their modifiers apply in.
  static let all: [Feature] = [
    .look, .font, .fill, .keyline, .shadows, .depth, .light, .parts, .frame, .object, .padding, .stacked, .opacity,
    .offset, .rotations,
  ]
  static let inherited: [Feature] = all.filter { $0.inheritance != nil }
  static let uninherited: [Feature] = all.filter { $0.inheritance == nil }
  /// Those that join the fill in the foreground style. A look replaces them all.
  static let effects: [Feature] = all.filter { $0.styleModifiers != nil }

  let keys: [Key<SceneNode>]
  var inheritance: Inheritance?
  /// Changes its lengths, if it has any.
  var scale: (@Sendable (inout SceneNode, Scale) -> Void)?
  /// Those of its numbers that may follow the tilt.
  var tiltNumbers: @Sendable (SceneNode) -> [TiltNumber] = { _ in [] }
  /// What it adds to the foreground style, after the fill.
  var styleModifiers: (@Sendable (SceneStyle) -> [Modifier<AnyShapeStyle>])?
  /// What it adds to the view of a node, given the styles inside and outside that node.
  var viewModifiers: @Sendable (SceneNode, _ inner: SceneStyle, _ outer: SceneStyle) -> [Modifier<AnyView>] = {
    _, _, _ in []
  }
}

/// How a key reaches the nodes inside the one that sets it.
struct Inheritance: Sendable {
  let isSet: @Sendable (SceneNode) -> Bool
  /// Copies what the first node sets over what the second has.
  let copy: @Sendable (SceneNode, inout SceneNode) -> Void
  let clear: @Sendable (inout SceneNode) -> Void

  /// A value replaces all of the inherited one, and nil inherits.
  static func whole<Value>(_ property: WritableKeyPath<SceneNode, Value?> & Sendable) -> Inheritance {
    Inheritance(
      isSet: { $0[keyPath: property] != nil },
      copy: { if let value = $0[keyPath: property] { $1[keyPath: property] = value } },
      clear: { $0[keyPath: property] = nil })
  }
}

extension SceneNode {
  /// Whether any number here or further in follows the tilt.
  package var followsTilt: Bool {
    contains { node in Feature.all.contains { $0.tiltNumbers(node).contains(where: \.followsTilt) } }
  }
}
