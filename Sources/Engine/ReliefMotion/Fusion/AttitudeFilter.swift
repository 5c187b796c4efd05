import ReliefSystem

/// A causal estimate of which way is up. It handles gaps, spikes and clipping, and `InertialTracker` does the fusion.
package struct AttitudeFilter {
  /// A longer step has lost samples.
  private static let longestStep: Double = 0.03
  /// Over a longer gap, the gyro's last reading cannot be extrapolated.
  static let longestBridge: Double = 0.2
  /// Every accelerometer reaches 2 g.
  private static let leastAccelerometerScale: Double = 19

  private var clock: SampleClock = SampleClock()
  private var tracker: InertialTracker?
  private var gyro: GyroValidator = GyroValidator()
  private var lastAcceleration: Vector = .zero
  private var halfSmoothed: Vector = .up
  /// The accelerometer through a second-order low-pass filter.
  private(set) var smoothedAcceleration: Vector = .up

  package init() {}

  /// The unit vector against gravity, in the sensor's frame.
  package private(set) var up: Vector = .up

  /// The tilt from lying flat.
  package var pose: Pose { Pose(up: up) }

  var hasStarted: Bool { tracker != nil }
  var hasGyro: Bool { gyro.age <= Self.longestBridge }

  package mutating func add(_ sample: MotionSample) {
    add(sample, after: clock.step(to: sample.time))
  }

  /// For a caller that keeps the time itself.
  mutating func add(_ sample: MotionSample, after step: Double) {
    let hadGyro = hasGyro
    let lastRate = gyro.rate
    gyro.add(sample, after: step)
    // A report with an impossible rate is garbled throughout.
    let acceleration = sample.hasAcceleration && !gyro.isSpike ? sample.acceleration : nil
    if let acceleration { smooth(acceleration, over: hasStarted ? step : .infinity) }
    // Taking the tracker out lets it change in place.
    guard var tracker = tracker.take() ?? acceleration.map(InertialTracker.init) else { return }
    defer { self.tracker = tracker }
    defer { lastAcceleration = sample.acceleration }
    gyro.compare(acceleration: smoothedAcceleration, with: up, after: step)
    guard hasGyro else {
      if smoothedAcceleration.length > 1 { up = smoothedAcceleration / smoothedAcceleration.length }
      return
    }

    if !hadGyro || step > Self.longestBridge {
      tracker.resume(up: acceleration)
    } else if step > Self.longestStep {
      tracker.noteMissedRotation()
      tracker.addError(tilt: (gyro.rate - lastRate).length * step / 2 + 10 * step * step, velocity: 10 * step)
      tracker.advance(gyro: (gyro.rate + lastRate) / 2, acceleration: acceleration, by: step)
    } else {
      if sample.gyro.peak > GyroValidator.fullScale { tracker.noteMissedRotation() }
      tracker.addError(tilt: turnMissed(in: step), velocity: isClipped(sample) ? (40 * step).squareRoot() : 0)
      tracker.advance(gyro: gyro.rate, acceleration: acceleration, by: step)
    }
    up = tracker.up
  }

  /// How far the sensor may have turned unmeasured, as a standard deviation. Those of successive steps add as squares.
  private func turnMissed(in step: Double) -> Double {
    let rate = gyro.rate.peak > GyroValidator.fullScale ? 2 : gyro.age * (1 + gyro.rate.length)
    return rate * step.squareRoot()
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
