/// Follows the one input that leads, and eases over whatever would otherwise be a jump.
struct Steering {
  private(set) var leader: InputDevice?
  /// The pose as of the last `advance`.
  private(set) var pose: Pose = .rest
  private(set) var aim: Pose = .rest
  /// How far the pose was from the aim when the easing began.
  private var gap: Pose = .rest
  /// The part of the easing that is still to come, from 1 to 0.
  private var left: Double = 0

  var isSettled: Bool { pose == aim && left == 0 }

  /// Follows `source` from now on. Nil is for returning to rest.
  mutating func follow(_ source: InputDevice?, to aim: Pose, easing: Bool = false) {
    self.aim = aim
    if easing || source != leader { ease(from: pose) }
    leader = source
  }

  /// Eases back to rest, if `source` was leading.
  mutating func release(_ source: InputDevice) {
    if leader == source { follow(nil, to: .rest) }
  }

  mutating func ease(from start: Pose) {
    pose = start
    gap = start - aim
    left = gap == .rest ? 0 : 1
  }

  mutating func advance(by time: Double) {
    // Direct controls ease out only, so that they respond at once. The rest ease in and out.
    let isBrisk = leader == .pointer || leader == .keys || leader?.input == .stick
    left = max(left - time / (isBrisk ? 0.25 : 0.4), 0)
    pose = left == 0 ? aim : aim + gap * (left * left * (isBrisk ? 1 : 3 - 2 * left))
  }
}
