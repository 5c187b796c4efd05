import ReliefSystem

/// All that the motion manager knows. A pose flows from the steering, through publishing, into the glide.
struct MotionState {
  /// The most time that the first frame after a pause may take up, so that movement starts from its beginning.
  private static let firstStep: Double = 1.0 / 60

  var activeCount: Int = 0
  var updateInterval: Double = 0
  var orientation: SensorOrientation = .up
  var steering: Steering = Steering()
  var arrows: Pose = .rest
  private(set) var isLocked: Bool = false
  private(set) var glide: Glide = Glide(at: .rest)
  private var lastFrame: Double = -.infinity
  private var nextUpdate: Double = -.infinity
  private var wasSettled: Bool = true

  var published: Pose { glide.goal }

  var isSettled: Bool {
    isLocked || activeCount == 0 || (steering.isSettled && glide.isSettled && published == steering.pose)
  }

  mutating func advance(to now: Double) -> Pose {
    let time = (now - lastFrame).clamped(to: 0...(wasSettled ? Self.firstStep : 10))
    lastFrame = now
    if !isSettled {
      steering.advance(by: time)
      publish(at: now, frameTime: time)
      glide.advance(by: time)
    }
    wasSettled = isSettled
    return glide.pose
  }

  mutating func lock(at pose: Pose) {
    (isLocked, glide) = (true, Glide(at: pose))
  }

  mutating func unlock() {
    isLocked = false
    steering.ease(from: glide.pose)
  }

  private mutating func publish(at now: Double, frameTime: Double) {
    nextUpdate = min(nextUpdate, now + updateInterval)
    guard now >= nextUpdate, steering.pose != published else { return }
    // Keeping to a grid holds the rate although frames do not fall on it.
    let isOnGrid = now - nextUpdate <= frameTime
    nextUpdate = (isOnGrid ? nextUpdate : now) + updateInterval
    glide.head(for: steering.pose, over: updateInterval)
  }
}
