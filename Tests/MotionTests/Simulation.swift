import Foundation
import ReliefMotion
import TestSupport

let degree = Double.pi / 180

func length(_ v: Vector) -> Double { (v * v).sum().squareRoot() }

/// The angle between two unit vectors, in degrees.
func degrees(_ a: Vector, _ b: Vector) -> Double { 2 * asin(min(length(a - b) / 2, 1)) / degree }

func distance(_ a: Pose, _ b: Pose) -> Double { hypot(a.roll - b.roll, a.pitch - b.pitch) }

/// A vector that is fixed in the world, as seen by a sensor that has turned by `turn` (Rodrigues' formula).
func seen(_ v: Vector, after turn: Vector) -> Vector {
  let angle = length(turn)
  guard angle > 0 else { return v }
  let k = -turn / angle
  let cross = Vector(k.y * v.z - k.z * v.y, k.z * v.x - k.x * v.z, k.x * v.y - k.y * v.x)
  let along: Vector = k * ((k * v).sum() * (1 - cos(angle)))
  return v * cos(angle) + cross * sin(angle) + along
}

/// The axes about which a positive turn is a positive roll, and a positive pitch.
let (rollAxis, pitchAxis) = (Vector(0, 0, -1), Vector(1, 0, 0))

/// A sensor whose true attitude is known.
struct SimulatedSensor {
  var rate = 250.0
  /// In degrees per second.
  var bias = Vector.zero
  /// 1 is about a DualShock 4's.
  var noise = 1.0
  var up = Vector(0, 1, 0)
  var time = 0.0
  var random = SeededRandom(seed: 1)
  /// A level direction, along which the sensor is pushed.
  private var level = Vector(1, 0, 0)

  init(rate: Double = 250, bias: Vector = .zero, noise: Double = 1, grip: Vector = .zero, seed: Int = 1) {
    (self.rate, self.bias, self.noise, random) = (rate, bias, noise, SeededRandom(seed: seed))
    (up, level) = (seen(up, after: grip), seen(level, after: grip))
  }

  mutating func sample(turning velocity: Vector = .zero, pushed: Double = 0) -> MotionSample {
    time += 1 / rate
    (up, level) = (seen(up, after: velocity / rate), seen(level, after: velocity / rate))
    let gyro = velocity + bias * degree + jitter(0.003)
    return MotionSample(time: time, gyro: gyro, acceleration: up * 9.81 + level * pushed + jitter(0.04))
  }

  private mutating func jitter(_ deviation: Double) -> Vector {
    Vector((0..<3).map { _ in random.normal(deviation: deviation * noise) })
  }
}

/// A filter with a simulated sensor.
struct Bench {
  var sensor = SimulatedSensor()
  var filter = AttitudeFilter()

  var error: Double { degrees(filter.up, sensor.up) }

  /// - Parameter spoil: Changes a sample, or drops it by returning nil.
  /// - Returns: The largest error on the way, in degrees.
  @discardableResult
  mutating func run(
    _ seconds: Double, turning: (Double) -> Vector = { _ in .zero }, pushed: (Double) -> Double = { _ in 0 },
    spoil: (MotionSample) -> MotionSample? = { $0 }
  ) -> Double {
    var worst = 0.0
    for step in 0..<Int((seconds * sensor.rate).rounded()) {
      let time = Double(step) / sensor.rate
      guard let sample = spoil(sensor.sample(turning: turning(time), pushed: pushed(time))) else { continue }
      filter.add(sample)
      worst = error.isNaN ? .infinity : max(worst, error)
    }
    return worst
  }
}

/// A hand that waves about all three axes.
func waving(_ time: Double) -> Vector { Vector(sin(2.1 * time), 0.7 * sin(1.3 * time + 1), cos(1.7 * time)) }

/// An active manager with pads, run frame by frame on a clock of its own.
final class Desk {
  struct Pad {
    var sensor: SimulatedSensor
    var live: LiveSensor
    var turning = Vector.zero
    var isSending = true
    var spoil: (inout MotionSample) -> Void = { _ in }
  }

  let manager = MotionManager()
  var pads: [Pad]
  var frameRate = 60.0
  private(set) var now = 0.0

  init(_ sensors: SimulatedSensor...) {
    pads = sensors.enumerated().map { Pad(sensor: $1, live: LiveSensor(.gyro, device: $0)) }
    manager.start()
  }

  @discardableResult
  func run(_ seconds: Double) -> [Pose] { run(seconds) { _ in } }

  /// - Returns: The pose of each frame.
  @discardableResult
  func run(_ seconds: Double, each: (Double) throws -> Void) rethrows -> [Pose] {
    try (0..<Int((seconds * frameRate).rounded())).map { _ in
      pass(1 / frameRate)
      try each(now)
      for index in pads.indices { pads[index].live.update(manager, at: now) }
      return manager.advance(to: now)
    }
  }

  /// Lets time pass with no frame. Like the kernel, it keeps only the first 63 reports.
  func pass(_ seconds: Double) {
    now += seconds
    for index in pads.indices {
      var queued = 0
      while pads[index].sensor.time < now - 1e-9 {
        var sample = pads[index].sensor.sample(turning: pads[index].turning)
        pads[index].spoil(&sample)
        queued += 1
        guard pads[index].isSending && queued <= 63 else { continue }
        pads[index].live.receive(gyro: sample.gyro)
        pads[index].live.receive(acceleration: sample.acceleration, stamp: sample.time)
      }
    }
  }

  /// Turns a pad in half a second, and lets the picture come to rest.
  @discardableResult
  func turn(_ turn: Vector, pad: Int = 0) -> [Pose] {
    pads[pad].turning = turn * 2
    let poses = run(0.5)
    pads[pad].turning = .zero
    return poses + run(1)
  }
}

extension [Pose] {
  /// How far the pose moves from each frame to the next.
  var steps: [Double] { zip(self, dropFirst()).map { MotionTests.distance($0, $1) } }
  var largestStep: Double { steps.max() ?? 0 }
}
