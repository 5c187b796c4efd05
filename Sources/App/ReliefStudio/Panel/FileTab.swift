import ReliefGraphics
import ReliefScene
import ReliefSystem
import ReliefUI
import ReliefWindow

struct FileTab: View {
  let panel: Panel

  private var controls: Controls { panel.controls }
  private var workspace: Workspace { panel.workspace }

  var body: some View {
    PanelSection(title: "Start") {
      HStack(spacing: 8) {
        controls.button(
          "start.new", "Type a word", help: "Starts a new document (Ctrl+N)", style: .prominent, height: 34
        ) {
          panel.perform(.newDocument)
        }
        controls.button("start.open", "Open a file…", help: "Opens a logo or a saved scene (Ctrl+O)", height: 34) {
          panel.perform(.open)
        }
      }
      Note(text: "Or drop an SVG, PNG, JPEG or WebP on the window.").padding(.top, 2)
    }
    unsaved
    recent
    PanelSection(title: "Built-in scenes") {
      ForEach(0..<(BuiltInScene.allCases.count + 2) / 3) { row in
        HStack(spacing: 9) { ForEach(BuiltInScene.allCases.dropFirst(3 * row).prefix(3), content: tile) }
      }
    }
    PanelSection(title: "This scene") {
      HStack(spacing: 8) {
        controls.button("saving.as", "Save as…", help: "Saves it under a name that you choose (Ctrl+Shift+S)") {
          panel.perform(.saveAs)
        }
        controls.button(
          "saving.folder", "Save with artwork",
          help: "Makes a folder with the scene, its artwork and its font files, to hand to someone else"
        ) {
          panel.attempt(workspace.saveWithArtwork)
        }
      }
    }
  }

  @ViewBuilder private var unsaved: some View {
    let projects = workspace.unsavedProjects.filter { $0 !== workspace.current }
    if !projects.isEmpty || !workspace.drafts.orphans.isEmpty {
      PanelSection(title: "Unsaved work") {
        VStack(spacing: 0) {
          ForEach(Array(projects.enumerated())) { index, project in
            row("aside-\(index)", project.name, note: "still open", help: "Goes back to it") { workspace.show(project) }
          }
          ForEach(Array(workspace.drafts.orphans.enumerated())) { index, draft in
            HStack(spacing: 0) {
              row("kept-\(index)", draft.name.abridged(to: 24), note: "recovered", help: "Opens it again") {
                panel.restore(draft)
              }
              controls.button(
                "kept-\(index).discard", "Discard", help: "Deletes it for good", style: .quiet, height: 24
              ) {
                workspace.drafts.discard(draft)
              }
            }
          }
        }
        .padding(.horizontal, -8)
      }
    }
  }

  @ViewBuilder private var recent: some View {
    if !workspace.recents.paths.isEmpty {
      PanelSection(title: "Recent files") {
        VStack(spacing: 0) {
          ForEach(Array(workspace.recents.paths.prefix(6).enumerated())) { index, path in
            row(
              "recent-\(index)", Files.name(of: path), note: Files.name(of: Files.folder(of: path)),
              help: "Opens " + OutputFolder.shortened(path)
            ) {
              workspace.open(chosen: path)
            }
          }
        }
        .padding(.horizontal, -8)
      }
    }
  }

  private func row(_ id: String, _ name: String, note: String, help: String, action: @escaping () -> Void) -> some View
  {
    controls.listRow(Hotspot(id: id, help: help, action: .press(action))) {
      Text(name.abridged(to: 42 - min(note.count, 12))).fixedSize()
      Spacer()
      Text(note.abridged(to: 12)).font(Theme.smallFont).foregroundStyle(Theme.quietText).fixedSize()
    }
  }

  private func tile(_ scene: BuiltInScene) -> some View {
    let hotspot = Hotspot(
      id: "scene.\(scene)", help: scene.summary, action: .press { workspace.open(.builtIn(scene)) },
      isCurrent: workspace.current?.source == .builtIn(scene))
    return panel.thumbnails.tile(
      .scene(scene), scene.rawValue.capitalizedFirst, size: Size(width: 90, height: 62), hotspot: hotspot, in: panel)
  }
}
