import Foundation
import TestSupport
import Testing

@Suite(.serialized) struct ReplayTests {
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
      #expect(try RunningRelief("inner", "--replay", folder["pad.csv"]).reaches(roll: 0.3, pitch: -0.2, within: 0.02))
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
    let relief = try RunningRelief("inner", "--replay", path, "--orientation", "left")
    for pitch in [-0.4, 0, -0.4] { #expect(relief.reaches(roll: 0, pitch: pitch, within: 0.01)) }
  }

  @Test func aLowMotionRateGlidesBetweenUpdates() throws {
    let path = try recording(seconds: 120) { min(max($0 - 1, 0) * 4, 0.4) }
    let relief = try RunningRelief("inner", "--replay", path, "--motion-rate", "0.5", "--size", "200x200")
    try #require(relief.reaches(roll: 0.4, pitch: 0))
    // The pad turns in a tenth of a second. Steps would show two poses, and updates in every frame about six.
    let between = relief.frames.filter { (0.001..<0.39).contains($0.roll) }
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
