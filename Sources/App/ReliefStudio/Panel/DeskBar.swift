import ReliefSystem
import ReliefUI
import ReliefWindow

/// The buttons above the canvas, which serve every tab.
struct DeskBar: View {
  let state: StudioState
  let controls: ControlState

  var body: some View {
    let names = state.editor.document.exports.compactMap(\.file).map { OutputFolder.shortened($0).printable }
    HStack(spacing: 5) {
      if state.canZoom {
        zoomer(.down, "−", state.viewport.zoomed(by: 1 / 1.5), help: "Zooms out (−)")
        zoomer(.up, "+", state.viewport.zoomed(by: 1.5), help: "Zooms in (+). Then drag, or use Ctrl and the arrows")
        zoomer(.fit, "Fit", Viewport(), help: "Shows the whole canvas")
      }
      Spacer()
      if !names.isEmpty {
        let title = names.count == 1 ? Files.name(of: names[0]).abridged(to: 22) : "\(names.count) files"
        controls.button(
          .again, "Export again: " + title, .exportAgain,
          help: "Updates \(names.joined(separator: ", ")) (Ctrl+Shift+E)", style: .prominent, height: 26
        )
        .fixedSize()
      }
    }
    .padding(.horizontal, Theme.margin)
    .padding(.top, 8)
  }

  private func zoomer(_ item: ControlID.Part, _ title: String, _ portion: Viewport, help: String) -> some View {
    controls.button(
      .desk.item(item), title, portion == state.viewport ? nil : .showPortion(portion), help: help, height: 24
    )
    .frame(width: 32)
  }
}
