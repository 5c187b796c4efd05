/// The means of a gyro and an accelerometer over an interval.
struct SampleMean {
  private(set) var duration: Double = 0
  private(set) var gyro: Vector = .zero
  private(set) var acceleration: Vector = .zero

  mutating func add(gyro: Vector, acceleration: Vector, lasting time: Double) {
    guard time > 0 else { return }
    duration += time
    self.gyro += (gyro - self.gyro) * (time / duration)
    self.acceleration += (acceleration - self.acceleration) * (time / duration)
  }
}
