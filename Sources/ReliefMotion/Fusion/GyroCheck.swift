/// Sorts a gyro's readings into those that can be believed and those that cannot.
struct GyroCheck {
  /// That of pads' gyros is about 2,000°/s.
  static let fullScale: Double = 1950 * degree

  /// The last believable reading.
  private(set) var rate: Vector = .zero
  /// How long ago that was.
  private(set) var age: Double = .infinity
  /// Whether the latest reading was a leap to full scale, which no hand could make.
  private(set) var isSpike: Bool = false
  private var hasMoved: Bool = false
  private var isDead: Bool = false
  /// How badly the accelerometer has lately fitted a turn, and how badly a level slide.
  private var misfit: (turn: Double, slide: Double) = (0, 0)

  mutating func add(_ sample: MotionSample, after step: Double) {
    isSpike = sample.gyro.peak > Self.fullScale && (sample.gyro - rate).peak > Self.fullScale * 0.8
    if sample.hasGyro && sample.gyro != .zero { (hasMoved, isDead) = (true, false) }
    if sample.hasGyro && !isSpike && !isDead {
      (rate, age) = (sample.gyro, 0)
    } else {
      age += step
    }
  }

  /// Some pads and files give zeros for a gyro that they lack. That shows when gravity swings round at its full
  /// strength, which shaking cannot make it do.
  mutating func compare(acceleration: Vector, with up: Vector, after step: Double) {
    guard !hasMoved && !isDead else { return }
    let fraction = min(step / 0.3, 1)
    misfit.turn += (squared(acceleration.length - gravity) - misfit.turn) * fraction
    misfit.slide += (squared(acceleration.dot(up) - gravity) - misfit.slide) * fraction
    if misfit.slide > 30 * misfit.turn + squared(0.02) { (isDead, age) = (true, .infinity) }
  }
}
