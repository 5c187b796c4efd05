import ReliefInput
import ReliefUI
import ReliefWindow

/// Asks what to do with unsaved work, by name.
struct QuitQuestion: View {
  enum Answer {
    case save, discard, cancel
  }

  static let keys: [Keystroke.Key: Answer] = [
    .enter: .save, .character("q"): .save, .character("d"): .discard, .escape: .cancel,
  ]

  let panel: Panel

  var title: String {
    let names = panel.workspace.unsavedProjects.map { $0.name.abridged(to: 40) }
    let more = names.count > 3 ? ["\(names.count - 3) more"] : []
    let listed = names.prefix(3) + more
    let others = listed.dropLast().joined(separator: ", ")
    let isNew = panel.workspace.unsavedProjects.allSatisfy { $0.saving != .inPlace }
    let manner = !isNew ? "" : names.count == 1 ? " as a new scene" : " as new scenes"
    return "Save your work on \(others)\(others.isEmpty ? "" : " and ")\(listed.last ?? "")\(manner)?"
  }

  private var destination: String {
    let inPlace = panel.workspace.unsavedProjects.map { $0.saving == .inPlace }
    let folder = OutputFolder.shortened(panel.workspace.folder.path)
    guard inPlace.contains(true) else {
      return "It goes into a new scene file in \(folder). Nothing that you opened is changed."
    }
    guard inPlace.contains(false) else { return "It goes into the scene's own file." }
    return "Scenes that you opened or saved are updated. The rest go into new files in \(folder)."
  }

  var body: some View {
    let controls = panel.controls
    VStack(alignment: .leading, spacing: 8) {
      Text(title).font(.system(size: 17, weight: .semibold))
      Text(destination).font(.system(size: 13)).foregroundStyle(Theme.quietText)
      HStack(spacing: 10) {
        controls.button("quit.discard", "Discard (D)", help: "Quits without saving") { panel.answer(.discard) }
        controls.button("quit.cancel", "Cancel (Esc)", help: "Goes back to work") { panel.answer(.cancel) }
        controls.button("quit.save", "Save (Enter)", help: "Saves, and quits", style: .prominent) {
          panel.answer(.save)
        }
      }
      .padding(.top, 12)
    }
    .padding(24)
    .frame(maxWidth: 420)
  }
}
