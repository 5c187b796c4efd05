import Dispatch
import Synchronization

/// Does jobs one after another, away from the event loop, and keeps their results until it asks.
package final class Worker<Outcome: Sendable>: Sendable {
  private let queue: DispatchQueue = DispatchQueue(label: "relief.worker")
  private let jobs: DispatchGroup = DispatchGroup()
  private let state: Mutex<(waiting: Int, done: [Outcome])> = Mutex((0, []))

  package init() {}

  /// Whether any job has yet to be done, or to have its result taken.
  package var isBusy: Bool { state.withLock { $0.waiting > 0 || !$0.done.isEmpty } }

  package func start(_ job: @escaping @Sendable () -> Outcome) {
    state.withLock { $0.waiting += 1 }
    queue.async(group: jobs) {
      let outcome = job()
      self.state.withLock { $0 = ($0.waiting - 1, $0.done + [outcome]) }
    }
  }

  package func takeResults() -> [Outcome] {
    state.withLock { exchange(&$0.done, with: []) }
  }

  /// - Parameter seconds: The longest to wait.
  package func waitUntilDone(seconds: Double = .infinity) {
    _ = jobs.wait(timeout: seconds.isFinite ? .now() + seconds : .distantFuture)
  }
}
