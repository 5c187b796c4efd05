import ReliefSystem

/// Turns poses that arrive in steps into smooth movement that ends exactly on the last of them.
///
/// A straight ramp bridges the time between updates, and a short exponential lag rounds the ramp's corners. Both
/// work in seconds, so the movement is the same at any frame rate.
struct PoseSmoother {
  private static let lag: Double = 0.012
  /// Far less than a pixel's worth of any effect.
  private static let closeEnough: Double = 1e-4

  private(set) var pose: Pose
  private(set) var goal: Pose
  private var ramp: Pose
  private var rampTimeLeft: Double = 0

  init(at pose: Pose) {
    self.pose = pose
    goal = pose
    ramp = pose
  }

  var isSettled: Bool { pose == goal && ramp == goal }

  mutating func head(for goal: Pose, over duration: Double) {
    self.goal = goal
    rampTimeLeft = duration
  }

  mutating func advance(by time: Double) {
    ramp = ramp.moved(towards: goal, by: rampTimeLeft > time ? time / rampTimeLeft : 1)
    rampTimeLeft = max(rampTimeLeft - time, 0)
    pose = pose.moved(towards: ramp, by: 1 - exp(-time / Self.lag))
    if ramp == goal && (pose - goal).magnitude < Self.closeEnough { pose = goal }
  }
}
