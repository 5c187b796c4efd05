import ReliefExport
import ReliefInspector
import ReliefMotion
import ReliefScene
import ReliefSystem
import Synchronization

/// Runs the inspector's exports in the background. Each goes to a new file.
final class Exporter: Sendable {
  struct Outcome: Sendable {
    let document: SceneDocument
    let result: Result<String, ReliefError>
  }

  let folder: OutputFolder
  let worker: Worker<Outcome> = Worker()
  /// Exports are numbered, so that cancelling stops those asked for so far and no later one.
  private let state: Mutex<(started: Int, cancelled: Int, progress: Double?)> = Mutex((0, 0, nil))

  init(folder: OutputFolder) {
    self.folder = folder
  }

  /// The share of the running export that is done.
  var progress: Double? { state.withLock { $0.progress } }

  func start(_ request: ExportRequest, of document: SceneDocument, title: String, pose: Pose) {
    let number = state.withLock { state in
      state.started += 1
      return state.started
    }
    worker.start { [self] in
      defer { state.withLock { $0.progress = nil } }
      let result = Result { () throws(ReliefError) -> String in
        var export = Export(document, to: try folder.exportPath(title: title, suffix: request.suffix))
        (export.pose, export.size, export.scale) = (pose, request.size, request.scale)
        (export.loop, export.threads) = (request.isLoop ? Export.Orbit() : nil, 1)
        try export.run { share in
          state.withLock { $0.progress = share }
        } isCancelled: {
          Interruption.signal != nil || self.state.withLock { $0.cancelled >= number }
        }
        Console.print(export.path)
        return export.path
      }
      return Outcome(document: document, result: result)
    }
  }

  func cancel() {
    state.withLock { $0.cancelled = $0.started }
  }
}
