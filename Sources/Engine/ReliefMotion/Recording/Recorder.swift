import ReliefSystem

/// What a live sensor sent between two polls, with the time before each sample.
struct SampleBatch {
  let samples: [MotionSample]
  let steps: [Double]
  let device: Int
  let leads: Bool
  let arrival: Double
}

/// Saves one sensor's samples as a recording, with the times that the live filter gave them.
///
/// With several pads it keeps to the first, until another leads or that one stops.
package final class Recorder {
  /// What is left between two pads' samples, so that a filter does not join them up.
  private static let gapBetweenDevices: Double = 0.5

  private let file: AtomicFile
  private let manager: MotionManager
  private var pending: [UInt8] = Array((Columns.header + "\n").utf8)
  private var time: Double = 0
  private var last: (device: Int, at: Double)?
  /// Why recording has stopped, if it has.
  private var failure: ReliefError?

  /// Fails at once if the file cannot be written. Nothing appears there until `finish`.
  package init(_ path: String, manager: MotionManager = .shared) throws(ReliefError) {
    file = try AtomicFile(path)
    self.manager = manager
    manager.state.withLock { $0.unrecorded = [] }
  }

  /// Takes what the manager's sensors have sent. If the file cannot be written, it throws once.
  package func update() throws(ReliefError) {
    let batches = manager.state.withLock { exchange(&$0.unrecorded, with: []) }
    guard failure == nil else { return }
    batches?.forEach(add)
    if pending.count >= 1 << 16 { try flush() }
  }

  /// Puts the file in place. Without samples, it leaves any file that was there alone.
  package func finish() throws(ReliefError) {
    manager.state.withLock { $0.unrecorded.take() }?.forEach(add)
    guard last != nil else {
      throw ReliefError(
        file: file.path, "nothing was recorded, as no gamepad sent motion samples",
        fix: "Run \"relief gamepads\" to see why, and record with a scene that follows the tilt.")
    }
    if let failure { throw failure }
    try flush()
    try file.commit()
  }

  private func add(_ batch: SampleBatch) {
    if let last, last.device != batch.device {
      guard batch.leads || batch.arrival - last.at > Self.gapBetweenDevices else { return }
      time += Self.gapBetweenDevices
    }
    last = (batch.device, batch.arrival)
    for (sample, step) in zip(batch.samples, batch.steps) {
      time += step
      pending.appendRow([time] + [sample.gyro, sample.acceleration].flatMap { [$0.x, $0.y, $0.z] })
    }
  }

  private func flush() throws(ReliefError) {
    do {
      try file.write(exchange(&pending, with: []))
    } catch {
      failure = error
      throw error
    }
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
