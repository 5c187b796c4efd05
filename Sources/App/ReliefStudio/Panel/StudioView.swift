import ReliefGraphics
import ReliefSystem
import ReliefUI
import ReliefWindow

/// All of the studio's controls, over the whole window.
struct StudioView: View {
  let state: StudioState
  let live: PanelLayout.Conditions
  /// Where a scene with no file would be saved.
  let folder: OutputFolder
  let size: Size

  private var controls: ControlState { state.controls.state }

  var body: some View {
    HStack(alignment: .top, spacing: 0) {
      // The keyboard comes to the looks first.
      if state.isPanelOpen { Gallery(state: state, controls: controls, window: size) }
      VStack(spacing: 0) {
        if state.isPanelOpen {
          DeskBar(state: state, percentDone: live.percentDone, controls: controls, isWide: size.width >= 1200)
        }
        Color.clear.overlay(alignment: .top) { state.banner?.view(controls) }
        if state.showsStart { StartBar(state: state, controls: controls, width: size.width) }
      }
      .frame(minWidth: 0, maxWidth: .infinity)
      if state.isPanelOpen { PanelView(state: state, live: live, height: size.height) }
    }
    .frame(width: size.width, height: size.height, alignment: .topTrailing)
    .overlay {
      if state.quitting == .asking {
        modal(QuitQuestion(document: state.current, more: state.unsaved.count - 1, folder: folder, controls: controls))
      } else if let chooser = state.chooser, chooser.place == .window {
        modal(ChooserView(chooser: chooser, controls: controls, room: size))
      }
    }
    .overlay(alignment: .topLeading) { if controls.showsHelp { state.controls[controls.hover].map(tooltip) } }
    .font(Theme.font)
    .foregroundStyle(Theme.text)
  }

  private func modal(_ content: some View) -> some View {
    content.dialog().region(Hotspot(id: .dialog))
  }

  /// Under the control, or over one that is near the foot of the window.
  private func tooltip(_ helped: Controls.Placed) -> some View {
    let width = 264.0
    let isAbove = helped.frame.max.y > size.height - 90
    let left = min(helped.frame.center.x - width / 2, size.width - width - 6)
    let isAtEdge = left < helped.frame.center.x - width / 2 - 60
    return Text(helped.hotspot.help ?? "").font(.system(size: 12)).foregroundStyle(.white)
      .padding(.horizontal, 10)
      .padding(.vertical, 6)
      .background(
        Color(levels: [44, 44, 48]).shadow(.drop(color: .black.opacity(0.2), radius: 4, y: 2)), in: Theme.corner
      )
      .frame(
        width: width, height: 100,
        alignment: Alignment(horizontal: isAtEdge ? .trailing : .center, vertical: isAbove ? .bottom : .top)
      )
      .padding(.leading, max(left, 0))
      .padding(.top, isAbove ? helped.frame.min.y - 106 : helped.frame.max.y + 6)
  }
}
