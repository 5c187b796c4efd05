/// Rejects a gyro's missing readings and spikes, and detects a gyro that reports only zeros.
struct GyroValidator {
  /// Pads' gyros saturate at about 2,000°/s.
  static let fullScale: Double = 1950 * degree

  /// The last valid reading.
  private(set) var rate: Vector = .zero
  /// How long ago that was.
  private(set) var age: Double = .infinity
  /// Whether the latest reading was a jump to full scale, which no hand could make.
  private(set) var isSpike: Bool = false
  private var hasMoved: Bool = false
  /// The accelerometer's mean square residuals under two models: a pure rotation, and a horizontal translation.
  private var residual: (rotation: Double, translation: Double) = (0, 0)

  private var isDead: Bool { !hasMoved && residual.translation > 30 * residual.rotation + squared(0.02) }

  mutating func add(_ sample: MotionSample, after step: Double) {
    isSpike = sample.gyro.peak > Self.fullScale && (sample.gyro - rate).peak > Self.fullScale * 0.8
    if sample.hasGyro && sample.gyro != .zero { hasMoved = true }
    if sample.hasGyro && !isSpike && !isDead {
      rate = sample.gyro
      age = 0
    } else {
      age += step
    }
  }

  /// Some pads and files give zeros for a gyro that they lack. That shows when gravity changes direction but not
  /// magnitude, which shaking cannot cause.
  mutating func compare(acceleration: Vector, with up: Vector, after step: Double) {
    guard !hasMoved && !isDead else { return }
    let fraction = min(step / 0.3, 1)
    residual.rotation += (squared(acceleration.length - gravity) - residual.rotation) * fraction
    residual.translation += (squared(acceleration.dot(up) - gravity) - residual.translation) * fraction
    if isDead { age = .infinity }
  }
}
