import Synchronization

/// The pose of the frame whose views are being built.
final class ShownPose: Sendable {
  // Bound only around synchronous code. A task started there inherits it, and so the flags are atomic.
  @TaskLocal fileprivate static var current: ShownPose?

  fileprivate let pose: Pose
  fileprivate let wasRead: Atomic<Bool> = Atomic(false)
  fileprivate let hasEnded: Atomic<Bool> = Atomic(false)

  fileprivate init(_ pose: Pose) {
    self.pose = pose
  }

  /// Nil unless views are being built.
  static func read() -> Pose? {
    guard let current, !current.hasEnded.load(ordering: .relaxed) else { return nil }
    current.wasRead.store(true, ordering: .relaxed)
    return current.pose
  }
}

extension MotionManager {
  /// While `body` runs, `x` and `y` give exactly `pose` on this thread.
  /// - Returns: The result of `body`, and whether it read either of them.
  package static func showing<T>(_ pose: Pose, _ body: () throws -> T) rethrows -> (result: T, readsMotion: Bool) {
    let shown = ShownPose(pose)
    defer { shown.hasEnded.store(true, ordering: .relaxed) }
    let result = try ShownPose.$current.withValue(shown, operation: body)
    return (result, shown.wasRead.load(ordering: .relaxed))
  }

  /// Says whether one part of the work within `showing` reads the pose.
  package static func notingReads<T>(_ part: () -> T) -> (result: T, readsMotion: Bool) {
    let built = showing(ShownPose.current?.pose ?? .rest, part)
    if built.readsMotion { _ = ShownPose.read() }
    return built
  }
}
