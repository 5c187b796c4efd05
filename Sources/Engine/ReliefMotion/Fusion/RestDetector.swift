/// Detects intervals in which neither sensor's reading changes much. That is rest, or else a slow, even turn.
struct RestDetector {
  /// One steady second, and how fast the accelerometer's direction has moved since the last, if that was steady too.
  typealias Second = (mean: SampleMean, drift: Double?)

  /// For how long the readings have been steady.
  private(set) var duration: Double = 0
  private var current: SampleMean = SampleMean()
  private var previous: SampleMean?

  /// The latest mean, in the sensor's frame.
  var mean: SampleMean { current.duration > 0 ? current : previous ?? current }

  /// - Returns: The second that these readings complete, if they do.
  mutating func add(gyro: Vector, acceleration: Vector, lasting time: Double) -> Second? {
    if (gyro - mean.gyro).length > 1 * degree || (acceleration - mean.acceleration).length > 0.25 {
      self = RestDetector()
    }
    duration += time
    current.add(gyro: gyro, acceleration: acceleration, lasting: time)
    guard current.duration >= 1 else { return nil }
    let drift = previous.map { $0.acceleration.angle(to: current.acceleration) / current.duration }
    previous = current
    current = SampleMean()
    return (mean, drift)
  }
}
