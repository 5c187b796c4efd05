import ReliefExport
import ReliefMotion
import ReliefScene
import ReliefSystem
import ReliefWindow

extension StudioState {
  var exportFormat: Export.Format { editor.document.export.format.flatMap(Export.Format.init(named:)) ?? .picture }

  /// A picture is straight unless a pose is locked, and shows so while the pointer is on the tab that makes it.
  var showsStraight: Bool {
    isPanelOpen && tab == .export && exportFormat.kind == .picture && lockedPose == nil && controls.hasPointer
  }

  var showsLoop: Bool { isPanelOpen && isPlayingLoop && exportFormat.kind == .loop }

  /// The scene, with whatever pose is locked.
  var exportedScene: SceneDocument {
    var scene = editor.document
    scene.pose = lockedPose
    return scene
  }

  /// - Parameter pose: That of a picture.
  mutating func export(as format: Export.Format, at pose: Pose, with services: Services) {
    exportReport = []
    isPlayingLoop = false
    for file in editor.document.exportFiles(as: format, title: current.name) {
      var export = Export(exportedScene, to: file.name)
      // One core is left to the window.
      export.threads = (Machine.processorCount - 1).clamped(to: 1...8)
      if format.kind == .picture { export.pose = pose }
      if format.kind == .loop { export.loop = Export.Orbit(of: exportedScene) }
      if format.hasPixels { export.scale = file.scale }
      services.exporter.start(export, in: exportFolder)
    }
  }

  mutating func report(_ outcome: Exporter.Outcome, with services: Services) throws(ReliefError) {
    defer { if quitting == .afterExport { quit(with: services) } }
    if case .failure(.cancelled) = outcome { return services.notices.tell("Export cancelled") }
    let (path, details) = try outcome.get()
    let size = Files.size(of: path)?.asFileSize ?? ""
    // A loop that was fitted to a budget tells its own size.
    let weight = details?.hasPrefix(size) == true ? "" : "  ·  " + size
    exportReport.append(Files.name(of: path) + weight + (details.map { "\n" + $0 } ?? ""))
    services.notices.tell("Saved \(OutputFolder.shortened(path))")
  }
}
