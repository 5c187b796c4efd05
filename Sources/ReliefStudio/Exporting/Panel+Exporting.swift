import Glibc
import ReliefExport
import ReliefMotion
import ReliefScene
import ReliefSystem
import ReliefUI
import ReliefWindow

extension Panel {
  var orbit: Export.Orbit { choices.orbit(lockedAt: motion.isLocked ? motion.pose : nil) }

  /// The loop's pose now, while it is being previewed.
  var previewedPose: Pose? {
    guard isOpen, let start = choices.previewStart else { return nil }
    let steps = 10_000
    return orbit.pose(ofFrame: Int(saturating: (Time.now - start) / orbit.seconds * Double(steps)), of: steps)
  }

  func export(_ kind: ExportChoices.Kind) {
    attempt { project in
      let format = choices.suffixes[kind] ?? "png"
      let dialect = SwiftDialect(rawValue: format)
      var export = Export(editor.document, to: Files.stem(of: project.name) + "." + (dialect == nil ? format : "swift"))
      export.dialect = dialect ?? .relief
      // One core is left to the window.
      export.threads = (sysconf(Int32(_SC_NPROCESSORS_ONLN)) - 1).clamped(to: 1...8)
      if kind == .picture || kind == .loop {
        export.pose = motion.pose
        export.scale = choices.scale(of: editor.document)
      }
      if kind == .code { export.document.pose = project.pose }
      if kind == .loop {
        export.loop = orbit
        export.budget = choices.budget
        let isMatted =
          editor.document.background.color.rgba.alpha < 1 && ["gif", "mp4"].contains(choices.suffixes[kind])
        if isMatted && backdrop == .dark { export.matte = Artboard.darkPage }
      }
      exportReport = nil
      choices.previewStart = nil
      exporter.start(export)
    }
  }

  /// Tells of the exports that have ended.
  func reportExports() {
    for result in exporter.worker.takeResults() {
      invalidate()
      switch result {
      case .success(let (export, details)):
        // A loop that was fitted to a budget tells its own size.
        let size = export.budget == nil ? Files.status(of: export.path)?.st_size.asFileSize : nil
        exportReport = [Files.name(of: export.path), size, details].compactMap { $0 }.joined(separator: "\n")
        controls.notices.tell("Saved \(OutputFolder.shortened(export.path))")
        guard ["json", "swift"].contains(Files.suffix(of: export.path)), export.dialect == .relief else { break }
        var version = export.document
        version.pose = nil
        for project in workspace.projects where project.saving != .inPlace { project.markCopied(version) }
      case .failure(.cancelled): controls.notices.tell("Export cancelled")
      case .failure(let error): controls.notices.warn(error)
      }
    }
  }

  /// Finishes what would be lost with the window.
  func close() {
    chooser = nil
    exporter.worker.waitUntilDone()
    reportExports()
  }
}
