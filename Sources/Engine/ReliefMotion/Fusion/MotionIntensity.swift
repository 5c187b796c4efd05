/// How hard a sensor is being moved, and so how far its accelerometer can be trusted to show gravity.
struct MotionIntensity {
  // Time constants in seconds: of the noise filter, of the mean, and of the level as it rises and as it falls.
  private static let smoothing: Double = 0.05
  private static let memory: Double = 0.5
  private static let attack: Double = 0.2
  private static let release: Double = 0.7

  /// Roughly the mean square of the acceleration that is not gravity.
  private var level: Double = 0
  /// In the world's frame.
  private var mean: Vector = .zero
  private var smoothed: Vector = .zero
  private var age: Double = 0

  /// The noise density of the zero-velocity measurement. It saturates, since hard shaking is also quick.
  var velocityNoise: Double { squared(0.15) + 0.1 * level / (1 + level / 2) }

  /// The noise density of the accelerometer's tilt. It rises so steeply that the tilt counts only near rest.
  var tiltNoise: Double { age < 0.05 ? 1 : squared(0.001) + squared(0.5 * level) }

  var isCalm: Bool { level < 0.5 }

  mutating func add(acceleration: Vector, rate: Vector, lasting time: Double) {
    age += time
    mean += (acceleration - mean) * min(time / min(age, Self.memory), 1)
    smoothed += (acceleration - smoothed) * min(time / min(age, Self.smoothing), 1)
    // A rotation about the wrist also accelerates the sensor.
    var power = (smoothed - mean).lengthSquared + 0.03 * rate.lengthSquared
    // A new mean still follows the movement, so use the magnitude's difference from g, less 0.5 for scale error.
    if age < 1 { power += 2 * squared(max(abs(acceleration.length - gravity) - 0.5, 0)) }
    level += (power - level) * min(time / (power > level ? min(age, Self.attack) : Self.release), 1)
  }

  /// Follows a correction of the world's frame.
  mutating func turn(by rotation: Rotation) {
    mean = rotation(mean)
    smoothed = rotation(smoothed)
  }

  mutating func restartMean() {
    age = 0
  }
}
