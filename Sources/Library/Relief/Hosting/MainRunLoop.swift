import Foundation
import ReliefSystem

/// Runs the main queue, main-actor tasks and timers from inside a window's own event loop.
final class MainRunLoop {
  private var source: (any DispatchSourceRead)?

  /// Calls `wake`, on another thread, whenever the main queue has work.
  func start(wake: @escaping @Sendable () -> Void) {
    // An async `main` has given the main thread up. The window then runs on the main queue, which has to wait for it.
    guard source == nil, Thread.isMainThread else { return }
    let descriptor = mainQueueDescriptor()
    source = DispatchSource.makeReadSource(fileDescriptor: descriptor)
    source?.setEventHandler {
      var count: UInt64 = 0
      _ = read(descriptor, &count, MemoryLayout<UInt64>.size)
      wake()
    }
    source?.activate()
  }

  /// Leaves no work behind whose signal has been taken.
  func stop() {
    source.take()?.cancel()
    Self.drainQueue()
  }

  /// Runs the blocks that are waiting. It does nothing inside one of them, or on another thread.
  static func drainQueue() {
    if Thread.isMainThread { drainMainQueue(nil) }
  }

  /// Runs what is due.
  /// - Returns: When the next timer fires, on the clock of `Time.now`.
  func runOnce() -> Double {
    Self.drainQueue()
    return Time.now + (RunLoop.current.limitDate(forMode: .default)?.timeIntervalSinceNow ?? .infinity)
  }
}

// libdispatch exports these two for run loops, and Foundation's own uses them. The descriptor is an eventfd.
@_silgen_name("_dispatch_get_main_queue_handle_4CF") private func mainQueueDescriptor() -> Int32
@_silgen_name("_dispatch_main_queue_callback_4CF") private func drainMainQueue(_: UnsafeMutableRawPointer?)
