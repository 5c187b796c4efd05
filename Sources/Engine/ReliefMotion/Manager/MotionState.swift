import ReliefSystem

/// All that the motion manager knows. A pose flows from the steering, through publishing, into the smoother.
struct MotionState {
  /// The most time that the first frame after a pause may take up, so that movement starts from its beginning.
  private static let firstStep: Double = 1.0 / 60
  /// A mouse that moves less than this while a pad is in use was only nudged.
  private static let nudge: Double = 0.02

  var activeCount: Int = 0
  var updateInterval: Double = 0
  var orientation: SensorOrientation = .up
  var steering: Steering = Steering()
  /// What live sensors have sent since a recorder last looked. Nil unless there is one.
  var unrecorded: [SampleBatch]?
  /// Counts that sensors watch, to learn of deliberate moves by any input and of requests for a new zero.
  var moves: Int = 0
  private(set) var recenterings: Int = 0
  private var arrows: Pose = .rest
  private var pointer: Pose?
  /// Where the pointer lay when a sensor was last moved on purpose.
  private var parkedPointer: Pose?
  private(set) var isLocked: Bool = false
  private(set) var smoother: PoseSmoother = PoseSmoother(at: .rest)
  private var lastFrame: Double = -.infinity
  private var nextUpdate: Double = -.infinity
  private var wasSettled: Bool = true

  var published: Pose { smoother.goal }

  var isSettled: Bool {
    isLocked || activeCount == 0 || (steering.isSettled && smoother.isSettled && published == steering.pose)
  }

  mutating func advance(to now: Double) -> Pose {
    let time = (now - lastFrame).clamped(to: 0...(wasSettled ? Self.firstStep : 10))
    lastFrame = now
    if !isSettled {
      steering.advance(by: time)
      publish(at: now, frameTime: time)
      smoother.advance(by: time)
    }
    wasSettled = isSettled
    return smoother.pose
  }

  mutating func point(at aim: Pose) {
    pointer = aim
    if let parkedPointer, (aim - parkedPointer).magnitude < Self.nudge { return }
    parkedPointer = nil
    moves += 1
    steering.follow(.pointer, to: aim)
  }

  mutating func holdArrows(at aim: Pose) {
    guard aim != arrows else { return }
    arrows = aim
    guard aim != .rest || steering.leader == .keys else { return }
    moves += 1
    steering.follow(.keys, to: aim, easing: true)
  }

  mutating func noteSensorMove() {
    parkedPointer = pointer
    moves += 1
  }

  /// Whether the lead is with a key that is down, or a stick that is pushed well over.
  var isHeld: Bool {
    (steering.leader == .keys || steering.leader?.input == .stick) && steering.aim.magnitude > 0.2
  }

  mutating func recenter() {
    recenterings += 1
    steering.follow(nil, to: .rest)
  }

  mutating func lock(at pose: Pose) {
    isLocked = true
    smoother = PoseSmoother(at: pose)
  }

  mutating func unlock() {
    isLocked = false
    steering.ease(from: smoother.pose)
  }

  private mutating func publish(at now: Double, frameTime: Double) {
    nextUpdate = min(nextUpdate, now + 2 * updateInterval)  // The interval may have been shortened.
    guard now + frameTime / 2 >= nextUpdate, steering.pose != published else { return }
    // Each update goes to the frame nearest its place on a grid, which holds the rate and keeps the steps even.
    let isOnGrid = now - nextUpdate <= frameTime
    nextUpdate = (isOnGrid ? nextUpdate : now) + updateInterval
    smoother.head(for: steering.pose, over: updateInterval)
  }
}
