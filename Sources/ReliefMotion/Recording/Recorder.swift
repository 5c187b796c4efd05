import ReliefSystem

/// Saves one sensor's samples as a recording, with the times that the live filter gave them.
///
/// With several pads it keeps to the first, until another leads or that one stops.
package final class Recorder {
  /// What is left between two pads' samples, so that a filter does not join them up.
  private static let gapBetweenDevices: Double = 0.5

  private let file: AtomicFile
  private var pending: [UInt8] = Array((Columns.header + "\n").utf8)
  private var time: Double = 0
  private var last: (device: Int, at: Double)?
  /// Why recording has stopped, if it has.
  package private(set) var failure: ReliefError?

  /// Fails at once if the file cannot be written. Nothing appears there until `finish`.
  package init(_ path: String) throws(ReliefError) {
    file = try AtomicFile(path)
  }

  /// Puts the file in place. Without samples, it leaves any file that was there alone.
  package func finish() throws(ReliefError) {
    guard last != nil else {
      throw ReliefError(
        file: file.path, "nothing was recorded, as no gamepad sent motion samples",
        fix: "Run \"relief gamepads\" to see why, and record with a scene that follows the tilt.")
    }
    flush()
    if let failure { throw failure }
    try file.commit()
  }

  func add(_ samples: [MotionSample], steps: [Double], device: Int, leads: Bool, at now: Double) {
    if let last, last.device != device {
      guard leads || now - last.at > Self.gapBetweenDevices else { return }
      time += Self.gapBetweenDevices
    }
    last = (device, now)
    for (sample, step) in zip(samples, steps) {
      time += step
      let (gyro, acceleration) = (sample.gyro, sample.acceleration)
      pending.appendRow([time, gyro.x, gyro.y, gyro.z, acceleration.x, acceleration.y, acceleration.z])
    }
    if pending.count >= 1 << 16 { flush() }
  }

  private func flush() {
    do {
      if failure == nil { try file.write(pending) }
    } catch {
      failure = error
    }
    pending.removeAll(keepingCapacity: true)
  }
}

extension [UInt8] {
  /// Adds a line of CSV.
  mutating func appendRow(_ values: [Double]) {
    for value in values {
      self += value.fixed(6).utf8
      append(UInt8(ascii: ","))
    }
    self[count - 1] = UInt8(ascii: "\n")
  }
}
