import ReliefSystem

/// What the live filter makes of a recording, sample by sample.
package enum AttitudeTable {
  /// Streams a header, and a row of `t,roll,pitch,ux,uy,uz` for each sample. The rows before a bad one are written.
  /// - Parameter output: Takes whole lines, and returns false once nobody is reading, which ends the work quietly.
  package static func write(
    recording path: String, orientation: SensorOrientation = .up, to output: ([UInt8]) -> Bool
  ) throws(ReliefError) {
    var reader = try RecordingReader(path)
    var filter = AttitudeFilter()
    var time = 0.0
    var next = try reader.next()
    var text = Array("t,roll,pitch,ux,uy,uz\n".utf8)
    defer { if !text.isEmpty { _ = output(text) } }
    while let sample = next {
      filter.add(sample)
      let up = orientation.upright(filter.up)
      let pose = Pose(up: up)
      if sample.time.isFinite { time = sample.time }
      text.appendRow([time, pose.roll, pose.pitch, up.x, up.y, up.z])
      if text.count >= 1 << 16 {
        let isRead = output(text)
        text.removeAll(keepingCapacity: true)
        guard isRead else { return }
      }
      next = try reader.next()
    }
  }
}
