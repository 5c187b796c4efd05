import ReliefSystem
import Synchronization

/// The tilt that views follow, from the mouse, the arrow keys or a gamepad, whichever was last moved on purpose.
///
/// A view that reads ``x`` or ``y`` keeps the manager active while a window shows it. It is safe on any thread.
public final class MotionManager: Sendable {
  /// The manager that windows feed.
  public static let shared: MotionManager = MotionManager()

  let state: Mutex<MotionState> = Mutex(MotionState())

  package init() {}

  /// The roll in radians, positive with the right edge down. In a view's `body`, that of the frame being drawn.
  public var x: Double { (ShownPose.read() ?? published).roll }

  /// The pitch in radians, positive with the far edge raised. In a view's `body`, that of the frame being drawn.
  public var y: Double { (ShownPose.read() ?? published).pitch }

  /// How many calls of ``start()`` have yet to be balanced by ``stop()``. At 0 the sensors are off.
  public var activeCount: Int { state.withLock { $0.activeCount } }

  /// The least time in seconds between updates, from 0 (every frame, the default) to an hour. The picture glides
  /// from one update to the next.
  public var updateInterval: Double {
    get { state.withLock { $0.updateInterval } }
    set { state.withLock { $0.updateInterval = newValue.clamped(to: 0...3600) } }
  }

  /// Raises ``activeCount``. The first call switches the sensors on.
  public func start() {
    state.withLock {
      if $0.activeCount == 0 { $0.steering.ease(from: $0.smoother.pose) }
      $0.activeCount += 1
    }
  }

  /// Lowers ``activeCount``, but never below 0. The last call switches the sensors off.
  public func stop() {
    state.withLock { $0.activeCount = max($0.activeCount - 1, 0) }
  }

  /// Eases back to rest, and takes the way that a gamepad is now held as its zero.
  public func recenter() {
    state.withLock { $0.recenter() }
  }
}
