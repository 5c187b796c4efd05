import ReliefGraphics
import ReliefSystem
import ReliefUI
import ReliefWindow

/// The window's own file chooser: a path to type, and its folder to click through.
struct ChooserView: View {
  let chooser: FileChooser
  let controls: ControlState
  let room: Size

  var body: some View {
    let width = min(480, max(room.width - 80, 120))
    let entries = [(path: chooser.folder + "/..", isFolder: true)] + chooser.entries
    let rows = Int((room.height - 240) / Theme.rowHeight).clamped(to: 2...10)
    let field = Field(text: chooser.path, submit: .chooser(.confirm())) { .typePath($0) }
    let note = chooser.replaces ? "That file exists already." : verb == "Open" ? "Or drop a file on the window." : ""
    VStack(alignment: .leading, spacing: 10) {
      Text(chooser.purpose.title).font(.system(size: 17, weight: .semibold))
      controls.field(.path, field, help: "Type a path or part of a name, and press Enter", width: width)
      controls.list(.entries[chooser.path], count: entries.count, rows: rows) { index in
        let (path, isFolder) = entries[index]
        let name = Files.name(of: path).abridged(to: Int(width / 9))
        let help = isFolder ? "Goes into this folder" : "Chooses this file"
        controls.listRow(Hotspot(id: .entry[path], help: help, behavior: .press(.chooser(.click(path))))) {
          Self.folderSign.opacity(isFolder ? 1 : 0)
          Text(index == 0 ? "Up a folder" : name).fixedSize()
        }
      }
      HStack(spacing: 10) {
        Note(text: note)
        Spacer()
        controls.button(.chooser.item(.cancel), "Cancel", .chooser(.cancel), help: "Esc").frame(width: 84)
        controls.button(.chooser.item(.accept), verb, .chooser(.confirm()), help: "Enter", style: .prominent)
          .frame(width: 84)
      }
    }
    .frame(width: width)
    .padding(22)
  }

  private static var folderSign: some View {
    RoundedRectangle(cornerRadius: 2).fill(Theme.accent.gradient).frame(width: 15, height: 10).padding(.top, 2)
      .background(alignment: .topLeading) { Capsule().fill(Theme.accent).frame(width: 7, height: 4) }
  }

  private var verb: String {
    switch chooser.purpose {
    case .save: chooser.replaces ? "Replace" : "Save"
    case .folder: "Choose"
    default: "Open"
    }
  }
}
