/// What a node inherits. Each inherited key adds its property in its own file.
package struct SceneStyle: Equatable, Sendable {
  /// The inherited keys, as if one node had set them all.
  var values: SceneNode = SceneNode(.spacer)

  package init() {
    values.fill = fill
    values.shadows = shadows
  }

  /// The style inside `node`.
  package func applying(_ node: SceneNode) -> SceneStyle {
    var style = self
    for feature in Feature.inherited { feature.inherit(node, &style.values) }
    return style
  }
}

extension SceneNode {
  /// Whether it sets any inherited key.
  var hasStyle: Bool { fill != nil || shadows != nil || depth != nil || light != nil || font != SceneFont() }
}
