import Foundation
import ReliefMotion
import ReliefSystem

/// One kind of update that has been started, and when its handler is next owed a reading.
///
/// A phone sends readings for ever, which would keep a still window awake. Here they stop with the tilt, unless they
/// are still changing the views, as they do while a handler's own smoothing catches up.
struct MotionStream: @unchecked Sendable {
  /// How long readings may go on after the tilt has stopped changing.
  private static let longestTail: Double = 3
  /// Half a frame, so that a reading goes to the frame nearest to its time.
  private static let slack: Double = 0.008

  let queue: OperationQueue?
  let handler: (CMDeviceMotion) -> Void
  private(set) var pose: Pose?
  private(set) var rate: Pose = .rest
  private var lastReading: Double = -.infinity
  private var lastMove: Double = -.infinity
  private var nextReading: Double = -.infinity
  private var changesSeen: Int = 0

  init(queue: OperationQueue?, handler: @escaping (CMDeviceMotion) -> Void) {
    self.queue = queue
    self.handler = handler
  }

  /// - Parameter changes: How often the views' state has changed so far.
  func dueTime(for pose: Pose, changes: Int) -> Double {
    let isCatchingUp = changes != changesSeen && lastReading - lastMove < Self.longestTail
    return pose != self.pose || rate != .rest || isCatchingUp ? nextReading - Self.slack : .infinity
  }

  mutating func read(_ new: Pose, at now: Double, interval: Double, changes: Int) -> CMDeviceMotion {
    // After a rest, the movement began within the last interval.
    let elapsed = (now - lastReading).clamped(to: 0.001...max(2 * interval, 0.05))
    let old = pose ?? new
    rate = Pose(roll: (new.roll - old.roll) / elapsed, pitch: (new.pitch - old.pitch) / elapsed)
    if new != pose { lastMove = now }
    pose = new
    lastReading = now
    nextReading = max(nextReading, now - Self.slack) + interval
    changesSeen = changes
    return CMDeviceMotion(new, rate: rate, at: now)
  }

  /// A picture has a pose, and no movement.
  mutating func hold(_ new: Pose) {
    pose = new
    rate = .rest
  }
}
