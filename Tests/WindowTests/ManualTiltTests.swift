import ReliefGraphics
import ReliefMotion
import Testing

@testable import ReliefWindow

/// The page is the left 800 points of the window, and the controls have the rest.
@Test(arguments: [(600.0, Pose(roll: 0.5, pitch: 0.5)), (900, .rest)])
func thePoseRestsWhileThePointerIsOnTheControls(x: Double, pose: Pose) {
  let motion = MotionManager()
  var tilt = ManualTilt(motion)
  tilt.isActive = true
  for x in [200, x] {
    tilt.point(at: Point(x, 300), in: Rect(size: Size(width: 800, height: 400)), of: Size(width: 1000, height: 400))
  }
  for frame in 0..<120 { motion.advance(to: 3 + Double(frame) / 60) }
  #expect(motion.pose == pose)
}
