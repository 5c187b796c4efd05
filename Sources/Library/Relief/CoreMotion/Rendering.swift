import Foundation
import ReliefGraphics
import ReliefMotion
import Synchronization

/// One run of `ImageRenderer`. The Core Motion managers that it feeds are its own until it ends.
final class Rendering: Sendable {
  @TaskLocal static var current: Rendering?

  let pose: Pose
  /// In points.
  let size: Size

  init(pose: Pose, size: Size) {
    self.size = size
    self.pose = pose
  }

  /// Gives the pose to the handlers that have not had it.
  /// - Parameter hasState: Whether the views have state, and so may observe a manager that was started earlier.
  func feedManagers(hasState: Bool) {
    let isOnlyUser = hasState && ViewStage.openCount.load(ordering: .relaxed) == 0
    // A manager that was started earlier may be in use by a window, which only the main thread can share it with.
    if isOnlyUser || Thread.isMainThread {
      for client in MotionClient.all { client.lend(to: self, keepsCount: !isOnlyUser) }
    }
    let fed = MotionClient.all.filter { $0.show(self) }
    // Handlers often pass a reading on to the main queue.
    if !fed.isEmpty { MainRunLoop.drainQueue() }
  }
}
