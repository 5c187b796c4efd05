import ReliefGraphics
import ReliefScene
import ReliefSystem
import ReliefUI
import ReliefWindow

struct FileTab: View {
  let state: StudioState
  let controls: ControlState

  var body: some View {
    PanelSection(title: "Start") {
      HStack(spacing: 8) {
        controls.button(
          .start.item(.new), "Type a word", .new(nil), help: "Starts a new document (Ctrl+N)", style: .prominent,
          height: 34)
        controls.button(
          .start.item(.open), "Open a file…", .choose(.open), help: "Opens a logo or saved work (Ctrl+O)", height: 34
        )
      }
      Note(text: "Or drop an SVG, a PDF or a picture on the window.").padding(.top, 2)
    }
    unsaved
    list(.recent, "Recent work", state.recentFiles, mostRows: 12) { file in
      row(
        .recent[file.path], file.title + (file.look.map { " · " + $0.title } ?? ""),
        note: file.isRescued ? "autosaved" : "",
        .resume(SceneSource(path: file.path)), help: "Opens " + OutputFolder.shortened(file.path).printable)
    }
    PanelSection(title: "Examples") {
      TileGrid(items: BuiltInScene.allCases, columns: 3, spacing: 9, tile: tile)
    }
    PanelSection(title: "This document") {
      HStack(spacing: 8) {
        controls.button(
          .saving.item(.file), "Save as…", .choose(.save), help: "Saves it under a name that you choose (Ctrl+Shift+S)")
        controls.button(
          .saving.item(.artwork), "Save with artwork", .saveWithArtwork,
          help: "Makes a folder with the document, its artwork and its font files, to hand to someone else")
      }
    }
  }

  @ViewBuilder private var unsaved: some View {
    list(.aside, "Unsaved work", state.others.filter(\.isUnsaved)) { document in
      row(.aside[document.id], document.name, note: "still open", .show(document.id), help: "Goes back to it")
    }
    list(.recovered, "Recovered work", state.recoveryCopies.filter { !$0.isDiscarded }) { copy in
      HStack(spacing: 0) {
        row(.recovered[copy].item(.open), copy.name.abridged(to: 24), note: "", .restore(copy), help: "Opens it again")
        controls.button(
          .recovered[copy].item(.delete), "Discard", .discard(copy), help: "Moves it to the discarded work",
          style: .quiet, height: 24)
      }
    }
    list(.discarded, "Discarded work", state.recoveryCopies.filter(\.isDiscarded), mostRows: 3) { copy in
      row(.discarded[copy], copy.name, note: copy.day, .restore(copy), help: "Opens it again")
    }
  }

  @ViewBuilder private func list<Item>(
    _ id: ControlID, _ title: String, _ items: [Item], mostRows: Int = 6,
    @ViewBuilder row: @escaping (Item) -> some View
  ) -> some View {
    if !items.isEmpty {
      PanelSection(title: title) {
        controls.list(id, count: items.count, rows: min(items.count, mostRows)) { row(items[$0]) }
          .padding(.horizontal, -8)
      }
    }
  }

  private func row(_ id: ControlID, _ name: String, note: String, _ action: Action, help: String) -> some View {
    controls.listRow(Hotspot(id: id, help: help, behavior: .press(action))) {
      Text(name.abridged(to: 42 - min(note.count, 12))).fixedSize()
      Spacer()
      Text(note.abridged(to: 12)).font(Theme.smallFont).foregroundStyle(Theme.quietText).fixedSize()
    }
  }

  private func tile(_ scene: BuiltInScene) -> some View {
    let hotspot = Hotspot(
      id: .scene.item(scene), help: scene.summary, behavior: .press(.open(.builtIn(scene))),
      isCurrent: state.current.source == .builtIn(scene))
    let picture = state.thumbnails[.scene(scene)]
    return controls.tile(hotspot, scene.rawValue.capitalizedFirst, picture: picture, size: Thumbnail.scene(scene).size)
  }
}
