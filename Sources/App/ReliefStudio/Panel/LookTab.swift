import ReliefGraphics
import ReliefScene
import ReliefSystem
import ReliefUI
import ReliefWindow

/// The selected layer's look, and all that can be tuned in it.
struct LookTab: View {
  let editor: Editor
  let thumbnails: [Thumbnail: Image]
  let controls: ControlState

  var body: some View {
    let node = editor.node
    let style = editor.style
    // Sliders cover what suits a layer of this size.
    let reach = node.isTypeset ? style.font.size ?? SceneFont.defaultSize : node.frame?.min() ?? editor.canvas.min()
    let length = (0.3 * reach).rounded().clamped(to: 10...Limits.shadowRadius)
    looks(current: style.look)
    FillSection(fill: style.fill, hasArtwork: node.contains(where: \.isImage), controls: controls)
    DepthSection(style: style, length: length, controls: controls)
    ShadowSections(shadows: Binding(style.shadows, edit: Edit.shadows), length: length, controls: controls)
    tilt
  }

  private func looks(current: Look?) -> some View {
    let choices = Look.allCases.map { Choice($0, $0.title, $0.summary) }
    return PanelSection {
      TileGrid(items: choices, columns: 4, spacing: 8) { choice in
        let hotspot = Hotspot(.look, choice, current: current) { .edit(.look($0)) }
        return controls.tile(hotspot, choice.title, picture: thumbnails[.look(choice.value)], size: Thumbnail.lookSize)
      }
    }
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
