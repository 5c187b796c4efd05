/// One motion sensor as an input: its filter, its zero, and when it takes over from another input.
struct SensorTilt {
  /// The samples that make up the first zero.
  private static let settlingTime: Double = 0.05
  /// A tilt of this much is meant, where a knock on the desk is not.
  private static let deliberateAngle: Double = 2 * degree
  /// How long another input must have been left alone before this one may take over.
  private static let takeoverDelay: Double = 0.3

  private(set) var source: InputDevice
  private var filter: AttitudeFilter = AttitudeFilter()
  private var age: Double = 0
  private var timeSinceSteering: Double = 0
  private var deadband: Deadband?
  private var zero: Vector?
  /// How things stood at the last deliberate move of any input.
  private var anchor: (up: Vector, acceleration: Vector, age: Double) = (.up, .up, 0)
  private var movesSeen: Int?
  private var recenteringsSeen: Int = 0
  private var lastOrientation: SensorOrientation?
  /// Whether the samples have broken off since the last steering.
  private var skipped: Bool = false

  init(_ input: MotionInput, device: Int) {
    source = InputDevice(input: input, device: device)
  }

  mutating func add(_ sample: MotionSample, after step: Double) {
    filter.add(sample, after: step)
    guard filter.hasStarted else { return }
    age += step
    timeSinceSteering += step
    // Taken here, since a late poll's last sample may be well after the first.
    if zero == nil && age >= Self.settlingTime {
      zero = filter.up
      deadband = Deadband(at: filter.up)
    }
    // After a gap the filter must converge again, which is neither a pose to show nor a move.
    if step > AttitudeFilter.longestBridge && !skipped {
      age = 0
      skipped = true
    }
  }

  /// Starts on a new stream of samples from the same zero.
  mutating func startOver() {
    filter = AttitudeFilter()
    age = 0
    skipped = true
  }

  /// Acts on the samples added since the last call.
  mutating func steer(_ state: inout MotionState) {
    guard age >= Self.settlingTime else { return }
    let wasLeading = state.steering.leader == source
    if source.input == .gyro || source.input == .accelerometer {
      source.input = filter.hasGyro ? .gyro : .accelerometer
    }
    if recenteringsSeen != state.recenterings {
      zero = nil
      deadband = nil
      recenteringsSeen = state.recenterings
    }

    var still = deadband ?? Deadband(at: filter.up)
    still.follow(filter.up, after: timeSinceSteering, slack: (filter.hasGyro ? 0.25 : 0.75) * degree)
    let zero = zero ?? still.direction
    let wasMoved = noteMove(in: &state, isLeading: wasLeading)
    if wasLeading || wasMoved || state.steering.leader == nil {
      let aim = Self.pose(of: still.direction, from: zero, turnedBy: state.orientation)
      state.steering.follow(source, to: aim, easing: skipped || state.orientation != lastOrientation)
    }
    deadband = still
    self.zero = zero
    lastOrientation = state.orientation
    skipped = false
    timeSinceSteering = 0
  }

  /// Whether the sensor has just been moved on purpose. The gyro and the accelerometer must agree on it, since bias
  /// fools the one and sliding the other.
  private mutating func noteMove(in state: inout MotionState, isLeading: Bool) -> Bool {
    let now = (up: filter.up, acceleration: filter.smoothedAcceleration, age: age)
    if movesSeen != state.moves || state.isHeld { anchor = now }
    defer { movesSeen = state.moves }
    anchor.age = min(anchor.age, age)
    let angle = min(now.up.angle(to: anchor.up), now.acceleration.angle(to: anchor.acceleration))
    guard angle > Self.deliberateAngle, isLeading || age - anchor.age >= Self.takeoverDelay else { return false }
    state.noteSensorMove()
    anchor = now
    return true
  }

  private static func pose(of up: Vector, from zero: Vector, turnedBy orientation: SensorOrientation) -> Pose {
    guard up != zero else { return .rest }
    let zero = orientation.upright(zero)
    // Near upside down the shortest turn could be about any axis. Someone lying on their back got there by pitching.
    let flip = zero.y < -0.5 ? Rotation(turn: .right * .pi) : .identity
    return Pose(up: (Rotation(turn: flip(zero).turnToUp) * flip)(orientation.upright(up)))
  }
}
