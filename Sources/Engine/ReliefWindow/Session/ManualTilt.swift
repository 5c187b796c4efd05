import ReliefGraphics
import ReliefInput
import ReliefMotion

/// Tilts the page with the mouse and the arrow keys.
struct ManualTilt {
  private static let pauseSeconds: Double = 0.3

  /// Whether the window is keeping the motion manager started.
  var isActive: Bool = false {
    didSet { if isActive != oldValue { isActive ? motion.start() : motion.stop() } }
  }
  var heldArrows: Set<Keystroke.Key> = [] {
    didSet { motion.holdArrows(x: axis(.left, .right), y: axis(.up, .down)) }
  }

  private let motion: MotionManager
  private var paused: Point = .zero
  private var latest: (tilt: Point, time: Double)?

  init(_ motion: MotionManager = .shared) {
    self.motion = motion
  }

  /// A hand on its way to the controls sweeps the pose to an edge. That was not meant as a tilt, so on arrival the
  /// pose goes back to where the pointer last paused.
  mutating func point(at position: Point, in area: Rect, of window: Size, now: Double) {
    let hasPaused = latest.map { now - $0.time >= Self.pauseSeconds } ?? false
    if let latest, hasPaused { paused = latest.tilt }
    if area.contains(position) || !Rect(size: window).contains(position) {
      let tilt = 2 * (position - area.min) / area.size.diagonal - 1
      latest = (tilt, now)
      motion.point(x: tilt.x, y: tilt.y)
    } else if let (tilt, _) = latest.take() {
      if pointwiseMax(tilt, -tilt).max() < 0.7 { paused = tilt }
      motion.point(x: paused.x, y: paused.y)
    }
  }

  private func axis(_ back: Keystroke.Key, _ forth: Keystroke.Key) -> Int {
    (heldArrows.contains(forth) ? 1 : 0) - (heldArrows.contains(back) ? 1 : 0)
  }
}
