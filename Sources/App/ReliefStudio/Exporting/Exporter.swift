import ReliefExport
import ReliefSystem
import ReliefWindow
import Synchronization

/// Runs exports in the background. Each goes to a new file.
final class Exporter: Sendable {
  typealias Outcome = Result<(path: String, details: String?), ReliefError>

  let worker: Worker<Outcome> = Worker()
  /// Cancelling stops the exports that were asked for before it, and no later one.
  private let state: Mutex<(cancellations: Int, progress: Double?)> = Mutex((0, nil))

  /// The share of the running export that is done.
  var progress: Double? { state.withLock { $0.progress } }

  /// The export's path is only a name, which is numbered in the folder if it is taken.
  func start(_ named: Export, in folder: OutputFolder) {
    let cancellations = state.withLock { $0.cancellations }
    worker.start { [self] in
      defer { state.withLock { $0.progress = nil } }
      return Result { () throws(ReliefError) -> (path: String, details: String?) in
        var export = named
        export.path = try folder.newPath(named.path)
        let details = try export.run { share in
          self.state.withLock { $0.progress = share }
        } isCancelled: {
          Interruption.signal != nil || self.state.withLock { $0.cancellations > cancellations }
        }
        Console.print(export.path)
        return (export.path, details)
      }
    }
  }

  func cancel() {
    state.withLock { $0.cancellations += 1 }
  }
}
