import ReliefMotion
import Testing

@testable import Relief

/// The shared count is one for the whole process, so these tests take turns on the main actor.
@MainActor @Suite struct CoreMotionTests {
  final class Tilt: ObservableObject {
    let manager = CMMotionManager()
    @Published var roll = 0.0

    /// The handler keeps its owner alive, as it does in much real code.
    init() {
      manager.startDeviceMotionUpdates(to: .main) { data, _ in self.roll = data?.attitude.roll ?? 0 }
    }
  }

  var count: Int { MotionManager.shared.activeCount }

  @Test func aManagerHoldsOneCountUntilItIsStoppedOrReleased() {
    var manager: CMMotionManager? = CMMotionManager()
    #expect(count == 0 && manager?.deviceMotion == nil)
    manager?.startDeviceMotionUpdates()
    manager?.startDeviceMotionUpdates(to: .main) { _, _ in }
    manager?.startAccelerometerUpdates()
    #expect(count == 1 && manager?.isDeviceMotionActive == true && manager?.isGyroActive == false)
    manager?.stopDeviceMotionUpdates()
    #expect(count == 1 && manager?.accelerometerData != nil)
    manager?.stopAccelerometerUpdates()
    manager?.stopAccelerometerUpdates()
    #expect(count == 0)
    manager?.startGyroUpdates()
    manager = nil
    #expect(count == 0)
  }

  @Test func aPictureGivesItsPoseAndLeavesNoCount() throws {
    struct Handled: @MainActor View {
      @StateObject var tilt = Tilt()
      @MainActor var body: some View { bar(100 * tilt.roll) }
    }
    struct Polled: View {
      let manager = CMMotionManager()
      var body: some View { bar(100 * (manager.deviceMotion?.attitude.roll ?? 0)) }
    }
    var renderer = ImageRenderer(content: Handled())
    for roll in [0.25, 0.5] {
      renderer.roll = roll
      #expect(try renderer.render().width == Int(100 * roll))
      #expect(count == 0)
    }
    let polled = Polled()
    polled.manager.startDeviceMotionUpdates()
    #expect(try ImageRenderer(content: polled, roll: 0.75).render().width == 75)
    polled.manager.stopDeviceMotionUpdates()
  }

  @Test func aManagerThatWasStartedEarlierTakesEachPicturesPose() throws {
    struct Given: @MainActor View {
      @ObservedObject var tilt: Tilt
      @MainActor var body: some View { bar(100 * tilt.roll) }
    }
    let tilt = Tilt()
    defer { tilt.manager.stopDeviceMotionUpdates() }
    for roll in [0.25, 0.5] {
      #expect(try ImageRenderer(content: Given(tilt: tilt), roll: roll).render().width == Int(100 * roll))
    }
    #expect(count == 0)
  }

  @Test func aTaskDoesNotKeepThePoseOfTheFrameThatStartedIt() async throws {
    var task: Task<Double, Never>?
    try Shown { bar(1).onAppear { task = Task { MotionManager.shared.x } } }.frames(at: Pose(roll: 0.5, pitch: 0))
    #expect(await task?.value == 0)
  }

  @Test func gravityIsThatOfAPhone() {
    func gravity(_ roll: Double, _ pitch: Double) -> [Double] {
      let down = CMDeviceMotion(Pose(roll: roll, pitch: pitch), rate: .rest, at: 0).gravity
      return [down.x, down.y, down.z].map { ($0 * 1_000).rounded() / 1_000 }
    }
    #expect(gravity(0, 0) == [0, 0, -1], "face up")
    #expect(gravity(0, .pi / 2) == [0, -1, 0], "upright")
    #expect(gravity(.pi / 2, 0) == [1, 0, 0], "on its right edge")
    #expect(gravity(.pi / 4, .pi / 6) == [0.612, -0.5, -0.612])
  }

  @Test func theQuaternionTurnsGravityStraightDown() {
    let motion = CMDeviceMotion(Pose(roll: 0.7, pitch: -0.4), rate: .rest, at: 0)
    let q = motion.attitude.quaternion
    // The bottom row of its matrix is the way up in the device's frame.
    let up = [2 * (q.x * q.z - q.w * q.y), 2 * (q.y * q.z + q.w * q.x), 1 - 2 * (q.x * q.x + q.y * q.y)]
    #expect(zip(up, [motion.gravity.x, motion.gravity.y, motion.gravity.z]).allSatisfy { abs($0 + $1) < 1e-12 })
  }

  /// The readings of ten seconds at 60 frames a second, in which the roll rises for the first two.
  func readings(interval: Double, changing: (CMDeviceMotion) -> Bool = { _ in false }) -> [CMDeviceMotion] {
    var stream = MotionStream(queue: nil) { _ in }
    var changes = 0
    return (0..<600).compactMap { frame in
      let now = Double(frame) / 60
      let pose = Pose(roll: min(now, 2) / 4, pitch: 0)
      guard stream.dueTime(for: pose, changes: changes) <= now else { return nil }
      let reading = stream.read(pose, at: now, interval: interval, changes: changes)
      if changing(reading) { changes += 1 }
      return reading
    }
  }

  @Test(arguments: [15.0, 25, 60]) func readingsKeepTheIntervalAndEndWithTheTilt(rate: Double) throws {
    let all = readings(interval: 1 / rate)
    #expect(abs(Double(all.count { $0.timestamp < 2 }) - 2 * rate) <= 1)
    #expect(abs(all[10].rotationRate.y - 0.25) < 1e-9)
    let last = try #require(all.last)
    #expect(last.attitude.roll == 0.5 && last.rotationRate.y == 0 && last.timestamp < 2.2)
  }

  @Test func aHandlersOwnSmoothingIsLetFinish() {
    var smooth = 0.0
    let all = readings(interval: 1 / 60) {
      smooth += ($0.attitude.roll - smooth) / 20
      return true
    }
    #expect(abs(smooth - 0.5) < 1e-4 && all.allSatisfy { $0.timestamp < 5.1 })
  }
}
