import ReliefUI

package struct ScenePadding: Equatable, Sendable {
  package var top: Double
  package var leading: Double
  package var bottom: Double
  package var trailing: Double

  package init(top: Double, leading: Double, bottom: Double, trailing: Double) {
    self.top = top
    self.leading = leading
    self.bottom = bottom
    self.trailing = trailing
  }

  package init(_ all: Double = 0) {
    self.init(top: all, leading: all, bottom: all, trailing: all)
  }

  fileprivate var isUniform: Bool { self == ScenePadding(top) }

  /// The fewest edges that say the same, by the names that scene files and SwiftUI share.
  fileprivate var edges: [String: Double] {
    let all =
      top == bottom && leading == trailing
      ? ["horizontal": leading, "vertical": top]
      : ["top": top, "leading": leading, "bottom": bottom, "trailing": trailing]
    return all.filter { $0.value != 0 }
  }

  fileprivate init(edges: [String: Double]) {
    let across = edges["horizontal"] ?? 0
    let down = edges["vertical"] ?? 0
    self.init(
      top: edges["top"] ?? down, leading: edges["leading"] ?? across, bottom: edges["bottom"] ?? down,
      trailing: edges["trailing"] ?? across)
  }

  fileprivate var swift: String {
    if isUniform { return top.swift }
    if edges.count == 1, let edge = edges.first { return ".\(edge.key), \(edge.value.swift)" }
    return
      "EdgeInsets(top: \(top.swift), leading: \(leading.swift), bottom: \(bottom.swift), trailing: \(trailing.swift))"
  }
}

extension Codec<ScenePadding> {
  fileprivate static let padding: Codec = Codec<Double>.number.map({ ScenePadding($0) }, back: { $0.top })
    .or(edges, for: .object) { !$0.isUniform }

  private static let edges: Codec = Codec<[String: Double]>.object(
    "padding", defaults: [:],
    ["top", "leading", "bottom", "trailing", "horizontal", "vertical"].map { (name: String) in
      Key(name, \.[name], .number)
    }
  ).map({ ScenePadding(edges: $0) }, back: { $0.edges })
}

extension Feature {
  static let padding: Feature = Feature(
    keys: [Key("padding", \.padding, .padding)],
    scale: { node, scale in node.padding = ScenePadding(edges: node.padding.edges.mapValues { scale($0) }) },
    viewModifiers: { node, _, _ in
      let edges = node.padding
      let insets = EdgeInsets(top: edges.top, leading: edges.leading, bottom: edges.bottom, trailing: edges.trailing)
      return edges == ScenePadding() ? [] : [Modifier(".padding(\(edges.swift))") { view, _ in view.padding(insets) }]
    })
}
