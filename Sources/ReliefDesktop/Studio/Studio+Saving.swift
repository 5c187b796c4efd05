import ReliefExport
import ReliefInspector
import ReliefMotion
import ReliefScene
import ReliefSystem

extension Studio {
  var hasUnsavedTuning: Bool { !unsaved.isEmpty }

  /// Writes a new scene file for each project that has unsaved tuning.
  /// - Returns: Whether all of it is now safe.
  func saveTuning(notices: inout Notices) -> Bool {
    exporter.worker.waitUntilDone()
    _ = updateExports(notices: &notices)
    for project in unsaved {
      do {
        let path = try exporter.folder.newPath(title: project.source.title, suffix: "json")
        try Export(project.editor.document, to: path).run()
        project.editor.markSaved(project.editor.document)
        Console.report("the tuning of \(project.source.title) was saved as \(path)")
      } catch {
        notices.warn(error)
      }
    }
    return !hasUnsavedTuning
  }

  func discardTuning() {
    for project in unsaved { project.editor.markSaved(project.editor.document) }
  }

  /// The window is going, perhaps because of a signal, with nobody to ask.
  func close(notices: inout Notices) {
    inspector.finishEditing()
    guard !saveTuning(notices: &notices) else { return }
    for project in unsaved {
      Console.report("the tuning of \(project.source.title) could not be saved, so here it is:")
      Console.report(project.editor.document.json(savedIn: "/"))
    }
  }

  /// Starts the exports that the inspector has asked for, and tells of those that have ended.
  /// - Returns: Whether anything on show has changed.
  func updateExports(notices: inout Notices) -> Bool {
    let (requests, outcomes) = (inspector.takeRequests(), exporter.worker.takeResults())
    for request in requests {
      switch request {
      case .export(let file):
        exporter.start(file, of: inspector.editor.document, title: name, pose: MotionManager.shared.pose)
      case .cancelExport: exporter.cancel()
      case .report(let error): notices.warn(error)
      }
    }
    for outcome in outcomes {
      switch outcome.result {
      case .success(let path):
        notices.tell("Saved \(OutputFolder.shortened(path))")
        guard ["json", "swift"].contains(Files.suffix(of: path)) else { break }
        for project in unsaved { project.editor.markSaved(outcome.document) }
      case .failure(.cancelled): notices.tell("Export cancelled")
      case .failure(let error): notices.warn(error)
      }
    }
    let (before, progress) = (inspector.progress, exporter.progress)
    inspector.progress = progress
    return !requests.isEmpty || !outcomes.isEmpty || progress != before
  }

  private var unsaved: [Project] {
    (setAside + [current].compactMap { $0 }).filter(\.editor.hasUnsavedTuning)
  }
}
