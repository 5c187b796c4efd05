import ReliefMotion
import ReliefUI

/// The indices of the children that lead from a scene's content to a node.
package typealias NodePath = [Int]

/// A node as a view and its modifiers. What is drawn and exported Swift code are both made from this.
package struct ViewPlan {
  private var children: [ViewPlan]
  /// The first makes the node's own view.
  private var modifiers: [Modifier<AnyView>]

  /// - Parameter isMarked: Chooses nodes by their paths. Each becomes a region with its path as its id.
  package init(_ node: SceneNode, marking isMarked: (NodePath) -> Bool = { _ in false }) {
    var path: NodePath = []
    self.init(node, inheriting: SceneStyle(), at: &path, marking: isMarked)
  }

  private init(
    _ node: SceneNode, inheriting outer: SceneStyle, at path: inout NodePath, marking isMarked: (NodePath) -> Bool
  ) {
    // Most nodes of a large scene only inherit their style, and working it out anew would be most of their cost.
    let hasStyle = node.hasStyle
    let inner = hasStyle ? outer.applying(node) : outer
    children = node.children.indices.map { index in
      path.append(index)
      defer { path.removeLast() }
      return ViewPlan(node.children[index], inheriting: inner, at: &path, marking: isMarked)
    }
    modifiers = node.baseModifiers
    if isMarked(path) { modifiers.append(Modifier("") { [path] view, _ in view.region(path) }) }
    for feature in hasStyle ? Feature.all : Feature.uninherited {
      modifiers += feature.viewModifiers(node, inner, outer)
    }
  }

  /// The lines of its expression in Swift.
  package var swift: [String] {
    let head = modifiers[0].swift()
    let tail = modifiers.dropFirst().flatMap { $0.swift().split(separator: "\n").map(String.init) }
    guard !children.isEmpty else { return [head.hasSuffix("{") ? head + "}" : head] + tail.indented }
    return [head] + children.flatMap(\.swift).indented + ["}"] + tail
  }

  /// Marks the frame of each node that has effects.
  fileprivate mutating func markFrames(of node: SceneNode) {
    if node.hasEffects { modifiers.append(Modifier("") { view, _ in view.region(0) }) }
    for index in children.indices { children[index].markFrames(of: node.children[index]) }
  }

  fileprivate func view(at pose: Pose) -> AnyView {
    modifiers.reduce(AnyView(children.map { $0.view(at: pose) })) { $1.apply($0, pose) }
  }
}

extension SceneDocument {
  /// The scene as views. Keep the page for as long as the document is unchanged, since making it walks every node.
  package var page: Page { page { _ in false } }

  /// The same, with a region around each of the chosen nodes.
  package func page(marking isMarked: (NodePath) -> Bool) -> Page {
    let view = SceneView(plan: ViewPlan(content, marking: isMarked), followsTilt: content.followsTilt)
    return Page(size: size, background: background.color) { view }
  }

  /// The layout alone: each node's effects are replaced by a region, which has the frame that they apply to.
  package var pageWithoutEffects: Page {
    var plan = ViewPlan(content.withoutEffects)
    plan.markFrames(of: content)
    return Page(size: size) { plan.view(at: .rest) }
  }

  /// The content alone, without the size and the background.
  package var view: some View { SceneView(plan: ViewPlan(content), followsTilt: content.followsTilt) }
}

extension SceneNode {
  /// Whether it is faded, moved or turned, none of which affects layout.
  package var hasEffects: Bool { opacity != 1 || offset != .zero || !rotations.isEmpty }

  fileprivate var withoutEffects: SceneNode {
    var plain = self
    plain.opacity = 1
    plain.offset = .zero
    plain.rotations = []
    plain.children = children.map(\.withoutEffects)
    return plain
  }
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
