import ReliefGraphics
import ReliefImage
import ReliefScene
import ReliefSystem
import ReliefUI
import ReliefWindow

/// What the selected layer is, how large and where.
struct LayerTab: View {
  static let textField: String = "text"

  let panel: Panel

  private var controls: Controls { panel.controls }
  private var editor: Editor { panel.editor }

  var body: some View {
    switch editor.node.kind {
    case .text(let text, _):
      PanelSection {
        let field = Field(text: text, kind: .prose, placeholder: "Your words", set: editor.setText)
        controls.field(
          Self.textField, field, help: "The words. Shift+Enter starts a new line", width: Theme.contentWidth
        )
        .padding(.top, 2)
      }
    case .image(let path, let mask): artwork(path, mask: mask)
    case .rectangle, .ellipse: plate
    default: EmptyView()
    }
    if editor.node.firstText != nil { TypeSection(panel: panel) }
    placement
  }

  private func artwork(_ path: String, mask: ImageMask) -> some View {
    let masks: [Choice<ImageMask>] = [
      Choice(.auto, "Auto", "Finds the shape by itself"),
      Choice(.alpha, "Alpha", "The shape is whatever is not transparent, which keeps a photograph whole"),
      Choice(.luminance, "Contrast", "The shape is whatever stands out from the colour of the border"),
    ]
    return PanelSection(title: Files.name(of: path).abridged(to: 38)) {
      controls.button("replace", "Replace the artwork…", help: "Puts another file in its place, and keeps its style") {
        panel.chooseFile(.artwork) { panel.workspace.loadArtwork($0, then: editor.replaceArtwork) }
      }
      .padding(.bottom, 4)
      controls.segments("mask", masks, current: mask) { mask in
        panel.edit { editor throws(ReliefError) in
          _ = try Artwork.load(path, mask: mask)
          editor.node.kind = .image(path: path, mask: mask)
        }
      }
      .labeled("Shape from")
    }
  }

  private var plate: some View {
    let size = editor.node.frame ?? editor.selectionBounds.size.diagonal
    let shapes = [
      Choice(false, "Rounded", "A rectangle with round corners"), Choice(true, "Oval", "A circle or an ellipse"),
    ]
    func side(_ axis: Int) -> Number {
      Number(value: size[axis], range: 1...Double(Limits.pictureSide)) {
        var changed = size
        changed[axis] = $0
        editor.resizeSelection(to: changed)
      }
    }
    return PanelSection(title: "Plate") {
      controls.segments("shape", shapes, current: editor.node.kind == .ellipse) { isOval in
        guard isOval != (editor.node.kind == .ellipse) else { return }
        editor.node.kind = isOval ? .ellipse : .rectangle(cornerRadius: (0.225 * size.min()).rounded())
      }
      .labeled("Shape")
      if case .rectangle(let radius) = editor.node.kind {
        let corners = Number(value: radius, range: 0...max(size.min() / 2, 1), limits: 0...1e5) {
          editor.node.kind = .rectangle(cornerRadius: $0)
        }
        controls.slider("corners", "Corners", corners, help: "The radius of the corners")
      }
      controls.pair("sides", "WH", side(0), side(1), help: ("The plate's width", "The plate's height")).labeled("Sides")
    }
  }

  private var placement: some View {
    func coordinate(_ axis: Int) -> Number {
      Number(value: editor.node.position[axis], range: -1e5...1e5) {
        var position = editor.node.position
        position[axis] = $0
        editor.moveSelection(to: position)
      }
    }
    let opacity = Number(value: 100 * editor.node.opacity.base, range: 0...100, unit: "%") {
      editor.node.opacity.base = $0 / 100
    }
    return PanelSection(title: "Place") {
      if editor.node.text == nil {
        controls.slider("size", "Size", size, help: "The longer side, in points. Or drag a corner in the picture")
      }
      controls.pair(
        "position", "XY", coordinate(0), coordinate(1),
        help: ("Points to the right. Or drag it in the picture", "Points down. Or drag it in the picture")
      )
      .labeled("Offset")
      controls.slider("opacity", "Opacity", opacity, help: "How much the layer hides what is behind it")
    }
  }

  private var size: Number {
    func side() -> Double {
      max((editor.node.isGroup ? nil : editor.node.frame)?.max() ?? editor.selectionBounds.size.diagonal.max(), 1)
    }
    return Number(value: side(), range: 8...max(1.2 * editor.canvas.max(), 100), limits: 1...1e5) {
      editor.scaleSelection(by: $0 / side())
    }
  }
}
