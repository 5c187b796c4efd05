import ReliefGraphics
import ReliefInput
import ReliefMotion

/// Tilts the page with the mouse and the arrow keys.
struct ManualTilt {
  /// Whether the window is keeping the motion manager started.
  var isActive: Bool = false {
    didSet { if isActive != oldValue { isActive ? motion.start() : motion.stop() } }
  }
  var heldArrows: Set<Keystroke.Key> = [] {
    didSet { motion.holdArrows(x: axis(.left, .right), y: axis(.up, .down)) }
  }

  private let motion: MotionManager

  init(_ motion: MotionManager = .shared) {
    self.motion = motion
  }

  /// The pose rests straight while the pointer is on the controls, which have all of the window but `area`.
  func point(at position: Point, in area: Rect, of window: Size) {
    let isOnControls = !area.contains(position) && Rect(size: window).contains(position)
    let tilt = isOnControls ? .zero : 2 * (position - area.min) / area.size.diagonal - 1
    motion.point(x: tilt.x, y: tilt.y)
  }

  private func axis(_ back: Keystroke.Key, _ forth: Keystroke.Key) -> Int {
    (heldArrows.contains(forth) ? 1 : 0) - (heldArrows.contains(back) ? 1 : 0)
  }
}
