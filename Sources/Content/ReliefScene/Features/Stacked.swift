import ReliefUI

extension Feature {
  static let stacked: Feature = Feature(
    keys: [Key("stacked", \.isStacked, .flag, about: "Whether what is inside stands on, and shades, the rest of it.")],
    viewModifiers: { node, style, _ in
      if node.isStacked { return [Modifier(".stacked()") { view, _ in view.stacked() }] }
      guard node.children.isEmpty, style.depth != nil else { return [] }
      return [Modifier("") { [id = node.id] view, _ in view.solidID(id.name) }]
    })
}
