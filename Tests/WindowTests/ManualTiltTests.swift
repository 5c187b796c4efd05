import ReliefGraphics
import ReliefMotion
import Testing

@testable import ReliefWindow

/// The page is the left 800 points of the window, and the controls have the rest.
@Test(arguments: [(0.01, -0.5), (1, 0.5)])
func reachingForTheControlsLeavesThePoseWhereThePointerLastPaused(halt: Double, roll: Double) {
  let motion = MotionManager()
  var tilt = ManualTilt(motion)
  tilt.isActive = true
  for (x, time) in [(200.0, 0), (600, 1), (790, 1 + halt), (900, 1.01 + halt)] {
    tilt.point(
      at: Point(x, 300), in: Rect(size: Size(width: 800, height: 400)), of: Size(width: 1000, height: 400), now: time)
  }
  for frame in 0..<120 { motion.advance(to: 3 + Double(frame) / 60) }
  #expect(motion.pose == Pose(roll: roll, pitch: 0.5))
}
