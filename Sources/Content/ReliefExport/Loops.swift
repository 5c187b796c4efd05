import ReliefGraphics
import ReliefMotion
import ReliefRaster
import ReliefScene
import ReliefSystem
import ReliefWriters

extension Export {
  /// The timing and the motion of a loop.
  package struct Orbit: Equatable, Sendable {
    package var seconds: Double = 3
    /// A GIF counts in hundredths of a second, which 25 divides.
    package var framesPerSecond: Double = 25
    package var motion: SceneExport.Motion = .sway
    /// The pose of every motion but the sway.
    package var rest: Pose = .rest
    /// The sway's first pose, which also sets its circle's radius.
    package var start: Pose = Pose(roll: 0.6, pitch: 0.8)

    package init() {}

    /// The one that a scene has saved. A scene with export settings circles through its pose.
    package init(of document: SceneDocument) {
      motion = document.export.motion ?? motion
      rest = document.pose ?? rest
      seconds = document.export.seconds ?? seconds
      if document.export != SceneExport(), let pose = document.pose, pose != .rest { start = pose }
      if let sway = document.export.sway { self.sway = sway }
    }

    /// The circle's radius in radians. Setting it keeps the direction of the start.
    package var sway: Double {
      get { hypot(start.roll, start.pitch) }
      set {
        let direction = atan2(start.pitch, start.roll)
        start = Pose(roll: newValue * cos(direction), pitch: newValue * sin(direction))
      }
    }

    package var frameCount: Int { max(Int(saturating: (seconds * framesPerSecond).rounded()), 2) }
  }

  func writeLoop(as format: LoopFormat, _ job: Job) throws(ReliefError) -> String? {
    var orbit = loop ?? Orbit(of: document)
    orbit.rest = pose
    var loop = Loop(
      format, size: try wholePixels(), frameCount: orbit.frameCount, seconds: orbit.seconds, hasAlpha: isClear)
    var matte = format.transparency == .full ? nil : try chosenMatte()
    if format.transparency == .none && isClear { matte = matte ?? .white }
    loop.matte = (matte ?? .white).color.rgba.over(.white)
    (loop.repeats, loop.keepsOutline) = (orbit.motion != .reveal, orbit.motion == .sweep)
    let screen = Offscreen(size: loop.size)
    func write(_ loop: Loop, as part: ClosedRange<Double>) throws(ReliefError) -> AtomicFile {
      var drawn = 0
      return try loop.write(to: path, isCancelled: job.isCancelled) { index throws(ReliefError) in
        drawn = min(drawn + 1, loop.frameCount)
        try job.advance(
          to: part.lowerBound + (part.upperBound - part.lowerBound) * Double(drawn) / Double(loop.frameCount))
        // What repeats ends one step short of its start, and so has no seam.
        let phase = loop.repeats || index < loop.frameCount - 1 ? Double(index) / Double(loop.frameCount) : 1
        let page = orbit.page(of: document, at: phase, on: matte)
        let list = try page.compose(pose: orbit.pose(at: phase), pixels: loop.size, scale: pixelsPerPoint).list
        job.renderer.draw(list, on: screen.surface)
        guard !job.renderer.wasAbandoned else { throw .cancelled }
        return screen.picture
      }
    }

    guard let budget else {
      try write(loop, as: 0...1).commit()
      return nil
    }
    let (chosen, file) = try loop.fitted(into: budget, write: write)
    let report = try report(bytes: file.size, at: chosen.settings)
    try job.advance(to: 1)
    try file.commit()
    return report
  }
}
