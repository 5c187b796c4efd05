import ReliefScene
import ReliefSystem
import ReliefUI
import ReliefWindow

/// The buttons above the canvas, which serve every tab.
struct DeskBar: View {
  let state: StudioState
  let percentDone: Int?
  let controls: ControlState
  let isWide: Bool

  var body: some View {
    let names = state.editor.document.exports.compactMap(\.file).map { OutputFolder.shortened($0).printable }
    HStack(spacing: 5) {
      if state.canZoom {
        zoomer(.down, "−", state.viewport.zoomed(by: 1 / 1.5), help: "Zooms out (−)")
        zoomer(.up, "+", state.viewport.zoomed(by: 1.5), help: "Zooms in (+). Then drag, or use Ctrl and the arrows")
        zoomer(.fit, "Fit", Viewport(), help: "Shows the whole canvas")
      }
      if isWide, let size = state.editor.document.size {
        Note(text: "\(size.width.literal) × \(size.height.literal)").fixedSize().padding(.leading, 5)
      }
      Spacer()
      if state.current.isSample {
        offer(.artwork, "Use my logo…", .choose(.open), help: "Opens a logo in this look. Or drop one on the window")
      }
      if let words, state.controls.state.entry(in: .text) == nil {
        offer(.text, "Change the words", .typeIn(words), help: "Types over them. Or double-click them in the picture")
      }
      if let percentDone, state.tab != .export {
        offer(.cancel, "Exporting \(percentDone)%  ·  Cancel", .cancelExport, help: "Stops it (Esc)")
      } else if !names.isEmpty {
        let title = names.count == 1 ? Files.name(of: names[0]).abridged(to: 20) : "\(names.count) files"
        controls.button(
          .again, isWide ? "Export again: " + title : "Export again", .exportAgain,
          help: "Updates \(names.joined(separator: ", ")) (Ctrl+Shift+E)",
          style: state.tab == .export ? .plain : .prominent, height: 26
        )
        .fixedSize()
      }
    }
    .padding(.horizontal, Theme.margin)
    .padding(.top, 8)
  }

  /// The selected text, or else the first.
  private var words: NodeID? {
    let content = state.editor.node.firstText == nil ? state.editor.document.content : state.editor.node
    return state.current.isBuiltIn ? nil : content.firstText.map { content[$0].id }
  }

  private func offer(_ item: ControlID.Part, _ title: String, _ action: Action, help: String) -> some View {
    let style: ControlState.ButtonStyle = item == .artwork ? .prominent : .plain
    return controls.button(.desk.item(item), title, action, help: help, style: style, height: 26).fixedSize()
  }

  private func zoomer(_ item: ControlID.Part, _ title: String, _ portion: Viewport, help: String) -> some View {
    controls.button(
      .desk.item(item), title, portion == state.viewport ? nil : .showPortion(portion), help: help, height: 26
    )
    .frame(width: 32)
  }
}
