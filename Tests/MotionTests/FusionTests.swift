import Foundation
import ReliefMotion
import TestSupport
import Testing

@Suite struct FusionTests {
  @Test func signsFollowCoreMotionFromTheFirstSample() {
    // With its right edge down, a pad sees "up" lean to its left. With its far edge raised, away from the player.
    let cases = [
      (Vector(-sin(0.3), cos(0.3), 0), Pose(roll: 0.3, pitch: 0)),
      (Vector(0, cos(0.2), -sin(0.2)), Pose(roll: 0, pitch: 0.2)),
    ]
    for (up, pose) in cases {
      var filter = AttitudeFilter()
      filter.add(MotionSample(time: 0, gyro: .zero, acceleration: up * 9.81))
      #expect(distance(filter.pose, pose) < 1e-9)
    }
  }

  @Test(arguments: 0..<12) func followsAHandInAnyGripAtAnyRateWithAnyBias(seed: Int) {
    var random = SeededRandom(seed: seed)
    let grip = seed == 0 ? Vector(.pi, 0, 0) : Vector((0..<3).map { _ in random.number(-2...2) })
    let bias = Vector((0..<3).map { _ in random.number(-3...3) })
    var bench = Bench(sensor: SimulatedSensor(rate: [100, 250, 1000][seed % 3], bias: bias, grip: grip, seed: seed))
    #expect(bench.run(6, turning: waving) < 3)
    #expect(bench.run(6, turning: waving, pushed: { 2 * cos(7 * $0) }) < 1)
  }

  @Test func followsABiasThatDrifts() {
    var bench = Bench(sensor: SimulatedSensor(rate: 100))
    bench.run(2)
    for second in 0..<60 {
      bench.sensor.bias += Vector(0.02, -0.02, 0.02)
      #expect(bench.run(1, turning: { waving($0 + Double(second)) }) < 1)
    }
  }

  @Test(arguments: [1.0, 2, 4], [rollAxis, pitchAxis, Vector(0.6, 0.64, 0.48), Vector(0.28, 0.96, 0)])
  func slowTiltIsNotTakenForBias(speed: Double, axis: Vector) {
    for (bias, rest) in [(0.0, 0.0), (2, 0), (-3, 4)] {
      var bench = Bench(sensor: SimulatedSensor(rate: 100, bias: Vector(repeating: bias)))
      bench.run(rest)
      #expect(bench.run(10, turning: { _ in axis * speed * degree }) < 1.5)
      #expect(bench.run(3) < 1.5)
    }
  }

  @Test(arguments: [(0.5, 1.0), (1, 4), (3, 10), (6, 30)], [0.0, 1])
  func shakingDoesNotTilt(shake: (hertz: Double, strength: Double), noise: Double) {
    var bench = Bench(sensor: SimulatedSensor(bias: Vector(1, -2, 1) * noise, noise: noise))
    bench.run(3)
    #expect(bench.run(10, pushed: { shake.strength * cos(2 * .pi * shake.hertz * $0) }) < 1)
  }

  @Test func recoversFromBeingSwitchedOnWhileShaken() {
    var bench = Bench()
    let shake = { (time: Double) in 10 * cos(6 * .pi * time) }
    bench.run(2, pushed: shake)
    #expect(bench.run(5, pushed: shake) < 1)
  }

  @Test func unlearnsASlowTurnOnTheSpot() {
    var bench = Bench()
    #expect(bench.run(6, turning: { _ in Vector(0, 4 * degree, 0) }) < 0.5)
    bench.run(1, turning: { _ in rollAxis })
    bench.run(4)
    #expect(bench.run(5) < 0.3)
  }

  @Test(arguments: [MotionSample.unmeasured, .zero]) func tiltsWithoutAGyro(reading: Vector) {
    var bench = Bench(sensor: SimulatedSensor(rate: 100))
    let spoil = { (sample: MotionSample) in MotionSample(time: 0, gyro: reading, acceleration: sample.acceleration) }
    bench.run(1, spoil: spoil)
    bench.run(1, turning: { _ in rollAxis * 0.5 }, spoil: spoil)
    bench.run(1.5, spoil: spoil)
    #expect(bench.error < 0.5)
  }
}

@Suite struct FaultySampleTests {
  enum Stamps: CaseIterable {
    case uneven, burstsOfThree, allZero, strayZeros, swapped, setBack, leapAhead, missing

    func stamp(_ index: Int, _ random: inout SeededRandom) -> Double {
      let time = Double(index) / 250
      return switch self {
      case .uneven: time + random.number(-0.0015...0.0015)
      case .burstsOfThree: Double(index / 3 * 3) / 250
      case .allZero: 0
      case .strayZeros: index % 17 == 16 ? 0 : time
      case .swapped: Double(index % 20 < 2 ? index ^ 1 : index) / 250
      case .setBack: time.truncatingRemainder(dividingBy: 1.3)
      case .leapAhead: index == 900 ? 1e9 : time
      case .missing: index % 5 == 4 ? .nan : time
      }
    }
  }

  @Test(arguments: Stamps.allCases) func badStampsCostLittle(stamps: Stamps) {
    var (bench, index, random) = (Bench(), 0, SeededRandom(seed: 2))
    let worst = bench.run(
      8, turning: waving,
      spoil: {
        index += 1
        return MotionSample(time: stamps.stamp(index, &random), gyro: $0.gyro, acceleration: $0.acceleration)
      })
    #expect(worst < 1.2)
  }

  @Test(arguments: [0.05, 0.15, 0.5, 3]) func findsItsWayAfterAGap(gap: Double) {
    var bench = Bench(sensor: SimulatedSensor(bias: Vector(2, 2, 2)))
    bench.run(4)
    bench.run(gap, turning: { _ in pitchAxis }, spoil: { _ in nil })
    bench.run(0.3)
    #expect(bench.run(3) < 0.5)
  }

  @Test(arguments: [Double.nan, .infinity, 1e300, 35.7]) func ridesOutStrayValues(value: Double) {
    var (bench, random) = (Bench(), SeededRandom(seed: 3))
    bench.run(2)
    let worst = bench.run(
      6, turning: waving,
      spoil: {
        var sample = $0
        if random.chance(0.02) { sample.gyro[random.integer(0...2)] = value }
        if random.chance(0.002) { sample.acceleration[random.integer(0...2)] = value }
        return sample
      })
    #expect(worst < 1.5)
  }

  @Test func recoversFromAFlickBeyondTheGyrosRange() {
    var bench = Bench()
    bench.run(3)
    let limit = Vector(repeating: 2048 * degree)
    bench.run(
      0.12, turning: { rollAxis * 60 * sin($0 / 0.12 * .pi) },
      spoil: {
        MotionSample(
          time: $0.time, gyro: $0.gyro.clamped(lowerBound: -limit, upperBound: limit), acceleration: $0.acceleration)
      })
    #expect(bench.error > 10)
    bench.run(0.5)
    #expect(bench.run(3) < 0.5)
  }

  @Test(arguments: 0..<4) func survivesNonsenseAndThenRecovers(seed: Int) {
    var random = SeededRandom(seed: seed)
    let values = [
      0, Double.leastNonzeroMagnitude, 1e-9, 0.004, 0.1, 1, 9.81, 35, 150, 900, 1e18, 1e308, .infinity, .nan,
    ]
    for _ in 0..<fuzzRounds(3) {
      var (bench, time) = (Bench(sensor: SimulatedSensor(rate: 100)), 0.0)
      for _ in 0..<300 {
        let row = (0..<7).map { _ in random.pick(values) * random.pick([-1, 0, 1, 1]) }
        time += random.pick([0, 0.004, 0.004, 0.1])
        let stamp = random.chance(0.8) ? time : row[0]
        bench.filter.add(MotionSample(time: stamp, gyro: Vector(row[1...3]), acceleration: Vector(row[4...6])))
        #expect(abs(length(bench.filter.up) - 1) < 1e-9)
      }
      bench.run(12)
      #expect(bench.error < 0.5)
    }
  }
}
