import Foundation
import TestSupport
import Testing

@Suite struct ReplayTests {
  let folder: ScratchFolder

  init() throws { folder = try ScratchFolder() }

  /// A recording at 100 Hz of a pad that rolls as `roll` says.
  func recording(seconds: Int, roll: (Double) -> Double) throws -> String {
    let rows = (0...seconds * 100).map { index in
      let time = Double(index) / 100
      let (angle, rate) = (roll(time), (roll(time) - roll(time - 0.01)) * 100)
      return "\(time),0,0,\(-rate),\(-9.81 * sin(angle)),\(9.81 * cos(angle)),0\n"
    }
    return try folder.write("roll.csv", "t,gx,gy,gz,ax,ay,az\n" + rows.joined())
  }

  /// The frames of a replay's first seconds, by a clock that the test drives.
  func frames(replaying path: String, for seconds: Int, _ more: String...) throws -> [RunningRelief<X11Desktop>.Frame] {
    let clock = try FakePad(steps: "unplug")
    let relief = try RunningRelief(
      ["inner", "--size", "200x200", "--replay", path] + more, environment: clock.environment)
    try clock.perform("wait=\(seconds)")
    return relief.frames
  }

  @Test(arguments: [nil, SIGINT, SIGTERM]) func whatIsRecordedCanBeReplayed(ending: Int32?) throws {
    let rig = try PadRig("inner", "--record", folder["pad.csv"])
    try #require(try rig.follows(0.3, -0.2))
    try rig.pad.perform("wait=1")
    if let ending { rig.relief.child.send(ending) } else { try rig.relief.press("q") }
    #expect(rig.relief.child.wait().status == 0)
    #expect(folder.names == ["pad.csv"])

    let table = try run([Project.relief, "attitude", folder["pad.csv"]]).output
    let last = try #require(table.split(separator: "\n").last).split(separator: ",").compactMap { Double($0) }
    #expect(abs(last[1] - 0.3) < 0.02 && abs(last[2] + 0.2) < 0.02)
    if ending == nil {
      let replayed = try frames(replaying: folder["pad.csv"], for: Int(last[0]) + 1)
      #expect(replayed.contains { abs($0.roll - 0.3) < 0.02 && abs($0.pitch + 0.2) < 0.02 })
    }
  }

  @Test func recordingWithoutAPadSaysSoAndKeepsTheOldFile() throws {
    let path = try folder.write("pad.csv", "precious")
    let rig = try PadRig("inner", "--record", path, steps: "unplug")
    try rig.relief.press("q")
    #expect(rig.relief.child.wait().status == 1 && rig.relief.messages.contains("nothing was recorded"))
    #expect(try folder.text("pad.csv") == "precious" && folder.names == ["pad.csv"])
  }

  @Test func aReplayGoesRoundAndFollowsTheOrientation() throws {
    let path = try recording(seconds: 2) { min(max($0 - 1, 0), 0.4) }
    var rest = try frames(replaying: path, for: 5, "--orientation", "left")[...]
    for pitch in [-0.4, 0, -0.4] {
      rest = rest.drop { abs($0.roll) > 0.01 || abs($0.pitch - pitch) > 0.01 }
      #expect(!rest.isEmpty, "\(pitch)")
    }
  }

  @Test func aLowMotionRateGlidesBetweenUpdates() throws {
    let path = try recording(seconds: 120) { min(max($0 - 1, 0) * 4, 0.4) }
    let frames = try frames(replaying: path, for: 8, "--motion-rate", "0.5")
    #expect(abs(try #require(frames.last).roll - 0.4) < 0.005)
    // The pad turns in a tenth of a second. Steps would show two poses, and updates in every frame about six.
    let between = frames.filter { (0.001..<0.39).contains($0.roll) }
    #expect(between.count > 10 && between[between.count - 1].time - between[0].time > 1)
  }

  @Test func aBadRecordingIsRefusedWithItsLine() throws {
    let path = try folder.write("bad.csv", "t,gx,gy,gz,ax,ay,az\n0,0,0,0,0,9.8,0\n1,0,0,x,0,9.8,0\n")
    let desktop = try X11Desktop()
    let outcome = try run([Project.relief, "--replay", path], environment: desktop.environment)
    #expect(outcome.status == 1 && outcome.errors.contains("\(path): line 3"))
    withExtendedLifetime(desktop) {}
  }
}
