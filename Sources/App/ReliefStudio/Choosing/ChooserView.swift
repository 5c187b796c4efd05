import ReliefGraphics
import ReliefSystem
import ReliefUI
import ReliefWindow

/// The window's own file chooser: a path to type, and its folder to click through.
struct ChooserView: View {
  static let field: String = "path"

  let panel: Panel
  let chooser: FileChooser
  let room: Size

  var body: some View {
    let controls = panel.controls
    let width = min(480, max(room.width - 80, 120))
    let entries = [(path: chooser.folder + "/..", isFolder: true)] + chooser.entries
    let field = Field(text: chooser.path, submit: confirm) { chooser.path = $0 }
    let replaces = chooser.pendingReplacement == chooser.path
    let verb = replaces ? "Replace" : [.save: "Save", .folder: "Choose"][chooser.purpose] ?? "Open"
    VStack(alignment: .leading, spacing: 10) {
      Text(chooser.purpose.title).font(.system(size: 17, weight: .semibold))
      controls.field(Self.field, field, help: "Type or paste a path, and press Enter", width: width)
      chooser.list.view(
        "entries", count: entries.count, rows: Int((room.height - 240) / Theme.rowHeight).clamped(to: 2...10)
      ) { index in
        let entry = entries[index]
        let name = Files.name(of: entry.path)
        let help = entry.isFolder ? "Goes into this folder" : "Chooses this file"
        controls.listRow(Hotspot(id: "entry-\(index)", help: help, action: .press { click(entry.path) })) {
          Text(index == 0 ? "↑  Up a folder" : name.abridged(to: Int(width / 9)) + (entry.isFolder ? "/" : ""))
            .foregroundStyle(entry.isFolder ? Theme.quietText : Theme.text).fixedSize()
        }
      }
      HStack(spacing: 10) {
        Note(
          text: replaces ? "That file exists already." : verb == "Open" ? "Or drop a file on the window." : ""
        )
        Spacer()
        controls.button("chooser.cancel", "Cancel", help: "Esc") { panel.chooser = nil }.frame(width: 84)
        controls.button("chooser.choose", verb, help: "Enter", style: .prominent, action: confirm).frame(
          width: 84)
      }
    }
    .frame(width: width)
    .padding(22)
  }

  /// The second half of a double click on a folder must not choose what has come under the pointer.
  private func click(_ path: String) {
    if Time.now - chooser.enteredAt > 0.3 { chooser.choose(path) }
    goOn()
  }

  private func confirm() {
    chooser.confirm(chooser.path)
    goOn()
  }

  private func goOn() {
    if chooser.outcome == nil { panel.typeInChooser() } else { panel.pollChooser() }
  }
}
