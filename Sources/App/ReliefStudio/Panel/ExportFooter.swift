import ReliefSystem
import ReliefUI
import ReliefWindow

/// Where an export goes, and its button, which stay at the foot of the panel.
struct ExportFooter: View {
  static let height: Double = 136

  let state: StudioState
  let percentDone: Int?
  let controls: ControlState

  var body: some View {
    let settings = Binding(state.editor.document.export, edit: Edit.export)
    let file = state.exportName
    let name = Field(text: settings.value.typedName, placeholder: file.abridged(to: 26), set: settings.typedName.set)
    let folder = OutputFolder.shortened(state.exportFolder.path).printable
    PanelSection {
      controls.field(.name, name, help: "The file's name. One that is taken gets a number", width: Theme.controlWidth)
        .labeled("Name")
      HStack(spacing: 6) {
        controls.button(
          .folder.item(.pick), folder.count > 22 ? "…" + folder.suffix(21) : folder, .choose(.folder),
          help: "Chooses another folder", height: Theme.rowHeight)
        controls.button(
          .folder.item(.open), "Open", .showExportFolder, help: "Opens \(folder)", style: .quiet,
          height: Theme.rowHeight)
      }
      .labeled("Folder")
      start(file.abridged(to: 28)).padding(.top, 6)
    }
    .frame(width: Theme.panelWidth, height: Self.height, alignment: .top)
  }

  @ViewBuilder private func start(_ file: String) -> some View {
    if let percentDone {
      controls.button(
        .export.item(.cancel), "\(percentDone)%  ·  Cancel", .cancelExport, help: "Stops it (Esc)", height: 38)
    } else {
      let isNew = state.exportedFile == nil
      controls.button(
        .export, (isNew ? "Export " : "Update ") + file, .export,
        help: isNew ? "Writes a new file" : "Writes over the earlier export. To keep that, type another name",
        style: .prominent, height: 38)
    }
  }
}
