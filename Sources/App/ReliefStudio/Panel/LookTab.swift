import ReliefGraphics
import ReliefScene
import ReliefSystem
import ReliefUI
import ReliefWindow

/// The selected layer's look, and all that can be tuned in it.
struct LookTab: View {
  let panel: Panel

  private var controls: Controls { panel.controls }
  private var editor: Editor { panel.editor }

  var body: some View {
    let style = editor.style
    // Sliders cover what suits a layer of this size.
    let reach =
      editor.node.isTypeset ? style.font.size ?? SceneFont.defaultSize : editor.node.frame?.min() ?? editor.canvas.min()
    let length = (0.3 * reach).rounded().clamped(to: 10...Limits.shadowRadius)
    looks
    FillSection(panel: panel, fill: style.fill)
    DepthSection(panel: panel, depth: style.depth ?? SceneDepth(), light: style.light ?? SceneLight(), length: length)
    ShadowSections(panel: panel, shadows: style.shadows, length: length)
    tilt
  }

  private var looks: some View {
    let sample = sample
    let choices = Look.allCases.map { Choice($0, $0.rawValue.capitalizedFirst, $0.summary) }
    let current = editor.currentLook
    return PanelSection {
      ForEach([choices.prefix(4), choices.suffix(4)]) { row in
        HStack(spacing: 8) {
          ForEach(row) { choice in
            let hotspot = controls.hotspot("look", choice, among: choices, current: current) { look in
              panel.edit { editor throws(ReliefError) in try editor.choose(look) }
            }
            panel.thumbnails.tile(
              .layer(sample, choice.value), choice.title, size: Size(width: 66, height: 56), hotspot: hotspot, in: panel
            )
          }
        }
        .padding(.top, 3)
      }
    }
  }

  /// The selection's first layer with no look, and of a text only as much as a thumbnail can show.
  private var sample: SceneDocument {
    let first = editor.node.firstPath { $0.isDrawn && !$0.isPlate } ?? editor.node.firstPath(where: \.isDrawn)
    var sample = editor.document.isolating(editor.selection + (first ?? []))
    let layer = sample.content
    sample.size = Page.defaultSize
    sample.content = SceneNode(layer.kind)
    sample.content.fill = layer.fill
    sample.content.frame = layer.isTypeset ? nil : layer.frame ?? Point(400, 400)
    sample.content.text = layer.text.map { String($0.drop(while: \.isWhitespace).prefix(2)) }
    sample.content.font = SceneFont(family: layer.font.family, size: 400, weight: layer.font.weight)
    sample.content.font.italic = layer.font.italic
    return sample
  }

  private var tilt: some View {
    let path = editor.turningPath
    let node = editor.document.content[path]
    // Much more of both would swing a corner past the viewer, where no picture is large enough for it.
    let turn = Number(value: node.turn, range: -35...35, unit: "°") { editor.document.content[path].turn = $0 }
    let perspective = Number(value: node.perspective, range: 0...1.2, step: 0.05) {
      editor.document.content[path].perspective = $0
    }
    return PanelSection(title: path == editor.selection ? "Tilt" : "Tilt, of the whole group") {
      controls.slider("rotation", "Rotation", turn, help: "How far it turns when the pointer is at the edge")
      controls.slider(
        "perspective", "Perspective", perspective, help: "How near the viewer is. At 0, the far side is no smaller")
    }
  }
}
