import ReliefSystem

/// Plays a recording into a motion manager as a pad would, over and over. It pauses while the manager is inactive.
package final class Replay {
  /// Neither a gap in the recording nor a stall of this process is made up for beyond this.
  private static let longestWait: Double = 0.5
  /// Keeps a file with absurdly close stamps from holding up a frame.
  private static let mostSamplesAtOnce: Int = 2000

  private let path: String
  private weak var manager: MotionManager?
  private var reader: RecordingReader
  private var clock: SampleClock = SampleClock()
  private var tilt: SensorTilt = SensorTilt(.replay, device: 0)
  private var upcoming: (sample: MotionSample, step: Double)?
  /// Time that has passed and is not yet played.
  private var credit: Double = 0
  private var lastUpdate: Double = .infinity
  private var hasFailed: Bool = false

  /// Reads the file through once, so that a bad row is reported now and not in the middle of the show.
  package init(_ path: String, manager: MotionManager = .shared) throws(ReliefError) {
    if [.pipe, .device].contains(Files.kind(of: path)) {
      throw ReliefError(file: path, "cannot replay it, as it can be read only once", fix: "Save it to a file first.")
    }
    var check = try RecordingReader(path)
    while try check.next() != nil && Interruption.signal == nil {}
    self.path = path
    self.manager = manager
    reader = try RecordingReader(path)
  }

  /// Whether `play` needs calling every frame.
  package var isPlaying: Bool { !hasFailed && (manager?.activeCount ?? 0) > 0 }

  /// Plays the samples that are due. If the file has been spoilt meanwhile, it throws once and eases back to rest.
  package func play(until now: Double) throws(ReliefError) {
    defer { lastUpdate = isPlaying ? now : .infinity }
    guard isPlaying, let manager else { return }
    credit = (credit + max(now - lastUpdate, 0)).clamped(to: 0...2 * Self.longestWait)
    do {
      try playDueSamples()
      manager.state.withLock { tilt.steer(&$0) }
    } catch {
      hasFailed = true
      manager.state.withLock { $0.steering.release(tilt.source) }
      throw error
    }
  }

  private func playDueSamples() throws(ReliefError) {
    for _ in 0..<Self.mostSamplesAtOnce {
      if let (sample, step) = upcoming {
        guard credit >= min(step, Self.longestWait) else { return }
        credit -= min(step, Self.longestWait)
        tilt.add(sample, after: step)
      }
      upcoming = try reader.next().map { ($0, clock.step(to: $0.time)) }
      if upcoming == nil {
        reader = try RecordingReader(path)
        clock = SampleClock()
        return tilt.startOver()
      }
    }
  }
}
