/// Watches for stretches in which neither sensor's reading changes much. That is rest, or else a slow, even turn.
struct Steadiness {
  /// One steady second.
  struct Second {
    let mean: Stretch
    /// How fast the accelerometer's direction has moved since the second before, if that was steady too.
    let drift: Double?
  }

  /// For how long the readings have been steady.
  private(set) var duration: Double = 0
  private var current: Stretch = Stretch()
  private var previous: Stretch?

  /// The mean of late, in the sensor's frame.
  var mean: Stretch { current.duration > 0 ? current : previous ?? current }

  /// - Returns: The second that these readings complete, if they do.
  mutating func add(gyro: Vector, acceleration: Vector, lasting time: Double) -> Second? {
    if (gyro - mean.gyro).length > 1 * degree || (acceleration - mean.acceleration).length > 0.25 {
      self = Steadiness()
    }
    duration += time
    current.add(gyro: gyro, acceleration: acceleration, lasting: time)
    guard current.duration >= 1 else { return nil }
    defer { (previous, current) = (current, Stretch()) }
    return Second(
      mean: current, drift: previous.map { $0.acceleration.angle(to: current.acceleration) / current.duration })
  }
}
