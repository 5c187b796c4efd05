import ReliefExport
import ReliefMotion
import ReliefScene
import ReliefSystem
import ReliefWindow

extension Studio {
  var hasUnsavedTuning: Bool { !unsaved.isEmpty }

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
    return !hasUnsavedTuning
  }

  func discardTuning() {
    for (project, version) in unsaved { project.editor.markSaved(version) }
  }

  /// The window is going, perhaps because of a signal, with nobody to ask.
  func close() {
    inspector.finishEditing()
    exporter.worker.waitUntilDone()
    _ = updateExports()
    guard !saveTuning() else { return }
    for (project, version) in unsaved {
      Console.report("the tuning of \(project.name) could not be saved, so here it is:")
      Console.report(version.json(savedIn: "/"))
    }
  }

  /// Starts the exports that the inspector has asked for, and tells of those that have ended.
  /// - Returns: Whether anything on show has changed.
  func updateExports() -> Bool {
    let (requests, outcomes) = (inspector.takeRequests(), exporter.worker.takeResults())
    for request in requests {
      switch request {
      case .export(let file):
        exporter.start(file, of: inspector.editor.document, title: name, motion: .shared)
      // The button appears under the pointer, where the second half of a double click would press it.
      case .cancelExport: if exporter.secondsSinceStart > 0.6 { exporter.cancel() }
      case .report(let error): notices.warn(error)
      }
    }
    for outcome in outcomes {
      switch outcome.result {
      case .success(let path):
        notices.tell("Saved \(OutputFolder.shortened(path))")
        guard ["json", "swift"].contains(Files.suffix(of: path)) else { break }
        for project in projects { project.editor.markSaved(outcome.document) }
      case .failure(.cancelled): notices.tell("Export cancelled")
      case .failure(let error): notices.warn(error)
      }
    }
    let (before, progress) = (inspector.progress, exporter.progress)
    inspector.progress = progress
    return !requests.isEmpty || !outcomes.isEmpty || progress != before
  }

  private var unsaved: [(project: Project, version: SceneDocument)] {
    projects.flatMap { project in project.editor.unsavedVersions.map { (project, $0) } }
  }
}
