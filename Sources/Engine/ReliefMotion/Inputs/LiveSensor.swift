/// A sensor that is sending samples now. They come in batches, one for each poll, and are checked against the wall
/// clock, as a sensor's own clock may stand still or lose time.
package struct LiveSensor {
  /// A sensor that says nothing for this long has gone silent.
  private static let silenceTimeout: Double = 0.4
  /// If the wall clock gains this much on the sensor's in one batch, samples were lost.
  private static let lossThreshold: Double = 0.1

  private var tilt: SensorTilt
  private var clock: SampleClock = SampleClock()
  private var rate: ClockRate = ClockRate()
  private var batch: [MotionSample] = []
  private var gyro: Vector = MotionSample.unmeasured
  private var lastBatch: (arrival: Double, stamp: Double)?
  private var lastPoll: Double = .infinity
  private var silence: Double = 0
  private var gapToCome: Double = 0

  /// - Parameter device: A number that no other live sensor has.
  package init(_ input: MotionInput, device: Int) {
    tilt = SensorTilt(input, device: device)
  }

  package var isSilent: Bool { silence > Self.silenceTimeout }

  /// Keeps a rate for the acceleration that follows it.
  package mutating func receive(gyro: Vector) {
    self.gyro = gyro
  }

  /// Completes a sample.
  package mutating func receive(acceleration: Vector, stamp: Double) {
    batch.append(MotionSample(time: stamp, gyro: gyro, acceleration: acceleration))
    gyro = MotionSample.unmeasured
  }

  /// Acts on what has been received. Call it after every poll while the sensor is on.
  package mutating func update(_ manager: MotionManager, at now: Double) {
    // Time that this process spent stalled is not the sensor's silence.
    silence = batch.isEmpty ? silence + min(max(now - lastPoll, 0), Self.silenceTimeout / 4) : 0
    lastPoll = now
    if isSilent { withdraw(from: manager) }
    guard !batch.isEmpty else { return }

    let steps = steps(at: now)
    for (sample, step) in zip(batch, steps) { tilt.add(sample, after: step) }
    manager.state.withLock { state in
      tilt.steer(&state)
      let leads = state.steering.leader == tilt.source
      state.unrecorded?.append(
        SampleBatch(samples: batch, steps: steps, device: tilt.source.device, leads: leads, arrival: now))
    }
    batch.removeAll(keepingCapacity: true)
  }

  /// Eases back to rest, if this sensor was leading.
  package func withdraw(from manager: MotionManager) {
    manager.state.withLock { $0.steering.release(tilt.source) }
  }

  /// The time before each sample of the batch.
  private mutating func steps(at now: Double) -> [Double] {
    var steps = batch.map { clock.step(to: $0.time) }
    let stamp = batch[batch.count - 1].time
    defer { lastBatch = (now, stamp) }
    guard let lastBatch else { return steps }
    let elapsed = max(now - lastBatch.arrival, 0)
    if stamp == 0 && lastBatch.stamp == 0 {
      steps = steps.map { _ in min(elapsed / Double(steps.count), 0.025) }
    }
    rate.add(wall: elapsed, sensor: steps.reduce(0, +))
    steps = steps.map { $0 * rate.correction }

    // The kernel keeps the oldest reports through a stall, so the loss follows the batch. After a silence it comes
    // first. Nothing says which this was, so half goes on each side.
    let lost = elapsed - steps.reduce(0, +)
    steps[0] = max(steps[0], gapToCome)
    gapToCome = lost > Self.lossThreshold ? lost / 2 : 0
    steps[0] += gapToCome
    return steps
  }
}
