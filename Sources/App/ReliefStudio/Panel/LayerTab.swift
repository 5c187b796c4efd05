import ReliefGraphics
import ReliefImage
import ReliefScene
import ReliefSystem
import ReliefUI
import ReliefWindow

/// What the selected layer is, how large and where.
struct LayerTab: View {
  let editor: Editor
  let fonts: FontList
  let controls: ControlState

  var body: some View {
    let node = editor.node
    switch node.kind {
    case .text(let text, _):
      PanelSection {
        let field = Field(text: text, kind: .prose, placeholder: "Your words") { .edit(.text($0)) }
        controls.field(.text, field, help: "The words. Shift+Enter starts a new line", width: Theme.contentWidth)
          .padding(.top, 2)
      }
    case .image(let path, let mask): artwork(path, mask: mask)
    case .rectangle, .ellipse: plate(node)
    default: EmptyView()
    }
    if node.firstText != nil { TypeSection(editor: editor, fonts: fonts, controls: controls) }
    placement(of: node)
  }

  private func artwork(_ path: String, mask: ImageMask) -> some View {
    let masks: [Choice<ImageMask>] = [
      Choice(.auto, "Auto", "Cuts away only white or cream paper"),
      Choice(.alpha, "Whole", "The shape is whatever is not transparent, paper included"),
      Choice(.luminance, "Contrast", "The shape is whatever stands out from the colour of the border"),
    ]
    return PanelSection(title: Files.name(of: path).abridged(to: 38)) {
      controls.button(
        .replace, "Replace the artwork…", .choose(.replacement(editor.selection)),
        help: "Puts another file in its place, and keeps its style"
      )
      .padding(.bottom, 4)
      controls.segments(.mask, "Shape from", masks, Binding(mask, edit: { .kind(.image(path: path, mask: $0)) }))
    }
  }

  private func plate(_ node: SceneNode) -> some View {
    let size = node.frame ?? editor.selectionBounds.size.diagonal
    let shapes = [
      Choice(false, "Rounded", "A rectangle with round corners"), Choice(true, "Oval", "A circle or an ellipse"),
    ]
    let rounded = node.kind == .ellipse ? .rectangle(cornerRadius: (0.225 * size.min()).rounded()) : node.kind
    return PanelSection(title: "Backing") {
      controls.segments(
        .shape, "Shape", shapes, Binding(node.kind == .ellipse, edit: { .kind($0 ? .ellipse : rounded) }))
      if case .rectangle(let radius) = node.kind {
        let corners = Binding(radius, edit: { .kind(.rectangle(cornerRadius: $0)) })
        controls.slider(
          .corners, "Corners", Number(of: corners, range: 0...max(size.min() / 2, 1), limits: 0...1e5),
          help: "The radius of the corners")
      }
      controls.pair(
        .sides, "WH", Binding(size, edit: { .resize(to: $0) }), range: 1...Double(Limits.pictureSide),
        help: ("Its width", "Its height")
      )
      .labeled("Sides")
    }
  }

  private func placement(of node: SceneNode) -> some View {
    let opacity = Number(percentOf: Binding(node.opacity.base, edit: Edit.opacity))
    return PanelSection(title: "Place") {
      if node.text == nil {
        controls.slider(
          .size, "Size", size(of: node), help: "The longer side, in points. Or drag a corner in the picture")
      }
      controls.pair(
        .position, "XY", Binding(node.position, edit: Edit.move), range: -1e5...1e5,
        help: ("Points to the right. Or drag it in the picture", "Points down. Or drag it in the picture")
      )
      .labeled("Position")
      controls.slider(.opacity, "Opacity", opacity, help: "How much the layer hides what is behind it")
    }
  }

  private func size(of node: SceneNode) -> Number {
    let side = max((node.isGroup ? nil : node.frame)?.max() ?? editor.selectionBounds.size.diagonal.max(), 1)
    let scaling = Binding(side, edit: { .scale(by: $0 / side) })
    return Number(of: scaling, range: 8...max(1.2 * editor.canvas.max(), 100), limits: 1...1e5)
  }
}
