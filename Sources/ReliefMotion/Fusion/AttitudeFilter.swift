import Glibc

/// Finds which way is up from raw samples, using only those so far. It deals with their faults, and leaves the
/// fusion to `InertialTracker`.
package struct AttitudeFilter {
  /// A longer step has lost samples.
  private static let longestStep: Double = 0.03
  /// Over a longer gap the gyro's last word means nothing.
  private static let longestBridge: Double = 0.2
  /// The full scale of pads' gyros is about 2,000°/s, and of their accelerometers 2 g or more.
  private static let gyroFullScale: Double = 1950 * degree
  private static let leastAccelerometerScale: Double = 19

  private var clock: SampleClock = SampleClock()
  private var tracker: InertialTracker?
  private var gyro: Vector = .zero
  private var timeWithoutGyro: Double = .infinity
  private var lastAcceleration: Vector = .zero
  private var halfSmoothed: Vector = .up
  /// The accelerometer through two short lags.
  private(set) var smoothedAcceleration: Vector = .up

  package init() {}

  /// The unit vector against gravity, in the sensor's frame.
  package private(set) var up: Vector = .up

  /// The tilt from lying flat.
  package var pose: Pose { Pose(up: up) }

  var hasStarted: Bool { tracker != nil }
  var hasGyro: Bool { timeWithoutGyro <= Self.longestBridge }

  package mutating func add(_ sample: MotionSample) {
    add(sample, after: clock.step(to: sample.time))
  }

  /// For a caller that keeps the time itself.
  mutating func add(_ sample: MotionSample, after step: Double) {
    let acceleration = sample.hasAcceleration ? sample.acceleration : nil
    if let acceleration { smooth(acceleration, over: hasStarted ? step : .infinity) }
    // Taking the tracker out lets it change in place.
    guard var tracker = tracker.take() ?? acceleration.map(InertialTracker.init) else { return }

    let (hadGyro, lastGyro) = (hasGyro, gyro)
    readGyro(sample, after: step)
    if !hasGyro {
      let strength = smoothedAcceleration.length
      if strength > 1 { up = smoothedAcceleration / strength }
    } else {
      if !hadGyro || step > Self.longestBridge {
        tracker.resume(up: hadGyro ? nil : smoothedAcceleration)
      } else if step > Self.longestStep {
        tracker.doubt(tilt: (gyro - lastGyro).length * step / 2 + 10 * step * step, speed: 10 * step)
        tracker.advance(gyro: (gyro + lastGyro) / 2, acceleration: acceleration, by: step)
      } else {
        tracker.doubt(tilt: turnMissed(by: sample, in: step), speed: isClipped(sample) ? (40 * step).squareRoot() : 0)
        tracker.advance(gyro: gyro, acceleration: acceleration, by: step)
      }
      up = tracker.up
    }
    (self.tracker, lastAcceleration) = (tracker, sample.acceleration)
  }

  /// Keeps the last rate in place of a missing one, or of a leap to full scale that no hand could make.
  private mutating func readGyro(_ sample: MotionSample, after step: Double) {
    let isSpike = sample.gyro.peak > Self.gyroFullScale && (sample.gyro - gyro).peak > Self.gyroFullScale * 0.8
    if sample.hasGyro && !isSpike {
      (gyro, timeWithoutGyro) = (sample.gyro, 0)
    } else {
      timeWithoutGyro += step
    }
  }

  /// How far the sensor may have turned unseen. The doubts of successive steps add up as squares.
  private func turnMissed(by sample: MotionSample, in step: Double) -> Double {
    if sample.gyro.peak > Self.gyroFullScale { return (4 * step).squareRoot() }
    return timeWithoutGyro * (step * (1 + gyro.lengthSquared)).squareRoot()
  }

  /// Pads differ in range, but noise never repeats a large value exactly.
  private func isClipped(_ sample: MotionSample) -> Bool {
    let now = sample.acceleration
    return now.indices.contains { now[$0] == lastAcceleration[$0] && abs(now[$0]) > Self.leastAccelerometerScale }
  }

  private mutating func smooth(_ acceleration: Vector, over step: Double) {
    let fraction = 1 - exp(-step / 0.06)
    halfSmoothed += (acceleration - halfSmoothed) * fraction
    smoothedAcceleration += (halfSmoothed - smoothedAcceleration) * fraction
  }
}
