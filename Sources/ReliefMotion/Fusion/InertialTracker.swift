/// Follows the gyro, and keeps it from drifting with a Kalman filter on its tilt, its bias and the hand's speed.
///
/// The idea is that of VQF (Laidig and Seel, 2023): in the frame that the gyro tracks, a hand's accelerations
/// average out and leave gravity. Here that is put as a measurement. Level acceleration is summed into a speed, which
/// for a hand stays near zero; a wrong tilt leaks gravity into it, and a wrong bias makes the tilt go wrong. The calmer
/// the sensor, the more this is trusted, and the more so is the accelerometer's own direction.
///
/// Bias about level axes is learnt only from disagreement with the accelerometer, so a slow tilt, on which the two
/// agree, cannot be taken for it.
struct InertialTracker {
  /// Corrections are worked out at 50 Hz whatever the sensor's rate, which keeps a 1,000 Hz pad cheap.
  private static let correctionInterval: Double = 0.0199
  private static let largestBias: Double = 10 * degree
  private static let firstBiasVariance: Double = squared(3 * degree)

  // How fast each variance grows, per second.
  private static let biasWander: Double = squared(0.05 * degree)
  private static let gyroNoise: Double = squared(0.03 * degree)
  private static let gyroScaleError: Double = squared(0.004)
  private static let accelerometerNoise: Double = squared(0.003)

  /// From the sensor's frame to the world's. Its heading is arbitrary.
  private var attitude: Rotation
  private var bias: Vector = .zero
  private var speed: Vector = .zero
  private var uncertainty: Uncertainty = Uncertainty()
  private var agitation: Agitation = Agitation()
  /// Since the last correction, with the acceleration in the world's frame.
  private var recent: Stretch = Stretch()
  private var steadiness: Steadiness = Steadiness()
  /// For how much longer a turn that the gyro may have missed could be the cause of an error.
  private var suspicion: Double = 0
  private var uncorrectedTime: Double = 0

  init(up: Vector) {
    attitude = Rotation(turn: up.turnToUp)
    doubtBias()
    doubt(tilt: 20 * degree, speed: 2)
  }

  var up: Vector { attitude.inverse(.up) }

  mutating func advance(gyro: Vector, acceleration: Vector?, by time: Double) {
    attitude = attitude * Rotation(turn: (gyro - bias) * time)
    if let acceleration { recent.add(gyro: gyro, acceleration: attitude(acceleration), lasting: time) }
    uncorrectedTime += time
    guard uncorrectedTime >= Self.correctionInterval else { return }
    predict(over: uncorrectedTime, rate: (recent.duration > 0 ? recent.gyro : gyro) - bias)
    if recent.duration > 1e-6 { correct() }
    suspicion -= uncorrectedTime
    (recent, uncorrectedTime) = (Stretch(), 0)
  }

  /// Admits that tilt and speed may be off by this much more, as the sensors have missed something.
  mutating func doubt(tilt: Double = 0, speed: Double = 0) {
    uncertainty.grow(.tilt, by: squared(tilt), upTo: 1)
    uncertainty.grow(.speed, by: squared(speed), upTo: 25)
  }

  /// Notes that the gyro may have missed a turn, so that the next steady moment settles the matter.
  mutating func suspect() {
    suspicion = 3
  }

  /// Carries on after a time in which anything may have happened, with only the bias still known.
  /// - Parameter up: The accelerometer's direction, which is the best guess unless the sensor was being shaken.
  mutating func resume(up: Vector?) {
    if let up, agitation.isCalm { attitude = Rotation(turn: attitude(up).turnToUp) * attitude }
    (speed, recent, steadiness, suspicion) = (.zero, Stretch(), Steadiness(), 0)
    agitation.forgetDirection()
    doubt(tilt: 1, speed: 2)
  }

  private mutating func predict(over time: Double, rate: Vector) {
    for axis in [Vector.right, .near] {
      let leak = Uncertainty.row(.tilt, along: Vector.up.cross(axis)) * (gravity * time)
      uncertainty.couple(Uncertainty.row(.speed, along: axis), to: leak)
    }
    for axis in [Vector.right, .near] {
      let drift = Uncertainty.row(.bias, along: attitude.inverse(axis)) * -time
      uncertainty.couple(Uncertainty.row(.tilt, along: axis), to: drift)
    }
    uncertainty.grow(.tilt, by: (Self.gyroNoise + Self.gyroScaleError * rate.lengthSquared) * time, upTo: 1)
    uncertainty.grow(.speed, by: Self.accelerometerNoise * time, upTo: 25)
    uncertainty.grow(.bias, by: Self.biasWander * time, upTo: Self.firstBiasVariance)
  }

  private mutating func correct() {
    let time = recent.duration
    speed += recent.acceleration * Vector(time, 0, time)
    agitation.add(acceleration: recent.acceleration, rate: recent.gyro - bias, lasting: time)
    let second = steadiness.add(gyro: recent.gyro, acceleration: attitude.inverse(recent.acceleration), lasting: time)
    if let second { learnBias(from: second) }
    if isLost { return findAgain() }

    let lean = recent.acceleration.turnToUp
    for axis in [Vector.right, .near] {
      uncertainty.measure(
        Uncertainty.row(.speed, along: axis), as: -speed.dot(axis), variance: agitation.speedNoise / time)
      uncertainty.measure(Uncertainty.row(.tilt, along: axis), as: lean.dot(axis), variance: agitation.tiltNoise / time)
    }

    let errors = uncertainty.takeEstimate()
    let turn = Rotation(turn: errors.tilt)
    attitude = turn * attitude
    agitation.turn(by: turn)
    speed += errors.speed
    bias += errors.bias
    if bias.peak > Self.largestBias { bias *= Self.largestBias / bias.peak }
  }

  /// Whether a steady accelerometer has disagreed for so long that, were it moving, it would be out of arm's reach.
  private var isLost: Bool {
    guard steadiness.duration > 0.25 else { return false }
    let angle = steadiness.mean.acceleration.angle(to: up)
    if suspicion > 0 { return angle > 0.5 * degree }
    return angle > 2 * degree && gravity * angle * squared(steadiness.duration) / 2 > 1.5
  }

  private mutating func findAgain() {
    let soFar = steadiness
    agitation = Agitation()
    resume(up: soFar.mean.acceleration)
    steadiness = soFar  // A wrong bias may be the cause, and it takes two steady seconds to show.
  }

  /// Rest shows what movement hides: the bias about the vertical, and a bias that has jumped.
  private mutating func learnBias(from second: Steadiness.Second) {
    let rate = second.mean.gyro - bias
    let tiltRate = rate.cross(up).length
    guard second.mean.gyro.peak < Self.largestBias else { return }
    if tiltRate < 0.3 * degree {
      // A slow turn on the spot looks like bias. Of two steady rates, the smaller is the likelier to be rest.
      if abs(second.mean.gyro.dot(up)) < abs(bias.dot(up)) - 0.3 * degree { doubtBias() }
      let row = Uncertainty.row(.bias, along: up)
      uncertainty.measure(row, as: rate.dot(up), variance: squared(0.05 * degree), gate: 4)
    } else if let drift = second.drift, drift < tiltRate / 4 {
      bias = second.mean.gyro
      suspect()
      doubtBias()
    }
  }

  private mutating func doubtBias() {
    uncertainty.grow(.bias, by: Self.firstBiasVariance, upTo: Self.firstBiasVariance)
  }
}
