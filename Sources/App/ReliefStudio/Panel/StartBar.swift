import ReliefUI
import ReliefWindow

/// The ways to begin, under the first screen.
struct StartBar: View {
  static let height: Double = 84

  /// Of the document that was last open.
  let lastName: String?
  let controls: ControlState
  let width: Double

  var body: some View {
    HStack(spacing: 14) {
      button(.new, "Type a word", .new(nil), help: "Shows your word in every look (Ctrl+N)", style: .prominent)
      button(
        .open, "Open or drop a logo", .choose(.open), help: "An SVG, a PDF or a picture (Ctrl+O)", style: .prominent)
      if let lastName {
        button(
          .last, "Reopen " + lastName.abridged(to: 20), .showOwn, help: "What you last had open (0)", style: .plain)
      }
    }
    .padding(.horizontal, Theme.margin)
    .frame(width: width, height: Self.height)
    .background(alignment: .top) { ShadowComponent(direction: .downward, height: 9).opacity(0.5) }
    .background(Theme.hovered)
  }

  private func button(
    _ item: ControlID.Part, _ title: String, _ action: Action, help: String, style: ControlState.ButtonStyle
  ) -> some View {
    controls.button(.start.item(item), title, action, help: help, style: style, height: 48).frame(maxWidth: 270)
  }
}
