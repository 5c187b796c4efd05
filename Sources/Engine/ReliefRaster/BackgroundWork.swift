import Dispatch
import Synchronization

/// Makes one slow thing at a time off the calling thread. Requests made meanwhile are dropped, and made again if they
/// still matter, so resizing a window never builds up a queue.
final class BackgroundWork: Sendable {
  typealias Made = (key: any Hashable & Sendable, value: any Cacheable & Sendable)

  private let state: Mutex<(isBusy: Bool, result: Made?)>

  /// - Parameter isClosed: Whether to drop every request.
  init(isClosed: Bool = false) {
    state = Mutex((isClosed, nil))
  }

  func request(_ key: some Hashable & Sendable, _ make: @escaping @Sendable () -> some Cacheable & Sendable) {
    let wasBusy = state.withLock { state in
      defer { state.isBusy = true }
      return state.isBusy
    }
    guard !wasBusy else { return }
    DispatchQueue.global().async {
      let value = make()
      self.state.withLock { $0.result = (key, value) }
    }
  }

  func take() -> Made? {
    state.withLock { state in
      defer { if state.result != nil { state = (false, nil) } }
      return state.result
    }
  }
}
