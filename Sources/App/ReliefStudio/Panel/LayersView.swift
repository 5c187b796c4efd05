import ReliefScene
import ReliefSystem
import ReliefUI
import ReliefWindow

/// The scene's nodes as the rows of a list, with the front of each pile first.
final class LayerList {
  let window: ListWindow = ListWindow()
  private var made: (content: SceneNode, rows: [NodePath])?

  func rows(of editor: Editor) -> [NodePath] {
    let content = editor.document.content
    if let made, made.content.kind == content.kind, made.content.children == content.children { return made.rows }
    var rows: [NodePath] = []
    func add(_ node: SceneNode, at path: NodePath) {
      rows.append(path)
      for index in node.isPile ? node.children.indices.reversed() : Array(node.children.indices) {
        add(node.children[index], at: path + [index])
      }
    }
    add(content, at: [])
    made = (content, rows)
    return rows
  }
}

struct LayersView: View {
  let panel: Panel
  let rows: Int

  static func height(rows: Int) -> Double { 92 + Double(rows) * Theme.rowHeight }

  private var controls: Controls { panel.controls }
  private var editor: Editor { panel.editor }

  var body: some View {
    let paths = panel.layers.rows(of: editor)
    let _ = panel.layers.window.reveal(paths.firstIndex(of: editor.selection), rows: rows)
    VStack(spacing: 0) {
      ShadowComponent(direction: .upward, height: 7).opacity(0.4)
      VStack(spacing: 0) {
        heading.frame(height: 36)
        panel.layers.window.view("layers", count: paths.count, rows: rows) { row(paths[$0], number: $0) }
        adders.padding(.top, 8)
      }
      .padding(.horizontal, Theme.margin)
    }
  }

  private var heading: some View {
    let hasSiblings = editor.canDelete
    return HStack(spacing: 0) {
      Text("Layers").fontWeight(.semibold)
      Spacer()
      controls.button(
        "arrange.up", "↑", help: "Moves the layer up the list", style: .quiet, isEnabled: hasSiblings, height: 24
      ) {
        editor.raiseSelection(by: 1)
      }
      controls.button(
        "arrange.down", "↓", help: "Moves the layer down the list", style: .quiet, isEnabled: hasSiblings, height: 24
      ) {
        editor.raiseSelection(by: -1)
      }
      controls.button("arrange.duplicate", "Duplicate", help: "Copies the layer (Ctrl+D)", style: .quiet, height: 24) {
        panel.perform(.duplicateLayer)
      }
      controls.button(
        "arrange.delete", "Delete", help: "Removes the layer (Delete)", style: .quiet, isEnabled: hasSiblings,
        height: 24
      ) {
        panel.perform(.deleteLayer)
      }
    }
    .padding(.trailing, -7)
  }

  private func row(_ path: NodePath, number: Int) -> some View {
    let node = editor.document.content[path]
    let drag = Hotspot.Action.drag { drag in
      editor.select(path)
      let steps = Int(saturating: ((drag.start.y - drag.point.y) / Theme.rowHeight).rounded())
      if steps != 0 { editor.raiseSelection(by: steps) }
    }
    let hotspot = Hotspot(
      id: "layer.\(number)", help: "Click to select it, and drag to reorder it", action: drag,
      isCurrent: path == editor.selection
    ) { steps in
      let paths = panel.layers.rows(of: editor)
      let next = ((paths.firstIndex(of: editor.selection) ?? 0) + steps).clamped(to: 0...paths.count - 1)
      editor.select(paths[next])
      controls.focus = "layer.\(next)"
    }
    return controls.listRow(hotspot) {
      Group {
        if node.isDrawn {
          Swatch(fill: editor.document.style(at: path).fill)
        } else {
          RoundedRectangle(cornerRadius: 3).fill(.black.opacity(0.16))
        }
      }
      .frame(width: 12, height: 12)
      .padding(.leading, 12 * Double(min(path.count, 6)))
      Text(path.isEmpty && node.isGroup ? "Everything" : node.name.abridged(to: 26 - 2 * min(path.count, 6)))
        .fixedSize()
      Spacer()
      if node.name != node.kindName {
        Text(node.kindName).font(Theme.smallFont).foregroundStyle(Theme.quietText).fixedSize()
      }
    }
  }

  private var adders: some View {
    HStack(spacing: 8) {
      controls.button("add.text", "+ Text", help: "Adds a word or a line under what is there (Ctrl+T)") {
        panel.addText()
      }
      controls.button("add.artwork", "+ Artwork", help: "Adds a logo or an icon from an SVG, PNG, JPEG or WebP file") {
        panel.chooseFile(.artwork, use: panel.addArtwork)
      }
      controls.button("add.plate", "+ Plate", help: "Puts a rounded plate behind what is there") {
        panel.addLayer { editor throws(ReliefError) in try editor.addPlate() }
      }
    }
  }
}
