import ReliefExport
import ReliefScene
import ReliefSystem
import ReliefWindow
import Synchronization

/// Runs exports in the background. Each goes to a new file.
final class Exporter: Sendable {
  let worker: Worker<Result<(Export, details: String?), ReliefError>> = Worker()
  /// Cancelling stops the exports that were asked for before it, and no later one.
  private let state: Mutex<(started: Double, cancelled: Double, progress: Double?)> = Mutex((0, 0, nil))

  /// The share of the running export that is done.
  var progress: Double? { state.withLock { $0.progress } }

  /// The export's path is only a name, which is numbered in the folder if it is taken.
  func start(_ draft: Export, in folder: OutputFolder) {
    let started = Time.now
    state.withLock { $0.started = started }
    worker.start { [self] in
      defer { state.withLock { $0.progress = nil } }
      return Result { () throws(ReliefError) -> (Export, details: String?) in
        var export = draft
        export.path = try folder.newPath(draft.path)
        let details = try export.run { share in
          state.withLock { $0.progress = share }
        } isCancelled: {
          Interruption.signal != nil || self.state.withLock { $0.cancelled >= started }
        }
        Console.print(export.path)
        return (export, details)
      }
    }
  }

  func cancel(ifOlderThan seconds: Double = 0) {
    state.withLock { if Time.now - $0.started >= seconds { $0.cancelled = Time.now } }
  }
}
