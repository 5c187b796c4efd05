import ReliefGraphics
import ReliefScene
import ReliefSystem
import ReliefUI
import ReliefWindow

/// All that can be tuned in the selected layer's look.
struct LookTab: View {
  let editor: Editor
  let part: PickedPart?
  let parts: [ScenePart.Listed]
  let controls: ControlState

  var body: some View {
    let node = editor.node
    let style = editor.style
    // Sliders cover what suits a layer of this size.
    let reach = node.isTypeset ? style.font.size ?? SceneFont.defaultSize : node.frame?.min() ?? editor.canvas.min()
    let length = (0.3 * reach).rounded().clamped(to: 10...Limits.shadowRadius)
    let object = editor.objectPath.map { editor.document.content[$0] }
    if let object { MaterialSection(node: object, variant: editor.variant, controls: controls) }
    if editor.hasParts { PartSection(parts: parts, picked: part, edits: node.parts, controls: controls) }
    if part == nil { FillSection(fill: style.fill, hasArtwork: node.contains(where: \.isImage), controls: controls) }
    DepthSection(style: style, pieces: object?.object?.pieces, size: max(reach, 1), controls: controls)
    if object == nil {
      ShadowSections(shadows: Binding(style.shadows, edit: Edit.shadows), length: length, controls: controls)
    }
    tilt
  }

  private var tilt: some View {
    let rotations = Binding(editor.document.content[editor.turningPath].rotations, edit: Edit.rotations)
    // Much more of both would swing a corner past the viewer, where no picture is large enough for it.
    let turn = Number(of: rotations.turn, range: -35...35, unit: "°")
    let perspective = Number(of: rotations.perspective, range: 0...1.2, step: 0.05)
    return PanelSection(title: editor.turningPath == editor.path ? "Tilt" : "Tilt, of the whole group") {
      controls.slider(.rotation, "Rotation", turn, help: "How far it turns when the pointer is at the edge")
      controls.slider(
        .perspective, "Perspective", perspective, help: "How near the viewer is. At 0, the far side is no smaller")
    }
  }
}
