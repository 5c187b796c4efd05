/// One reading of a gyro and an accelerometer. What was not measured is NaN.
package struct MotionSample: Sendable {
  /// Seconds on the sensor's clock, which may repeat itself, jump or stand still.
  package var time: Double
  /// Radians per second.
  package var gyro: Vector
  /// Metres per second squared, gravity included: (0, 9.81, 0) when lying flat.
  package var acceleration: Vector

  package static let unmeasured: Vector = Vector(repeating: .nan)

  package init(time: Double, gyro: Vector, acceleration: Vector) {
    self.time = time
    self.gyro = gyro
    self.acceleration = acceleration
  }

  // No sensor's range reaches these bounds, and NaN fails them. Drivers send zeros before the first true reading.
  var hasGyro: Bool { gyro.length < 200 }
  var hasAcceleration: Bool { (1e-3..<1000).contains(acceleration.length) }
}
