import Dispatch
import Glibc
import ReliefExport
import ReliefMotion
import ReliefScene
import ReliefSystem
import ReliefUI
import ReliefWindow

extension Panel {
  var orbit: Export.Orbit { choices.orbit(lockedAt: motion.isLocked ? motion.pose : nil) }

  /// A picture is straight unless a pose is locked, and shows so while the pointer is on the tab that makes it.
  var showsStraight: Bool {
    isOpen && tab == .export && choices.kind == .picture && !motion.isLocked && controls.hasPointer
  }

  /// The pose of what would be exported, while that is being previewed.
  var previewedPose: Pose? {
    guard isOpen, let start = choices.previewStart else { return showsStraight ? .rest : nil }
    let steps = 10_000
    return orbit.pose(ofFrame: Int(saturating: (Time.now - start) / orbit.seconds * Double(steps)), of: steps)
  }

  /// - Parameters:
  ///   - kind: What to make.
  ///   - pose: That of a picture.
  func export(_ kind: ExportChoices.Kind, at pose: Pose) {
    attempt { project in
      var export = Export(editor.document, to: "")
      export.dialect = choices.suffixes[kind].flatMap(SwiftDialect.init) ?? .relief
      // One core is left to the window.
      export.threads = (sysconf(Int32(_SC_NPROCESSORS_ONLN)) - 1).clamped(to: 1...8)
      if kind == .picture { export.pose = pose }
      if kind == .code { export.document.pose = project.pose }
      if kind == .loop {
        export.loop = orbit
        export.budget = choices.budget
        let isMatted =
          editor.document.background.color.rgba.alpha < 1 && ["gif", "mp4"].contains(choices.suffixes[kind])
        if isMatted && backdrop == .dark { export.matte = Artboard.darkPage }
      }
      exportReport = []
      choices.previewStart = nil
      let names = choices.fileNames(of: editor.document, title: project.name, as: kind)
      for (name, scale) in zip(names, choices.scales(of: editor.document, as: kind)) {
        export.path = name
        if kind == .picture || kind == .loop { export.scale = scale }
        exporter.start(export, in: exportFolder)
      }
    }
  }

  /// Opens it in the desktop's file manager.
  func showExportFolder() {
    attempt { _ throws(ReliefError) in
      try Files.makeFolder(exportFolder.path)
      var process: pid_t = 0
      // Standard output is kept for the paths of files.
      guard spawn(["xdg-open", exportFolder.path], streams: [STDOUT_FILENO], on: STDERR_FILENO, as: &process) == 0
      else { throw ReliefError(file: exportFolder.path, "nothing here opens a folder", fix: "Install xdg-utils.") }
      DispatchQueue.global().async { [process] in _ = retryingOnInterrupt { waitpid(process, nil, 0) } }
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
        exportReport.append(
          Files.name(of: export.path) + (size.map { "  ·  " + $0 } ?? "") + (details.map { "\n" + $0 } ?? ""))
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
