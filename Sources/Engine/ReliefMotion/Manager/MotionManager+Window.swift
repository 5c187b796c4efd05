import ReliefSystem

/// What a window tells the manager, and asks of it.
extension MotionManager {
  /// Moves on to a frame. While the manager is locked or inactive, the pose stands still.
  /// - Parameter now: Seconds on a monotonic clock.
  /// - Returns: The pose to draw.
  @discardableResult
  package func advance(to now: Double) -> Pose { state.withLock { $0.advance(to: now) } }

  /// Whether `advance` will give the very same pose until there is new input.
  package var isSettled: Bool { state.withLock { $0.isSettled } }

  /// The pose that `advance` last gave, or the locked one.
  package var pose: Pose { state.withLock { $0.smoother.pose } }

  /// The latest update, which `pose` glides towards.
  package var published: Pose { state.withLock { $0.published } }

  /// The input that leads, if any has been moved.
  package var input: MotionInput? { state.withLock { $0.steering.leader?.input } }

  package var orientation: SensorOrientation {
    get { state.withLock { $0.orientation } }
    set { state.withLock { $0.orientation = newValue } }
  }

  /// The pointer has moved. The picture's right and bottom edges are at 1, and its left and top edges at -1.
  package func point(x: Double, y: Double) {
    guard x.isFinite, y.isFinite else { return }
    let aim = Pose(roll: x.clamped(to: -1...1), pitch: y.clamped(to: -1...1))
    state.withLock { $0.point(at: aim) }
  }

  /// The arrow keys that are now held, as -1, 0 or 1 along each axis: right and down are positive.
  package func holdArrows(x: Int, y: Int) {
    let aim = Pose(roll: Double(x.signum()), pitch: Double(y.signum()))
    state.withLock { $0.holdArrows(at: aim) }
  }

  package var isLocked: Bool { state.withLock { $0.isLocked } }

  /// Holds the picture at exactly `pose`, at once, or else where it is. It may be locked already.
  package func lock(at pose: Pose? = nil) {
    state.withLock { $0.lock(at: pose ?? $0.smoother.pose) }
  }

  /// Eases back to the input that leads.
  package func unlock() {
    state.withLock { $0.unlock() }
  }
}
