import ReliefGraphics
import ReliefImage
import ReliefMotion
import ReliefUI

extension SceneDocument {
  /// The scene as views. Keep the page for as long as the document is unchanged, since making it walks every node.
  package var page: Page {
    let view = view
    return Page(size: size, background: background.color) { view }
  }

  /// The content alone, without the size and the background.
  package var view: some View {
    SceneView(plan: ViewPlan(content), followsTilt: content.followsTilt)
  }
}

private struct SceneView: View {
  @Motion private var motion: MotionManager
  let plan: ViewPlan
  let followsTilt: Bool

  init(plan: ViewPlan, followsTilt: Bool) {
    self.plan = plan
    self.followsTilt = followsTilt
  }

  // Reading the motion is what switches the sensors on, so a still scene must not.
  var body: some View { plan.view(at: followsTilt ? Pose(roll: motion.x, pitch: motion.y) : .rest) }
}

extension ViewPlan {
  fileprivate func view(at pose: Pose) -> AnyView {
    var view = bareView(around: AnyView(children.map { $0.view(at: pose) }))
    for modifier in modifiers { view = modifier.applied(to: view, at: pose) }
    return view
  }

  private func bareView(around content: AnyView) -> AnyView {
    switch kind {
    case .text(let text, _): return AnyView(Text(verbatim: text))
    case .symbol(let name): return AnyView(Image(systemName: name))
    case .image(let path, let mask): return AnyView(Image(path: path, mask: mask).resizable().scaledToFit())
    case .rectangle(let radius): return AnyView(RoundedRectangle(cornerRadius: radius))
    case .ellipse: return AnyView(Ellipse())
    case .vstack(let stack):
      return AnyView(VStack(alignment: stack.alignment.horizontal, spacing: stack.spacing) { content })
    case .hstack(let stack):
      return AnyView(HStack(alignment: stack.alignment.vertical, spacing: stack.spacing) { content })
    case .zstack(let alignment):
      let alignment = Alignment(horizontal: alignment.horizontal, vertical: alignment.vertical)
      return AnyView(ZStack(alignment: alignment) { content })
    case .spacer: return AnyView(Spacer())
    case .divider(let direction):
      let direction: ShadowDirection = direction == .upward ? .upward : .downward
      return AnyView(
        dividerHeight.map { ShadowComponent(direction: direction, height: $0) } ?? ShadowComponent(direction: direction)
      )
    case .section(let dividers, let stack):
      let position: ShadowPosition = dividers == .top ? .top : dividers == .bottom ? .bottom : .all
      let alignment = stack.alignment.horizontal
      return AnyView(
        ShadowContainerView(shadowPosition: position, alignment: alignment, spacing: stack.spacing) { content })
    }
  }
}

extension ViewPlan.Modifier {
  fileprivate func applied(to view: AnyView, at pose: Pose) -> AnyView {
    switch self {
    case .font(let font): AnyView(view.font(font.font))
    case .style(let fill, let shadows):
      AnyView(view.foregroundStyle(shadows.reduce(fill.style(at: pose)) { $0.shadow($1.style(at: pose)) }))
    case .textAlignment(let alignment): AnyView(view.multilineTextAlignment(alignment.horizontal))
    case .frame(let width, let height): AnyView(view.frame(width: width, height: height))
    case .flexibleFrame(let width, let height): AnyView(view.frame(maxWidth: width, maxHeight: height))
    case .padding(let edges):
      AnyView(
        view.padding(EdgeInsets(top: edges.top, leading: edges.leading, bottom: edges.bottom, trailing: edges.trailing))
      )
    case .opacity(let opacity): AnyView(view.opacity(opacity.value(at: pose)))
    case .offset(let step): AnyView(view.offset(x: step.x.value(at: pose), y: step.y.value(at: pose)))
    case .rotation(let turn):
      AnyView(
        view.rotation3DEffect(
          .degrees(turn.degrees.value(at: pose)), axis: (turn.axis.x, turn.axis.y, turn.axis.z),
          anchor: UnitPoint(x: turn.anchor.x, y: turn.anchor.y), anchorZ: turn.anchorZ, perspective: turn.perspective))
    }
  }
}
