import ReliefExport
import ReliefMotion
import ReliefScene
import ReliefSystem
import ReliefWindow
import Synchronization

/// Runs the inspector's exports in the background. Each goes to a new file.
final class Exporter: Sendable {
  struct Outcome: Sendable {
    let document: SceneDocument
    let result: Result<String, ReliefError>
  }

  private struct State {
    /// Exports are numbered, so that cancelling stops those asked for so far and no later one.
    var started: Int = 0
    var cancelled: Int = 0
    var startTime: Double = 0
    var progress: Double?
  }

  let folder: OutputFolder
  let worker: Worker<Outcome> = Worker()
  private let state: Mutex<State> = Mutex(State())

  init(folder: OutputFolder) {
    self.folder = folder
  }

  /// The share of the running export that is done.
  var progress: Double? { state.withLock { $0.progress } }

  var secondsSinceStart: Double { Time.now - state.withLock { $0.startTime } }

  func start(_ request: ExportRequest, of document: SceneDocument, title: String, motion: MotionManager) {
    let pose = motion.pose
    var orbit = Export.Orbit()
    if motion.isLocked && pose != .rest { orbit.start = pose }
    let number = state.withLock { state in
      (state.started, state.startTime) = (state.started + 1, Time.now)
      return state.started
    }
    worker.start { [self, orbit] in
      defer { state.withLock { $0.progress = nil } }
      let result = Result { () throws(ReliefError) -> String in
        var export = Export(document, to: try folder.exportPath(title: title, suffix: request.suffix))
        (export.pose, export.size, export.scale) = (pose, request.size, request.scale)
        (export.loop, export.threads) = (request.isLoop ? orbit : nil, 1)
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
