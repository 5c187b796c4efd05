import ReliefUI
import ReliefWindow

/// Asks what to do with one document's unsaved work.
struct QuitQuestion: View {
  enum Answer {
    case save, discard, cancel
  }

  let document: OpenDocument
  /// How many others will be asked about.
  let more: Int
  /// Where a scene with no file goes.
  let folder: OutputFolder
  let controls: ControlState

  var body: some View {
    let destination =
      document.ownFile == nil
      ? "Saving makes a new file in \(OutputFolder.shortened(folder.path)), to reopen and change later."
      : "Saving updates that file."
    let rest = more == 0 ? "" : more == 1 ? " One more document has changes." : " \(more) more documents have changes."
    VStack(alignment: .leading, spacing: 8) {
      Text("Save your work on \(document.name.abridged(to: 40))?").font(.system(size: 17, weight: .semibold))
      Text(destination + rest).font(.system(size: 13)).foregroundStyle(Theme.quietText)
      HStack(spacing: 10) {
        button(.discard, "Discard", help: "Leaves it unsaved. The File tab can still bring it back")
        button(.cancel, "Cancel (Esc)", help: "Goes back to work")
        button(.save, "Save", help: "Saves it, and goes on quitting")
      }
      .padding(.top, 12)
    }
    .padding(24)
    .frame(maxWidth: 420)
  }

  private func button(_ answer: Answer, _ title: String, help: String) -> some View {
    let id = ControlID.question[document.id].item(answer)
    let key = controls.focus == id && answer != .cancel ? " (Enter)" : ""
    return controls.button(id, title + key, .answer(answer), help: help, style: answer == .save ? .prominent : .plain)
  }
}
