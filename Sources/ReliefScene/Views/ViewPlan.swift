import ReliefMotion
import ReliefUI

/// A node as a view and its modifiers. What is drawn and exported Swift code are both made from this.
package struct ViewPlan {
  private let children: [ViewPlan]
  /// The first makes the node's own view.
  private let modifiers: [Modifier<AnyView>]

  package init(_ node: SceneNode, inheriting outer: SceneStyle = SceneStyle()) {
    let inner = outer.applying(node)
    children = node.children.map { ViewPlan($0, inheriting: inner) }
    modifiers = node.baseModifiers + Feature.all.flatMap { $0.viewModifiers(node, inner, outer) }
  }

  /// The lines of its expression in Swift.
  package var swift: [String] {
    let head = modifiers[0].swift()
    let tail = modifiers.dropFirst().flatMap { $0.swift().split(separator: "\n").map(String.init) }
    guard !children.isEmpty else { return [head.hasSuffix("{") ? head + "}" : head] + tail.indented }
    return [head] + children.flatMap(\.swift).indented + ["}"] + tail
  }

  fileprivate func view(at pose: Pose) -> AnyView {
    modifiers.reduce(AnyView(children.map { $0.view(at: pose) })) { $1.apply($0, pose) }
  }
}

extension SceneDocument {
  /// The scene as views. Keep the page for as long as the document is unchanged, since making it walks every node.
  package var page: Page {
    let view = view
    return Page(size: size, background: background.color) { view }
  }

  /// The content alone, without the size and the background.
  package var view: some View { SceneView(plan: ViewPlan(content), followsTilt: content.followsTilt) }
}

private struct SceneView: View {
  @Motion var motion: MotionManager
  let plan: ViewPlan
  let followsTilt: Bool

  // Reading the motion is what switches the sensors on, so a still scene must not.
  var body: some View { plan.view(at: followsTilt ? Pose(roll: motion.x, pitch: motion.y) : .rest) }
}

extension [String] {
  package var indented: [String] { map { $0.isEmpty ? $0 : "  " + $0 } }
}
