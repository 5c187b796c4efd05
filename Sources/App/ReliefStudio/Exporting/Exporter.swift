import ReliefExport
import ReliefScene
import ReliefSystem
import ReliefWindow
import Synchronization

/// Runs exports in the background.
final class Exporter: Sendable {
  struct Written {
    /// With the file that it went to.
    let settings: SceneExport
    /// The document that is to remember it.
    let owner: OpenDocument.ID?
    /// Nil for a folder.
    let bytes: Int?
    let details: String?
  }

  typealias Outcome = Result<Written, ReliefError>

  let worker: Worker<Outcome> = Worker()
  /// Cancelling stops the exports that were asked for before it, and no later one.
  private let state: Mutex<(cancellations: Int, progress: Double?)> = Mutex((0, nil))

  /// The share of the running export that is done.
  var progress: Double? { state.withLock { $0.progress } }

  /// Writes the file that the scene's settings name, or else a new one in the folder.
  func start(_ scene: SceneDocument, title: String, in folder: OutputFolder, for owner: OpenDocument.ID?) {
    let cancellations = state.withLock { $0.cancellations }
    worker.start { [self] in
      defer { state.withLock { $0.progress = nil } }
      return Result { () throws(ReliefError) -> Written in
        var settings = scene.export
        let path = if let file = settings.file { file } else { try folder.newPath(settings.fileName(title: title)) }
        settings.file = path
        var export = Export(scene, to: path, as: settings.chosenFormat)
        // One core is left to the window.
        export.threads = (Machine.processorCount - 1).clamped(to: 1...8)
        let details = try export.run { share in
          self.state.withLock { $0.progress = share }
        } isCancelled: {
          Interruption.signal != nil || self.state.withLock { $0.cancellations > cancellations }
        }
        Console.print(path)
        let bytes = Files.isFolder(path) ? nil : Files.size(of: path)
        return Written(settings: settings, owner: owner, bytes: bytes, details: details)
      }
    }
  }

  func cancel() {
    state.withLock { $0.cancellations += 1 }
  }
}
