import ReliefScene
import ReliefSystem
import ReliefUI
import ReliefWindow

/// The ways to begin, under the first screen.
struct StartBar: View {
  static let height: Double = 84

  let state: StudioState
  let controls: ControlState
  let width: Double

  var body: some View {
    HStack(spacing: 12) {
      button(.new, "Type a word", .new(nil), help: "Shows your word in every look (Ctrl+N)")
      button(.open, "Open or drop a logo", .choose(.open), help: "An SVG, a PDF or a picture (Ctrl+O)")
      ForEach(Array(earlier.prefix(Int(saturating: (width - 490) / 170).clamped(to: 1...4)).enumerated())) {
        index, work in
        controls.button(
          .start.item(index), work.title.abridged(to: 18), note: work.look.map { "Reopen · " + $0.title } ?? "Reopen",
          work.action, help: "Opens " + work.name, height: 48
        )
        .frame(width: 158)
      }
    }
    .padding(.horizontal, Theme.margin)
    .frame(width: width, height: Self.height)
    .background(alignment: .top) { ShadowComponent(direction: .downward, height: 9).opacity(0.5) }
    .background(Theme.hovered)
  }

  /// What is still open, and then the recent files.
  private var earlier: [(title: String, look: Look?, name: String, action: Action)] {
    let own = [state.lastOwn].compactMap { $0 }
    // A logo gives way to a document that is made from it.
    let titles = state.recentFiles.filter { $0.look != nil }.map(\.title)
    let files = state.recentFiles.filter {
      $0.path != state.lastOwn?.source?.file && ($0.look != nil || !titles.contains(Files.stem(of: $0.path)))
    }
    return own.map { ($0.scene.title ?? $0.name, $0.scene.look, $0.name, .showOwn) }
      + files.map {
        ($0.title, $0.look, OutputFolder.shortened($0.path).printable, .resume(SceneSource(path: $0.path)))
      }
  }

  private func button(_ item: ControlID.Part, _ title: String, _ action: Action, help: String) -> some View {
    controls.button(.start.item(item), title, action, help: help, style: .prominent, height: 48).frame(maxWidth: 270)
  }
}
