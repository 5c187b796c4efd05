import ReliefExport
import ReliefScene
import ReliefSystem
import ReliefWindow

extension Studio {
  /// Writes a new scene file for each version that would otherwise be lost.
  /// - Returns: Whether all of them are now safe.
  func saveTuning() -> Bool {
    for (project, version) in unsaved {
      do {
        let path = try exporter.folder.exportPath(title: project.name, suffix: "json")
        try Export(version, to: path).run()
        project.editor.markSaved(version)
        Console.report("the tuning of \(project.name) was saved as \(path)")
      } catch {
        notices.warn(error)
      }
    }
    return unsaved.isEmpty
  }

  /// The window is going, perhaps because of a signal, with nobody to ask.
  func close() {
    inspector.finishEditing()
    exporter.worker.waitUntilDone()
    reportExports()
    guard !saveTuning() else { return }
    for (project, version) in unsaved {
      Console.report("the tuning of \(project.name) could not be saved, so here it is:")
      Console.report(version.json(savedIn: "/"))
    }
  }

  /// Tells of the exports that have ended.
  func reportExports() {
    for result in exporter.worker.takeResults() {
      switch result {
      case .success(let export):
        notices.tell("Saved \(OutputFolder.shortened(export.path))")
        guard ["json", "swift"].contains(Files.suffix(of: export.path)) else { break }
        for project in projects { project.editor.markSaved(export.document) }
      case .failure(.cancelled): notices.tell("Export cancelled")
      case .failure(let error): notices.warn(error)
      }
    }
  }

  var unsaved: [(project: Project, version: SceneDocument)] {
    projects.flatMap { project in project.editor.unsavedVersions.map { (project, $0) } }
  }
}
