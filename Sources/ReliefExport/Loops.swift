import Glibc
import ReliefGraphics
import ReliefMotion
import ReliefRaster
import ReliefScene
import ReliefSystem
import ReliefWriters

extension Export {
  /// One turn of the tilt round a circle, which ends one step short of its start and so repeats without a seam.
  package struct Orbit: Equatable, Sendable {
    package var seconds: Double = 3
    /// A GIF counts in hundredths of a second, which 25 divides.
    package var framesPerSecond: Double = 25
    /// The first frame's pose, which also sets the circle's radius.
    package var start: Pose = Pose(roll: 0.6, pitch: 0.8)

    package init() {}

    package var frameCount: Int { max(Int(saturating: (seconds * framesPerSecond).rounded()), 2) }

    package func pose(ofFrame index: Int) -> Pose {
      let angle = 2 * Double.pi * Double(index) / Double(frameCount)
      return Pose(
        roll: start.roll * cos(angle) - start.pitch * sin(angle),
        pitch: start.roll * sin(angle) + start.pitch * cos(angle))
    }
  }

  /// A loop's frames cannot be written in bands, so a few whole ones must fit in memory.
  private static let loopMegapixels: Int = 40

  func writeLoop(
    _ orbit: Orbit, advance: (Double) throws(ReliefError) -> Void, isCancelled: @escaping () -> Bool
  ) throws(ReliefError) {
    let (page, pixels) = (document.page, try document.pixelSize(size, scale: scale))
    guard pixels.area <= Self.loopMegapixels * 1_000_000 else {
      throw ReliefError(
        file: path, "its frames are larger than the limit of \(Self.loopMegapixels) megapixels for a loop",
        fix: "Choose a smaller size or scale.")
    }
    let hasAlpha = page.background.rgba.alpha < 1
    let loop = Loop(size: pixels, frameCount: orbit.frameCount, seconds: orbit.seconds, hasAlpha: hasAlpha)
    let writer = try loop.writer(to: path, isCancelled: isCancelled)
    let (renderer, screen) = (Renderer(threads: threads), Offscreen(size: pixels))
    for index in 0..<loop.frameCount {
      let frame = try page.compose(pose: orbit.pose(ofFrame: index), pixels: pixels, scale: scale)
      renderer.draw(frame.list, on: screen.surface)
      try writer.append(screen.picture)
      try advance(Double(index + 1) / Double(loop.frameCount))
    }
    try writer.finish()
  }
}
