import ReliefInput
import ReliefUI
import ReliefWindow

/// A header with the tabs and a footer with the layers, which stay, and between them the tab's rows, which scroll.
struct PanelView: View {
  static let header: String = "header"
  private static let headerHeight: Double = 88

  let panel: Panel
  let height: Double

  private var controls: Controls { panel.controls }

  var body: some View {
    // The rows are laid out behind an empty opening, so that the header and the footer cover what scrolls past it.
    Color.clear.region(Hotspot(id: Controls.opening, action: .scroll(controls.scroll(by:))))
      .overlay(alignment: .top) { rows }
      .overlay(alignment: .topTrailing) { scrollbar }
      .padding(.top, Self.headerHeight)
      .padding(.bottom, footerHeight)
      .overlay(alignment: .top) { header }
      .overlay(alignment: .bottom) {
        if panel.showsLayers {
          LayersView(panel: panel, rows: layerRows).frame(height: footerHeight, alignment: .top).background(.white)
            .region(Hotspot(id: "footer"))
        }
      }
      .frame(width: Theme.panelWidth)
      .background(Color.white.shadow(.drop(color: .black.opacity(0.16), radius: 7)))
  }

  private var layerRows: Int { min(max(panel.layers.rows(of: panel.editor).count, 1), height < 720 ? 3 : 5) }
  private var footerHeight: Double { panel.showsLayers ? LayersView.height(rows: layerRows) : 0 }

  private var rows: some View {
    VStack(spacing: 0) {
      switch panel.tab {
      case .file: FileTab(panel: panel)
      case .layer: LayerTab(panel: panel)
      case .look: LookTab(panel: panel)
      case .canvas: CanvasTab(panel: panel)
      case .export: ExportTab(panel: panel)
      }
    }
    .fixedSize(horizontal: false, vertical: true)
    .region(Hotspot(id: Controls.rows, action: .scroll(controls.scroll(by:))))
    .padding(.top, -controls.scroll)
    .frame(minHeight: 0, maxHeight: .infinity, alignment: .top)
  }

  @ViewBuilder private var scrollbar: some View {
    if let bar = controls.scrollbar {
      let drag = Hotspot.Action.drag { [start = controls.scroll] drag in
        let ratio = (controls[Controls.opening]?.frame.size.height ?? 0) / bar.length
        controls.scroll(by: start + (drag.point.y - drag.start.y) * ratio - controls.scroll)
      }
      Capsule().fill(.black.opacity(0.25)).padding(4).frame(width: 13, height: bar.length)
        .region(Hotspot(id: "scrollbar", action: drag)).padding(.top, bar.top)
    }
  }

  private var header: some View {
    let tabs: [Choice<Panel.Tab>] = [
      Choice(.file, "File", "New, open, save as, recent files and the built-in scenes"),
      Choice(
        .layer, panel.editor.node.kindName, "What the selected layer is: its words or file, its size and its place"),
      Choice(.look, "Look", "The selected layer's look, colour, depth, light and shadows"),
      Choice(.canvas, "Canvas", "The picture's size, background and pose"),
      Choice(.export, "Export", "Makes a picture, a loop, a live web page or code"),
    ]
    let isEdited = panel.workspace.current?.isEdited == true
    let hasFile = panel.workspace.current?.saving == .inPlace
    return VStack(spacing: 8) {
      HStack(spacing: 2) {
        Text((panel.workspace.current?.name ?? "").filter { $0 != "\"" }.abridged(to: 16)).font(
          .system(size: 14, weight: .semibold)
        )
        .fixedSize()
        .frame(minWidth: 0, maxWidth: .infinity, alignment: .leading)
        button("Undo", .undo, help: "Takes back the last change (Ctrl+Z)", isEnabled: panel.editor.canUndo)
        button("Redo", .redo, help: "Makes it again (Ctrl+Y)", isEnabled: panel.editor.canRedo)
        controls.button(
          "history.save", hasFile ? "Save" : "Save…",
          help: hasFile ? "Saves the scene in its file (Ctrl+S)" : "Saves the scene under a name. Ctrl+S does not ask",
          style: isEdited ? .prominent : .plain, height: 26
        ) {
          panel.perform(hasFile ? .save : .saveAs)
        }
        .frame(width: 54).padding(.leading, 6)
      }
      controls.segments("tab", tabs, current: panel.tab, height: 30) { panel.tab = $0 }
    }
    .padding(.horizontal, Theme.margin)
    .frame(height: Self.headerHeight)
    .background(.white)
    .region(Hotspot(id: Self.header))
  }

  private func button(_ title: String, _ command: Command, help: String, isEnabled: Bool) -> some View {
    controls.button("history.\(command)", title, help: help, style: .quiet, isEnabled: isEnabled, height: 26) {
      panel.perform(command)
    }
  }
}
