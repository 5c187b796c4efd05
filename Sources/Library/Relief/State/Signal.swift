import Foundation
import Observation
import Synchronization

/// Tells the bodies that have watched it to run again. All state goes through Observation, as `@Observable` does.
final class Signal: Observable, Sendable {
  private let registrar: ObservationRegistrar = ObservationRegistrar()
  private var event: Void { () }

  func watch() {
    registrar.access(self, keyPath: \.event)
  }

  func send() {
    registrar.withMutation(of: self, keyPath: \.event) {}
  }
}

/// The storage of `@State` and `@Published`. It may be set on any thread.
final class ObservedValue<Value>: @unchecked Sendable {
  private let signal: Signal = Signal()
  private let lock: NSLock = NSLock()
  private var stored: Value

  init(_ value: Value) {
    stored = value
  }

  var value: Value {
    get {
      signal.watch()
      return lock.withLock { stored }
    }
    set {
      let old = lock.withLock { exchange(&stored, with: newValue) }
      // Setting the same value again is no change, which lets a still window sleep.
      if (old as? any Equatable)?.isSame(as: newValue) != true { signal.send() }
    }
  }
}

extension Equatable {
  fileprivate func isSame(as other: Any) -> Bool {
    self == other as? Self
  }
}

/// Watches the state that one run of some code has read. Releasing it ends the watch.
final class Dependencies {
  private final class Flag: Sendable {
    let isValid: Atomic<Bool> = Atomic(true)
  }

  private let flag: Flag = Flag()
  /// Observation drops a watch only when it fires, so watches on state that never changes would pile up.
  private let cancellation: Signal = Signal()

  deinit {
    flag.isValid.store(false, ordering: .relaxed)
    cancellation.send()
  }

  var haveChanged: Bool { !flag.isValid.load(ordering: .relaxed) }

  func track<T>(_ read: () -> T, onChange: @escaping @Sendable () -> Void) -> T {
    withObservationTracking {
      cancellation.watch()
      return read()
    } onChange: { [flag] in
      if flag.isValid.exchange(false, ordering: .relaxed) { onChange() }
    }
  }
}
