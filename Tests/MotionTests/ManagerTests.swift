import Foundation
import ReliefMotion
import Testing

@Suite struct ManagerTests {
  let desk = Desk()
  var manager: MotionManager { desk.manager }

  @Test func countsStartsAndNeverGoesNegative() {
    manager.start()
    #expect(manager.activeCount == 2)
    for _ in 0..<5 { manager.stop() }
    manager.start()
    #expect(manager.activeCount == 1)
    DispatchQueue.concurrentPerform(iterations: 1000) { [manager] _ in manager.start() }
    #expect(manager.activeCount == 1001)
  }

  @Test func standsStillWhileInactive() {
    manager.stop()
    manager.point(x: 1, y: 1)
    #expect(desk.run(1).allSatisfy { $0 == .rest } && manager.isSettled)
    manager.start()
    let poses = [.rest] + desk.run(0.5)
    #expect(poses.last == Pose(roll: 1, pitch: 1) && poses.largestStep < 0.2)
  }

  @Test func viewsSeeTheShownPoseAndAreNoted() {
    let outer = MotionManager.showing(Pose(roll: 0.1, pitch: 0.2)) {
      MotionManager.showing(Pose(roll: 0.3, pitch: 0.4)) { [manager.x, manager.y] }
    }
    #expect(outer.result.result == [0.3, 0.4] && outer.result.readsMotion && !outer.readsMotion)
    #expect(manager.x == 0)
  }

  @Test(arguments: [0, 1.0 / 15]) func thePointerShowsInTheNextFrameAndSettlesExactly(interval: Double) {
    manager.updateInterval = interval
    for aim in [Pose(roll: 0.7, pitch: -0.3), Pose(roll: 0.701, pitch: -0.3)] {
      let before = manager.pose
      desk.pass(1000)
      manager.point(x: aim.roll, y: aim.pitch)
      #expect(!manager.isSettled)
      let poses = desk.run(0.6)
      #expect(poses[0] != before && poses[0] != aim && poses.last == aim && manager.isSettled)
      #expect(manager.x == aim.roll && manager.y == aim.pitch && manager.input == .pointer)
    }
  }

  @Test func badNumbersAreHarmless() {
    manager.updateInterval = .nan
    manager.point(x: 5, y: -5)
    manager.point(x: .nan, y: .infinity)
    manager.advance(to: .nan)
    #expect(desk.run(1).last == Pose(roll: 1, pitch: -1))
  }

  @Test func arrowsReachFullTravelAndSpringBack() {
    manager.holdArrows(x: 1, y: -1)
    let out = desk.run(0.5)
    manager.holdArrows(x: 0, y: 0)
    let back = desk.run(0.5)
    #expect(out.last == Pose(roll: 1, pitch: -1) && back.last == .rest && (out + back).largestStep < 0.2)
  }

  @Test func aLockHoldsExactlyAndLetsGoGently() {
    let locked = Pose(roll: 0.123, pitch: -2)
    manager.lock(at: locked)
    manager.point(x: 1, y: -1)
    #expect(desk.run(1).allSatisfy { $0 == locked } && manager.isSettled && manager.y == -2)
    manager.isLocked ? manager.unlock() : manager.lock()
    let poses = [locked] + desk.run(0.5)
    #expect(poses.last == Pose(roll: 1, pitch: -1) && poses.largestStep < 0.2)
  }

  @Test func fifteenUpdatesASecondStillGlide() {
    manager.updateInterval = 1.0 / 15
    var updates: Set<Pose> = []
    let poses = desk.run(4) { now in
      manager.point(x: now / 4, y: 0)
      updates.insert(manager.published)
    }
    #expect((58...61).contains(updates.count))
    #expect(Array(poses[30...]).steps.allSatisfy { abs($0 * 240 - 1) < 0.35 })
  }

  @Test func smoothingDoesNotDependOnTheFrameRate() {
    let poses = [60.0, 120, 240].map { rate in
      let desk = Desk()
      desk.frameRate = rate
      desk.run(0.1)
      desk.manager.point(x: 1, y: 0)
      return desk.run(0.15).last!
    }
    #expect(poses.largestStep < 0.03)
  }

  @Test func sourcesDoNotKeepTheManagerAlive() throws {
    var manager: MotionManager? = MotionManager()
    weak let survivor = manager
    let replay = try Replay(frozenRecording, manager: manager!)
    manager = nil
    try replay.play(until: 1)
    #expect(survivor == nil)
  }
}
