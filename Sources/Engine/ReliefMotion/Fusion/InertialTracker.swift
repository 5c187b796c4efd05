/// Integrates the gyro, and corrects its drift with a Kalman filter on tilt, bias and the hand's velocity.
///
/// The idea is that of VQF (Laidig and Seel, 2023): in the frame that the gyro tracks, a hand's accelerations
/// average out and leave gravity. Here that is a zero-velocity measurement: horizontal acceleration is integrated
/// into a velocity, which for a hand stays near zero unless a tilt error leaks gravity into it. This measurement and
/// the accelerometer's own direction both gain weight as the sensor calms down. Bias about horizontal axes is
/// estimated only from disagreement with the accelerometer, so a slow tilt is never taken for it.
struct InertialTracker {
  /// Corrections are worked out at 50 Hz whatever the sensor's rate, which keeps a 1,000 Hz pad cheap.
  private static let correctionInterval: Double = 0.0199
  private static let largestBias: Double = 10 * degree
  private static let initialBiasVariance: Double = squared(3 * degree)

  // Process noise, as variance per second.
  private static let biasRandomWalk: Double = squared(0.05 * degree)
  private static let gyroNoise: Double = squared(0.03 * degree)
  private static let gyroScaleError: Double = squared(0.004)
  private static let accelerometerNoise: Double = squared(0.003)

  /// From the sensor's frame to the world's. Its heading is arbitrary.
  private var attitude: Rotation
  private var bias: Vector = .zero
  private var velocity: Vector = .zero
  private var kalman: KalmanFilter = KalmanFilter()
  private var intensity: MotionIntensity = MotionIntensity()
  /// Since the last correction, with the acceleration in the world's frame.
  private var recent: SampleMean = SampleMean()
  private var rest: RestDetector = RestDetector()
  /// For how many more seconds a small disagreement at rest is put down to a rotation that the gyro missed.
  private var recoveryTime: Double = 0
  private var uncorrectedTime: Double = 0

  init(up: Vector) {
    attitude = Rotation(turn: up.turnToUp)
    resetBiasVariance()
    addError(tilt: 20 * degree, velocity: 2)
  }

  var up: Vector { attitude.inverse(.up) }

  mutating func advance(gyro: Vector, acceleration: Vector?, by time: Double) {
    attitude = attitude * Rotation(turn: (gyro - bias) * time)
    if let acceleration { recent.add(gyro: gyro, acceleration: attitude(acceleration), lasting: time) }
    uncorrectedTime += time
    guard uncorrectedTime >= Self.correctionInterval else { return }
    predict(over: uncorrectedTime, rate: (recent.duration > 0 ? recent.gyro : gyro) - bias)
    if recent.duration > 1e-6 { correct() }
    recoveryTime -= uncorrectedTime
    recent = SampleMean()
    uncorrectedTime = 0
  }

  /// Adds these standard deviations to those of tilt and velocity, for when the sensors have missed something.
  mutating func addError(tilt: Double, velocity: Double) {
    kalman.addVariance(.tilt, by: squared(tilt), upTo: 1)
    kalman.addVariance(.velocity, by: squared(velocity), upTo: 25)
  }

  /// The gyro may have missed a rotation, so the next rest resets the tilt from the accelerometer.
  mutating func noteMissedRotation() {
    recoveryTime = 3
  }

  /// Restarts after a gap, keeping only the bias.
  /// - Parameter up: The accelerometer's direction, which is the best guess unless the sensor was being shaken.
  mutating func resume(up: Vector?) {
    if let up, intensity.isCalm { attitude = Rotation(turn: attitude(up).turnToUp) * attitude }
    velocity = .zero
    recent = SampleMean()
    rest = RestDetector()
    recoveryTime = 0
    intensity.restartMean()
    addError(tilt: 1, velocity: 2)
  }

  private mutating func predict(over time: Double, rate: Vector) {
    for axis in [Vector.right, .near] {
      let leak = KalmanFilter.row(.tilt, along: Vector.up.cross(axis)) * (gravity * time)
      kalman.propagate(into: KalmanFilter.row(.velocity, along: axis), from: leak)
    }
    for axis in [Vector.right, .near] {
      let drift = KalmanFilter.row(.bias, along: attitude.inverse(axis)) * -time
      kalman.propagate(into: KalmanFilter.row(.tilt, along: axis), from: drift)
    }
    kalman.addVariance(.tilt, by: (Self.gyroNoise + Self.gyroScaleError * rate.lengthSquared) * time, upTo: 1)
    kalman.addVariance(.velocity, by: Self.accelerometerNoise * time, upTo: 25)
    kalman.addVariance(.bias, by: Self.biasRandomWalk * time, upTo: Self.initialBiasVariance)
  }

  private mutating func correct() {
    let time = recent.duration
    velocity += recent.acceleration * Vector(time, 0, time)
    intensity.add(acceleration: recent.acceleration, rate: recent.gyro - bias, lasting: time)
    let second = rest.add(gyro: recent.gyro, acceleration: attitude.inverse(recent.acceleration), lasting: time)
    if let second { estimateBias(from: second) }
    if hasDiverged { return reinitialize() }

    let measuredTilt = recent.acceleration.turnToUp
    for axis in [Vector.right, .near] {
      kalman.update(
        KalmanFilter.row(.velocity, along: axis), as: -velocity.dot(axis), variance: intensity.velocityNoise / time)
      kalman.update(
        KalmanFilter.row(.tilt, along: axis), as: measuredTilt.dot(axis), variance: intensity.tiltNoise / time)
    }

    let errors = kalman.takeEstimate()
    let turn = Rotation(turn: errors.tilt)
    attitude = turn * attitude
    intensity.turn(by: turn)
    velocity += errors.velocity
    bias += errors.bias
    if bias.peak > Self.largestBias { bias *= Self.largestBias / bias.peak }
  }

  /// Whether a steady accelerometer has disagreed for too long to be accelerating: it would have moved 1.5 m.
  private var hasDiverged: Bool {
    guard rest.duration > 0.25 else { return false }
    let angle = rest.mean.acceleration.angle(to: up)
    if recoveryTime > 0 { return angle > 0.5 * degree }
    return angle > 2 * degree && gravity * angle * squared(rest.duration) / 2 > 1.5
  }

  private mutating func reinitialize() {
    let restSoFar = rest
    intensity = MotionIntensity()
    resume(up: restSoFar.mean.acceleration)
    rest = restSoFar  // A wrong bias may be the cause, and it takes two steady seconds to show.
  }

  /// Two things can be observed only at rest: the bias about the vertical, and a sudden change of bias.
  private mutating func estimateBias(from second: RestDetector.Second) {
    let rate = second.mean.gyro - bias
    let tiltRate = rate.cross(up).length
    guard second.mean.gyro.peak < Self.largestBias else { return }
    if tiltRate < 0.3 * degree {
      // A slow turn on the spot looks like bias. Of two steady rates, the smaller is the likelier to be rest.
      if abs(second.mean.gyro.dot(up)) < abs(bias.dot(up)) - 0.3 * degree { resetBiasVariance() }
      let row = KalmanFilter.row(.bias, along: up)
      kalman.update(row, as: rate.dot(up), variance: squared(0.05 * degree), gate: 4)
    } else if let drift = second.drift, drift < tiltRate / 4 {
      bias = second.mean.gyro
      noteMissedRotation()
      resetBiasVariance()
    }
  }

  private mutating func resetBiasVariance() {
    kalman.addVariance(.bias, by: Self.initialBiasVariance, upTo: Self.initialBiasVariance)
  }
}
