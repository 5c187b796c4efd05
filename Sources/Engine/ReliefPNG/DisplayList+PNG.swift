import ReliefGraphics
import ReliefMotion
import ReliefRaster
import ReliefSystem

extension DisplayList {
  /// Draws the frame into a PNG file band by band, with the pose that reproduces it. The caller commits the file.
  /// - Parameters:
  ///   - file: Where to write.
  ///   - pose: What the frame was composed at.
  ///   - renderer: What to draw with.
  ///   - advance: Told the share that is done. It may throw to stop the work.
  package func writePNG(
    to file: AtomicFile, pose: Pose, renderer: Renderer = Renderer(),
    advance: (Double) throws(ReliefError) -> Void = { _ in }
  ) throws(ReliefError) {
    let writer = try PNGWriter(to: file, frame: self, pose: pose)
    var rows = 0
    try renderer.drawBands(of: self) { band throws(ReliefError) in
      try writer.append(band)
      rows += band.height
      try advance(Double(rows) / Double(size.height))
    }
    try writer.finish()
  }
}

extension PNGWriter {
  package convenience init(to file: AtomicFile, frame: DisplayList, pose: Pose) throws(ReliefError) {
    let text = [("roll", pose.roll.description), ("pitch", pose.pitch.description)]
    try self.init(to: file, size: frame.size, hasAlpha: frame.background.alpha < 1, text: text)
  }
}
