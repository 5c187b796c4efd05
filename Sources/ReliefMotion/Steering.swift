/// Follows the one input that leads, and eases over whatever would otherwise be a jump.
struct Steering {
  private static let easeDuration: Double = 0.3

  private(set) var leader: MotionInput?
  /// The pose as of the last `advance`.
  private(set) var pose: Pose = .rest
  private var aim: Pose = .rest
  /// How far the pose was from the aim when the easing began.
  private var gap: Pose = .rest
  private var easeTimeLeft: Double = 0

  var isSettled: Bool { pose == aim && easeTimeLeft == 0 }

  /// Follows `input` from now on. Nil returns to rest.
  mutating func follow(_ input: MotionInput?, to aim: Pose, easing: Bool = false) {
    self.aim = aim
    if easing || input != leader { ease(from: pose) }
    leader = input
  }

  mutating func ease(from start: Pose) {
    (pose, gap) = (start, start - aim)
    easeTimeLeft = gap == .rest ? 0 : Self.easeDuration
  }

  mutating func advance(by time: Double) {
    easeTimeLeft = max(easeTimeLeft - time, 0)
    let left = easeTimeLeft / Self.easeDuration
    pose = left == 0 ? aim : aim + gap * (left * left)
  }
}
