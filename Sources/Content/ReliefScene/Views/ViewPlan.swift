import ReliefMotion
import ReliefUI

/// A node as a view and its modifiers. What is drawn and exported Swift code are both made from this.
package struct ViewPlan {
  private let id: NodeID
  private var children: [ViewPlan]
  /// The first makes the node's own view.
  private var modifiers: [Modifier<AnyView>]

  /// - Parameters:
  ///   - node: With all that is inside it.
  ///   - page: What it is drawn on. Nil draws no keylines.
  ///   - outer: What it inherits.
  ///   - isMarked: Chooses the nodes that become regions, under their own ids.
  package init(
    _ node: SceneNode, on page: SceneColor?, inheriting outer: SceneStyle = SceneStyle(),
    marking isMarked: (SceneNode) -> Bool = { _ in false }
  ) {
    var node = node
    if node.fill == .current, let page { node.fill = .color(page.ink) }
    // Most nodes of a large scene only inherit their style, and working it out anew would be most of their cost.
    let hasStyle = node.sets(Feature.inherited)
    var inner = hasStyle ? outer.applying(node) : outer
    // An object's plate sets its artwork off, so that needs no keyline.
    if node.object != nil { inner.values.keyline = false }
    id = node.id
    children = node.children.map { ViewPlan($0, on: page, inheriting: inner, marking: isMarked) }
    modifiers = node.baseModifiers(on: inner.keyline && inner.fill == .original ? page : nil)
    if isMarked(node) { modifiers.append(Modifier("") { [id] view, _ in view.region(id) }) }
    for feature in hasStyle ? Feature.all : Feature.uninherited {
      modifiers += feature.viewModifiers(node, inner, outer)
    }
  }

  /// The lines of its expression in Swift.
  /// - Parameter views: Other code for the views of some nodes that have no children.
  package func swift(replacing views: [NodeID: String] = [:]) -> [String] {
    let code = [views[id] ?? modifiers[0].swift()] + modifiers.dropFirst().map { $0.swift() }
    let lines = code.flatMap { $0.split(separator: "\n").map(String.init) }
    let (head, tail) = (lines[0], Array(lines.dropFirst()))
    guard !children.isEmpty else { return [head.hasSuffix("{") ? head + "}" : head] + tail.indented }
    return [head] + children.flatMap { $0.swift(replacing: views) }.indented + ["}"] + tail
  }

  /// Each node's views are built only as it is resolved, and are freed while they are still in the processor's cache.
  fileprivate struct Posed: View {
    let plan: ViewPlan
    let pose: Pose

    var body: some View {
      plan.modifiers.reduce(AnyView(plan.children.map { Posed(plan: $0, pose: pose) })) { $1.apply($0, pose) }
    }
  }
}

extension SceneDocument {
  /// The scene as views. Keep the page for as long as the document is unchanged, since making it walks every node.
  package var page: Page { page(on: background) }

  /// The same, with a region around each of the chosen nodes.
  package func page(marking isMarked: (SceneNode) -> Bool) -> Page { page(on: background, marking: isMarked) }

  /// The same, for a picture that will be laid on a colour other than the background, or with its content changed.
  package func page(
    on color: SceneColor, marking isMarked: (SceneNode) -> Bool = { _ in false },
    through change: @escaping (AnyView) -> AnyView = { $0 }
  ) -> Page {
    let view = SceneView(
      plan: ViewPlan(content(on: color), on: color, marking: isMarked), followsTilt: content.followsTilt)
    var page = Page(size: size, background: background.color) { change(AnyView(view)) }
    page.wallpaper = wallpaper?.view
    return page
  }

  /// The content alone, without the size, the background and keylines.
  package var view: some View { view(of: content) }

  func view(of node: SceneNode) -> some View { SceneView(plan: ViewPlan(node, on: nil), followsTilt: node.followsTilt) }
}

private struct SceneView: View {
  @Motion var motion: MotionManager
  let plan: ViewPlan
  let followsTilt: Bool

  // Reading the motion is what switches the sensors on, so a still scene must not.
  var body: some View { ViewPlan.Posed(plan: plan, pose: followsTilt ? Pose(roll: motion.x, pitch: motion.y) : .rest) }
}

extension [String] {
  package var indented: [String] { map { $0.isEmpty ? $0 : "  " + $0 } }
}
