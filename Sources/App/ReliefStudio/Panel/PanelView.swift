import ReliefUI
import ReliefWindow

/// A header with the tabs and a footer with the layers, which stay, and between them the tab's rows, which scroll.
struct PanelView: View {
  private static let headerHeight: Double = 88

  let state: StudioState
  let live: PanelLayout.Conditions
  let height: Double

  private var controls: ControlState { state.controls.state }

  var body: some View {
    let layers = state.showsLayers ? LayersView(state.editor, controls: controls, mostRows: height < 720 ? 3 : 5) : nil
    let footerHeight = state.tab == .export ? ExportFooter.height : layers?.height ?? 0
    controls.scrollView(.opening, height: height - Self.headerHeight - footerHeight, length: controls.rowsHeight) {
      VStack(spacing: 0) { rows }.fixedSize(horizontal: false, vertical: true).region(Hotspot(id: .rows))
    }
    .padding(.top, Self.headerHeight)
    .padding(.bottom, footerHeight)
    .overlay(alignment: .top) { header }
    .overlay(alignment: .bottom) {
      VStack(spacing: 0) {
        layers
        if state.tab == .export { ExportFooter(state: state, percentDone: live.percentDone, controls: controls) }
      }
      .background(.white).region(Hotspot(id: .footer))
    }
    .frame(width: Theme.panelWidth)
    .background(Color.white.shadow(.drop(color: .black.opacity(0.16), radius: 7)))
  }

  @ViewBuilder private var rows: some View {
    switch state.tab {
    case .file: FileTab(state: state, controls: controls)
    case .layer: LayerTab(editor: state.editor, fonts: state.fonts, controls: controls)
    case .look: LookTab(editor: state.editor, part: state.part, parts: state.parts, controls: controls)
    case .canvas:
      CanvasTab(editor: state.editor, pose: live.pose, isLocked: state.lockedPose != nil, controls: controls)
    case .export: ExportTab(state: state, controls: controls)
    }
  }

  private var header: some View {
    let tabs: [Choice<StudioState.Tab>] = [
      Choice(.file, "File", "New, open, save as, unsaved and recent work, and the examples"),
      Choice(
        .layer, state.editor.node.kindName, "What the selected layer is: its words or file, its size and its place"),
      Choice(.look, "Look", "Tunes the selected layer's look: its colour, depth, light and shadows"),
      Choice(.canvas, "Canvas", "The picture's size, background and pose"),
      Choice(.export, "Export", "Makes the file for a site, an animated GIF, a video, an icon or a 3D print"),
    ]
    let document = state.current
    let title = document.source?.isArtwork == false && !document.isBuiltIn ? document.scene.title : nil
    return VStack(spacing: 8) {
      HStack(spacing: 2) {
        Text((title ?? document.name.filter { $0 != "\"" }).abridged(to: 16)).font(.system(size: 14, weight: .semibold))
          .fixedSize()
          .frame(minWidth: 0, maxWidth: .infinity, alignment: .leading)
        button(.undo, "Undo", document.history.canUndo ? .undo : nil, help: "Takes back the last change (Ctrl+Z)")
        button(.redo, "Redo", document.history.canRedo ? .redo : nil, help: "Makes it again (Ctrl+Y)")
        controls.button(
          .history.item(.save), "Save", .save, help: "Saves it, to work on it another day (Ctrl+S)",
          style: document.isUnsaved ? .prominent : .plain, height: 26
        )
        .frame(width: 54).padding(.leading, 6)
      }
      controls.segments(.tab, tabs, current: state.tab, height: 30, pick: Action.showTab)
    }
    .padding(.horizontal, Theme.margin)
    .frame(height: Self.headerHeight)
    .background(.white)
    .region(Hotspot(id: .header))
  }

  private func button(_ item: ControlID.Part, _ title: String, _ action: Action?, help: String) -> some View {
    controls.button(.history.item(item), title, action, help: help, style: .quiet, height: 26)
  }
}
