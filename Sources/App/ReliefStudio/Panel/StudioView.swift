import ReliefGraphics
import ReliefSystem
import ReliefUI
import ReliefWindow

/// All of the studio's controls, over the whole window.
struct StudioView: View {
  let panel: Panel
  let size: Size

  private var controls: Controls { panel.controls }

  var body: some View {
    HStack(alignment: .top, spacing: 0) {
      Color.clear.overlay(alignment: .top) { if let draft = panel.offeredDraft { offer(draft) } }
      if panel.isOpen { PanelView(panel: panel, height: size.height) }
    }
    .frame(width: size.width, height: size.height, alignment: .topTrailing)
    .overlay {
      if panel.isAskingToQuit {
        modal(QuitQuestion(panel: panel))
      } else if let chooser = panel.chooser, chooser.isInWindow {
        modal(ChooserView(panel: panel, chooser: chooser, room: size))
      }
    }
    .overlay(alignment: .topLeading) { if let helped = controls.helped { tooltip(helped) } }
    .font(Theme.font)
    .foregroundStyle(Theme.text)
  }

  private func modal(_ content: some View) -> some View {
    content.dialog().region(Hotspot(id: Controls.dialog))
  }

  private func offer(_ draft: Drafts.Draft) -> some View {
    HStack(spacing: 8) {
      Text("Your unsaved work on \(draft.name.abridged(to: 30)) was kept.").padding(.trailing, 6)
      controls.button("draft.later", "Not now", help: "It stays in the File tab", style: .quiet) {
        panel.offersDrafts = false
      }
      controls.button("draft.restore", "Restore (Enter)", help: "Opens it again", style: .prominent) {
        panel.restore(draft)
      }
      .frame(width: 116)
    }
    .padding(EdgeInsets(top: 10, leading: 16, bottom: 10, trailing: 10))
    .background(
      Color.white.shadow(.drop(color: .black.opacity(0.25), radius: 8, y: 3)), in: RoundedRectangle(cornerRadius: 12)
    )
    .region(Hotspot(id: "draft"))
    .padding(14)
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
