import Foundation
import ReliefMotion
import Testing

@Suite struct SensorTests {
  static let worn = SimulatedSensor(bias: Vector(2, -3, 2))

  /// Flat, tipped, upright, on its side and overhead.
  @Test(arguments: [Vector.zero, pitchAxis * 0.6, pitchAxis * .pi / 2, rollAxis * .pi / 2, pitchAxis * 3])
  func theFirstGripIsZero(grip: Vector) {
    let desk = Desk(SimulatedSensor(grip: grip))
    #expect(distance(desk.run(1).last!, .rest) < 0.005)
    // The player rolls and pitches about the room's axes, not the pad's.
    #expect(distance(desk.turn(seen(rollAxis, after: grip) * 0.3).last!, Pose(roll: 0.3, pitch: 0)) < 0.015)
    desk.turn(seen(rollAxis, after: grip) * -0.3)
    #expect(distance(desk.turn(seen(pitchAxis, after: grip) * 0.2).last!, Pose(roll: 0, pitch: 0.2)) < 0.015)
  }

  @Test func turningOnTheSpotChangesNothing() {
    let desk = Desk(SimulatedSensor(grip: pitchAxis * 0.5))
    desk.run(1)
    #expect(desk.turn(desk.pads[0].sensor.up * 2).allSatisfy { distance($0, .rest) < 0.01 })
  }

  @Test(arguments: zip(SensorOrientation.allCases, [[0.1, 0.05], [-0.05, 0.1], [-0.1, -0.05], [0.05, -0.1]]))
  func orientationTurnsThePose(orientation: SensorOrientation, expected: [Double]) {
    let desk = Desk(SimulatedSensor(noise: 0))
    desk.manager.orientation = orientation
    desk.run(0.5)
    let pose = desk.turn(rollAxis * 0.1 + pitchAxis * 0.05).last!
    #expect(distance(pose, Pose(roll: expected[0], pitch: expected[1])) < 0.003)
  }

  @Test(arguments: [100.0, 250, 1000], [1.0, 2]) func aPadOnTheDeskIsPerfectlyStill(rate: Double, noise: Double) {
    let desk = Desk(SimulatedSensor(rate: rate, bias: Self.worn.bias, noise: noise))
    desk.run(4)
    #expect(Set(desk.run(20)).count == 1 && desk.manager.isSettled)
    desk.turn(rollAxis * 0.4)
    desk.run(1)
    #expect(Set(desk.run(10)).count == 1 && desk.manager.isSettled)
  }

  @Test func aPadInTheHandLagsByLessThanAFrame() {
    let desk = Desk(Self.worn)
    desk.run(3)
    desk.pads[0].turning = rollAxis
    let start = desk.manager.pose.roll
    let poses = desk.run(0.5)
    #expect(poses[0].roll > start + 0.005 && abs(0.5 - (poses.last!.roll - start)) < 1.0 / 60)
  }

  @Test func aSlowTiltMovesThePictureSmoothly() {
    let desk = Desk(Self.worn)
    desk.run(3)
    desk.pads[0].turning = rollAxis * degree
    desk.run(1)
    #expect(desk.run(5).steps.allSatisfy { $0 > 0 && $0 < 0.05 * degree })
  }

  @Test func recenteringEasesToANewZeroThatSurvivesAStop() {
    let desk = Desk(Self.worn)
    desk.run(2)
    let tilted = desk.turn(rollAxis * 0.8).last!
    desk.manager.recenter()
    let poses = [tilted] + desk.run(1)
    #expect(poses.last == .rest && poses.largestStep < 0.06)

    desk.manager.stop()
    (desk.pads[0].isSending, desk.pads[0].turning) = (false, rollAxis * -0.1)
    desk.pass(3)
    (desk.pads[0].isSending, desk.pads[0].turning) = (true, .zero)
    desk.manager.start()
    let resumed = [.rest] + desk.run(1)
    #expect(distance(resumed.last!, Pose(roll: -0.3, pitch: 0)) < 0.015 && resumed.largestStep < 0.06)
  }

  @Test func aRestingPadNeverFightsTheMouse() {
    let desk = Desk(SimulatedSensor(bias: Vector(5, 5, -5), noise: 3))
    desk.manager.point(x: 0.5, y: 0.5)
    desk.run(0.5)
    #expect(desk.run(30).allSatisfy { $0 == Pose(roll: 0.5, pitch: 0.5) })

    let poses = desk.turn(rollAxis * -0.3)
    #expect(desk.manager.input == .gyro && abs(poses.last!.roll + 0.3) < 0.03 && poses.largestStep < 0.08)
    desk.manager.point(x: 0.505, y: 0.5)
    #expect(desk.manager.input == .gyro, "a nudge of the mouse is not meant")
    desk.manager.point(x: 0.6, y: 0.5)
    #expect(desk.run(1).last == Pose(roll: 0.6, pitch: 0.5))
  }

  @Test func aMovingPadWaitsForTheMouseAndTheKeys() {
    let desk = Desk(Self.worn)
    desk.pads[0].turning = rollAxis * 0.2
    desk.manager.point(x: 0, y: 0)
    desk.run(2) { now in
      #expect(desk.manager.input == .pointer)
      desk.manager.point(x: now / 4, y: 0)
    }
    desk.manager.holdArrows(x: 0, y: 1)
    #expect(desk.run(2).last == Pose(roll: 0, pitch: 1))
    desk.manager.holdArrows(x: 0, y: 0)
    desk.run(1)
    #expect(desk.manager.input == .gyro)
  }

  @Test func ofSeveralPadsTheLastMovedLeads() {
    let desk = Desk(Self.worn, SimulatedSensor(rate: 1000, seed: 2))
    desk.run(2)
    #expect(distance(desk.turn(rollAxis * 0.3, pad: 1).last!, Pose(roll: 0.3, pitch: 0)) < 0.02)
    #expect(distance(desk.turn(pitchAxis * 0.3, pad: 0).last!, Pose(roll: 0, pitch: 0.3)) < 0.02)
    (desk.pads[0].turning, desk.pads[1].turning) = (pitchAxis * 0.3, rollAxis * 0.3)
    #expect(desk.run(2).allSatisfy { abs($0.roll) < 0.03 })
  }

  @Test func aSilentPadEasesToRestAndComesBack() {
    let desk = Desk(Self.worn)
    desk.run(2)
    desk.turn(rollAxis * 0.5)
    desk.pads[0].isSending = false
    let away = desk.run(1.2)
    desk.pads[0].isSending = true
    let back = desk.run(1)
    #expect(away.last == .rest && abs(back.last!.roll - 0.5) < 0.02 && (away + back).largestStep < 0.04)
  }

  @Test(arguments: [0.4, 1, 5]) func aStallIsNoticedThoughTheSensorsClockHidesIt(stall: Double) {
    let desk = Desk(Self.worn)
    desk.run(3)
    desk.pads[0].turning = rollAxis * 0.8 / stall
    desk.pass(stall)
    desk.pads[0].turning = .zero
    desk.pads[0].spoil = { $0.time -= stall - 0.252 }
    desk.pads[0].isSending = false
    desk.run(1.0 / 60)
    desk.pads[0].isSending = true
    #expect(abs(desk.run(0.7).last!.roll - 0.8) < 0.02)
  }

  @Test(arguments: [100.0, 1000]) func aPadWithoutStampsKeepsTimeByTheWallClock(rate: Double) {
    let desk = Desk(SimulatedSensor(rate: rate))
    desk.pads[0].spoil = { $0.time = 0 }
    desk.run(2)
    #expect(abs(desk.turn(rollAxis * 0.6)[32].roll - 0.6) < 0.02)
  }

  @Test(arguments: [0.25, 3]) func aClockThatRunsAtTheWrongRateIsCorrected(rate: Double) {
    let desk = Desk(SimulatedSensor())
    desk.pads[0].spoil = { $0.time *= rate }
    desk.run(1)
    #expect(abs(desk.turn(rollAxis * 0.6)[32].roll - 0.6) < 0.02)
  }

  @Test func aPadWithOnlyAnAccelerometerTiltsAndHoldsStill() {
    let desk = Desk(SimulatedSensor(rate: 100, noise: 2))
    desk.pads[0].spoil = { ($0.time, $0.gyro) = (0, MotionSample.unmeasured) }
    desk.run(1)
    #expect(abs(desk.turn(pitchAxis * 0.4).last!.pitch - 0.4) < 0.02 && desk.manager.input == .accelerometer)
    desk.run(1)
    #expect(Set(desk.run(10)).count == 1)
  }

  @Test func aStickHasADeadZoneAndFullTravelAndYieldsWhenLeftAlone() {
    let desk = Desk()
    var stick = Stick(device: 0)
    func push(_ x: Double, _ y: Double) -> Pose? {
      stick.position = [x, y]
      return desk.run(0.6) { _ in stick.update(desk.manager) }.last
    }
    #expect(push(0.08, -0.05) == .rest && desk.manager.input == nil)
    #expect(push(1, 0) == Pose(roll: 1, pitch: 0) && push(-1, 1) == Pose(roll: -1, pitch: 1))
    #expect(push(0.18, 0) == push(0.188, 0))
    desk.manager.point(x: 0.5, y: 0.5)
    #expect(push(0.2, 0) == Pose(roll: 0.5, pitch: 0.5) && push(0, 0) == Pose(roll: 0.5, pitch: 0.5))
  }
}
