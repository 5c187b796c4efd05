import ReliefScene
import ReliefSystem
import ReliefUI
import ReliefWindow

/// The scene's nodes as the rows of a list, with the front of each pile first.
struct LayersView: View {
  private let editor: Editor
  private let controls: ControlState
  private let paths: [NodePath]
  private let selected: Int
  private let rows: Int

  init(_ editor: Editor, controls: ControlState, mostRows: Int) {
    var paths: [NodePath] = []
    func add(_ node: SceneNode, at path: NodePath) {
      paths.append(path)
      guard node.isGroup else { return }
      for index in node.isPile ? node.children.indices.reversed() : Array(node.children.indices) {
        add(node.children[index], at: path + [index])
      }
    }
    add(editor.document.content, at: [])
    self.editor = editor
    self.controls = controls
    self.paths = paths
    selected = paths.firstIndex(of: editor.path) ?? 0
    rows = min(paths.count, mostRows)
  }

  var height: Double { 92 + Double(rows) * Theme.rowHeight }

  var body: some View {
    VStack(spacing: 0) {
      ShadowComponent(direction: .upward, height: 7).opacity(0.4)
      VStack(spacing: 0) {
        heading.frame(height: 36)
        controls.list(.layers, count: paths.count, rows: rows, current: selected) { row(paths[$0]) }
        adders.padding(.top, 8)
      }
      .padding(.horizontal, Theme.margin)
    }
    .frame(height: height, alignment: .top)
  }

  private var heading: some View {
    let hasSiblings = editor.canDelete
    func button(_ item: ControlID.Part, _ title: String, _ edit: Edit?, help: String) -> some View {
      controls.button(.arrange.item(item), title, edit.map(Action.edit), help: help, style: .quiet, height: 24)
    }
    return HStack(spacing: 0) {
      Text("Layers").fontWeight(.semibold)
      Spacer()
      button(.up, "↑", hasSiblings ? .raise(editor.selection, by: 1) : nil, help: "Moves the layer up the list")
      button(.down, "↓", hasSiblings ? .raise(editor.selection, by: -1) : nil, help: "Moves the layer down the list")
      button(.duplicate, "Duplicate", .duplicate, help: "Copies the layer (Ctrl+D)")
      button(.delete, "Delete", hasSiblings ? .delete : nil, help: "Removes the layer (Delete)")
    }
    .padding(.trailing, -7)
  }

  private func row(_ path: NodePath) -> some View {
    let node = editor.document.content[path]
    let drag = Hotspot.Behavior.drag { drag, _ in
      .edit(.raise(node.id, by: Int(saturating: ((drag.start.y - drag.point.y) / Theme.rowHeight).rounded())))
    }
    let hotspot = Hotspot(
      id: .layers.item(node.id), help: "Click to select it, and drag to reorder it", behavior: drag,
      isCurrent: node.id == editor.selection
    ) { steps in
      .select(editor.document.content[paths[(selected + steps).clamped(to: 0...paths.count - 1)]].id)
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
      controls.button(.add.item(.text), "+ Text", .edit(.addText), help: "Adds a word under what is there (Ctrl+T)")
      controls.button(.add.item(.artwork), "+ Artwork", .choose(.newLayer), help: "Adds a logo or an icon from a file")
      controls.button(
        .add.item(.plate), "+ Backing", .edit(.addPlate), help: "Puts a rounded tile behind what is there")
    }
  }
}
