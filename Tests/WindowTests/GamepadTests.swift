import Foundation
import TestSupport
import Testing

/// The real program with a fake pad behind SDL's own driver. The pad drives the program's clock.
struct PadRig {
  let pad: FakePad
  let relief: RunningRelief<X11Desktop>

  /// With a gyro pad that is plugged in, it returns once the pad has lain flat for long enough to be the zero.
  init(_ arguments: String..., mode: FakePad.Mode = .usb, steps: String = "noise") throws {
    pad = try FakePad(mode, steps: steps)
    relief = try RunningRelief(arguments, environment: pad.environment)
    if mode != .stick && steps != "unplug" { try awaitSensors() }
  }

  func awaitSensors() throws {
    try #require(sensors(become: true), "\(relief.messages)")
    try pad.perform("wait=0.6")
  }

  func sensors(become on: Bool) -> Bool { eventually { pad.sensorsAreOn == on } }

  /// Whether the picture comes to within about a degree of this pose.
  func shows(_ roll: Double, _ pitch: Double) -> Bool { relief.reaches(roll: roll, pitch: pitch, within: 0.02) }

  /// Whether the picture follows the pad to this pose.
  func follows(_ roll: Double, _ pitch: Double) throws -> Bool {
    try pad.perform("tilt=\(roll),\(pitch)")
    return shows(roll, pitch)
  }
}

@Suite struct GamepadTests {
  @Test(arguments: [FakePad.Mode.usb, .bluetooth]) func theGyroTiltsWithTheRightSigns(mode: FakePad.Mode) throws {
    let rig = try PadRig("peek", mode: mode)
    #expect(try rig.follows(0.4, 0))
    #expect(try rig.follows(-0.2, 0.3))
    try rig.pad.perform("wait=3")
    let settled = rig.relief.frames.count
    try rig.pad.perform("wait=3")
    #expect(rig.relief.frames.count == settled, "a noisy pad at rest draws no frames")
    let shot = try rig.relief.screenshot()
    #expect(abs(shot.roll + 0.2) < 0.02 && abs(shot.pitch - 0.3) < 0.02)
  }

  @Test func sensorsAreOffWhileNothingFollowsThem() throws {
    let rig = try PadRig("inner")
    try rig.relief.minimize()
    #expect(rig.sensors(become: false))
    try rig.relief.focus()
    #expect(rig.sensors(become: true))
    try rig.relief.press("8")
    #expect(rig.sensors(become: false))

    try rig.pad.perform("tilt=0.3,-0.2")
    try rig.relief.press("3")
    #expect(rig.shows(0.3, -0.2), "the zero survives")
    #expect(rig.pad.gyroStarts == 3)
  }

  @Test func aPadCanBePluggedInAndOutAtAnyTime() throws {
    let rig = try PadRig("inner", steps: "unplug")
    try rig.pad.perform("plug")
    try rig.awaitSensors()
    #expect(try rig.follows(0.3, 0))
    try rig.pad.perform("unplug")
    #expect(rig.relief.reaches(roll: 0, pitch: 0, within: 0))

    try rig.pad.perform("plug")
    try #require(eventually { rig.pad.gyroStarts == 2 })
    try rig.pad.perform("wait=0.6 tilt=0.1,0")
    #expect(rig.shows(-0.2, 0), "the new grip is the new zero")
  }

  @Test func aSilentPadEasesBackToRest() throws {
    let rig = try PadRig("inner")
    try #require(try rig.follows(0, 0.4))
    try rig.pad.perform("mute")
    #expect(rig.relief.reaches(roll: 0, pitch: 0, within: 0))
    try rig.pad.perform("tilt=0.2,0.2 unmute")
    #expect(rig.shows(0.2, 0.2))
  }

  @Test func aPadWithoutSensorsTiltsByItsStickAndIsToldWhy() throws {
    let rig = try PadRig("inner", mode: .stick)
    #expect(eventually { rig.relief.messages.contains("Fake Pad shows no gyro") })
    for (x, y) in [(1.0, 0.0), (-1, 1), (0, 0)] {
      try rig.pad.perform("stick=\(x),\(y)")
      #expect(rig.relief.reaches(roll: x, pitch: y))
    }
  }

  @Test func everyButtonWorks() throws {
    let rig = try PadRig("inner")
    let (pad, relief) = (rig.pad, rig.relief)
    try #require(try rig.follows(0.3, 0))
    try pad.perform("wait=2 +x -x wait=0.6 tilt=0.3,0.3 wait=0.3")
    let locked = try Snapshot(relief.file(savedBy: { try pad.press("a") }))
    #expect(abs(locked.roll - 0.3) < 0.02 && abs(locked.pitch) < 0.02)
    try pad.press("x")
    #expect(rig.shows(0.3, 0.3))
    try pad.press("b")
    #expect(rig.shows(0, 0))

    for (button, scene) in [("rb", "emboss"), ("lb", "inner"), ("lb", "still")] {
      try pad.press(button)
      #expect(try eventually { try relief.title.contains(scene) })
    }
    try pad.perform("+start -start wait=0.6")
    try relief.press("Escape")
    #expect(try relief.screenshot().width == 640, "Escape closed the help, and so did not quit")
  }

  @Test func aRestingPadLeavesTheMouseInCharge() throws {
    let rig = try PadRig("inner")
    try rig.relief.point(480, 120)
    try #require(rig.relief.reaches(roll: 0.5, pitch: -0.5, within: 0))
    let before = rig.relief.frames.count
    try rig.pad.perform("wait=3")
    #expect(rig.relief.frames[(before - 1)...].allSatisfy { $0.roll == 0.5 && $0.pitch == -0.5 })

    #expect(try rig.follows(-0.3, 0))
    try rig.relief.point(160, 360)
    #expect(rig.relief.reaches(roll: -0.5, pitch: 0.5, within: 0))
  }

  @Test func anUnfocusedWindowStillTilts() throws {
    let rig = try PadRig("inner")
    let window = try rig.relief.window
    let other = try RunningRelief(["still", "--size", "100x100"], on: rig.relief.desktop)
    try #require(try eventually { try !other.desktop.run("xdotool", "getwindowfocus").hasPrefix(window) })
    #expect(try rig.follows(0.2, -0.3))
    withExtendedLifetime(other) {}
  }

  @Test func aTurnDuringAStallIsMadeGood() throws {
    let rig = try PadRig("inner")
    try rig.pad.perform("stall=2 tilt=0.9,0")
    #expect(rig.shows(0.9, 0))
    try rig.pad.perform("wait=3")
    #expect(rig.shows(0.9, 0))
  }

  @Test func orientationTurnsThePad() throws {
    let rig = try PadRig("inner", "--orientation", "right")
    try rig.pad.perform("tilt=0.2,0.1")
    #expect(rig.shows(-0.1, 0.2))
  }

  @Test(arguments: [
    (FakePad.Mode.usb, "", "gyro and accelerometer"), (.bluetooth, "", "gyro and accelerometer"),
    (.stick, "", "No gyro: "), (.usb, "unplug", "No gamepads found"),
  ])
  func theListNeedsNoDisplay(mode: FakePad.Mode, steps: String, expected: String) throws {
    let pad = try FakePad(mode, steps: steps)
    let environment = pad.environment.merging(["DISPLAY": nil, "WAYLAND_DISPLAY": nil]) { $1 }
    let outcome = try run([Project.relief, "gamepads"], environment: environment)
    #expect(outcome.status == 0 && outcome.output.contains(expected), "\(outcome)")
    withExtendedLifetime(pad) {}
  }
}
