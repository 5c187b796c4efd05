/// Compares a sensor's clock with the wall clock. SDL 2.30.0 to 2.30.4 stamp a Steam Deck's reports 1 ms apart, though
/// they come every 4 ms, which would count each turn at a quarter of its size.
struct ClockRate {
  /// Batches further apart than this may have lost samples.
  private static let longestInterval: Double = 0.1
  private static let leastEvidence: Double = 0.3
  /// The time over which older batches are forgotten.
  private static let memory: Double = 3
  /// Reports come in bursts, so a clock that is nearer than this to the wall's is believed.
  private static let tolerance: Double = 1.5

  private var wall: Double = 0
  private var sensor: Double = 0

  /// What to multiply the sensor's steps by.
  var correction: Double {
    guard wall >= Self.leastEvidence, sensor > 0, max(wall / sensor, sensor / wall) > Self.tolerance else { return 1 }
    return wall / sensor
  }

  /// Takes the time from one batch to the next, by each clock.
  mutating func add(wall elapsed: Double, sensor stamped: Double) {
    guard elapsed < Self.longestInterval, stamped < Self.longestInterval else { return }
    let kept = 1 - elapsed / Self.memory
    wall = wall * kept + elapsed
    sensor = sensor * kept + stamped
  }
}
