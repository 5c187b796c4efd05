/// What a node inherits. Each inherited key adds its property in its own file.
package struct SceneStyle: Equatable, Sendable {
  /// The inherited keys, as if one node had set them all.
  var values: SceneNode = SceneNode(.spacer)

  package init() {}

  /// The style inside `node`.
  package func applying(_ node: SceneNode) -> SceneStyle {
    var style = self
    style.values.take(Feature.inherited, from: node)
    return style
  }
}

extension SceneNode {
  /// Whether it sets any of these inherited keys.
  func sets(_ features: [Feature]) -> Bool { features.contains { $0.inheritance?.isSet(self) == true } }

  /// Takes those of these inherited keys that the other node sets.
  mutating func take(_ features: [Feature], from other: SceneNode) {
    for feature in features { feature.inheritance?.copy(other, &self) }
  }
}

extension SceneDocument {
  /// The style inside a node, whether it sets that itself or inherits it.
  package func style(at path: NodePath) -> SceneStyle {
    (0...path.count).reduce(SceneStyle()) { $0.applying(content[path.prefix($1)]) }
  }

  /// A node by itself and in the middle, with all that it inherits.
  package func isolating(_ path: NodePath) -> SceneDocument {
    var alone = SceneDocument(size: size, background: background, content: content[path])
    alone.content.offset = .zero
    alone.content.take(Feature.inherited, from: style(at: path).values)
    return alone
  }
}
