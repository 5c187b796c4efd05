import Foundation
import TestSupport
import Testing

@Suite struct SlowAbuseTests {
  @Test func twoHundredResizesAmongSceneSwitchesKeepMemoryFlat() throws {
    // By the pad's clock no frame is slow, which would take more memory.
    let clock = try FakePad(steps: "unplug")
    defer { withExtendedLifetime(clock) {} }
    let relief = try RunningRelief(environment: clock.environment)
    let window = try relief.window
    var (random, used) = (SeededRandom(seed: 1), [Int]())
    for _ in 0..<2 {
      let steps = (0..<100).flatMap { _ in
        ["windowsize", window, "\(random.integer(1...1400))", "\(random.integer(1...1000))"]
          + ["key", "\(random.integer(1...9))", "sleep", "0.02"]
      }
      try run(
        ["xdotool"] + steps + ["windowsize", window, "640", "480", "key", "6"], environment: relief.desktop.environment)
      relief.goesQuiet()
      used.append(try relief.megabytes("VmRSS"))
    }
    #expect(used[1] < used[0] + 25, "\(used)")
    #expect(try relief.megabytes("VmHWM") < 250)
    let shown = try relief.grab()
    #expect(try relief.screenshot().matches(shown, sparing: 32))
  }

  @Test func twentyScreenshotsAndThenQuitAreTwentyWholeFiles() throws {
    let relief = try RunningRelief("--size", "1280x900")
    try run(
      ["xdotool", "key", "--delay", "16"] + Array(repeating: "s", count: 20) + ["q"],
      environment: relief.desktop.environment)
    #expect(relief.child.wait().status == 0, "\(relief.messages)")
    #expect(
      relief.folder.names.count == 20 && Set(relief.savedFiles) == Set(relief.folder.names.map { relief.folder[$0] }))
    #expect(try Set(relief.folder.names.map(relief.folder.bytes)).count == 1)
    #expect(try Snapshot(relief.savedFiles[0]).width == 1280)
  }

  @Test func aFolderThatVanishesIsMadeAgainAndOneThatCannotBeIsReported() throws {
    let scratch = try ScratchFolder()
    let relief = try RunningRelief("still", "--screenshots", scratch["a/b"])
    let plain = try relief.grab()
    try scratch.write("a", "in the way")
    try relief.press("s")
    #expect(eventually { relief.messages.contains(scratch["a"]) })
    #expect(try eventually { try !relief.grab().matches(plain, sparing: 32) }, "the window says so too")

    for _ in 0..<2 {
      try FileManager.default.removeItem(atPath: scratch["a"])
      #expect(try relief.screenshot().path.hasPrefix(scratch["a/b/"]))
    }
  }

  /// A limit on the size of files stands in for the disk: writes fail part of the way through.
  @Test func aFullDiskLeavesNoPartOfAScreenshot() throws {
    let relief = try RunningRelief(["card"], wrapper: ["prlimit", "--fsize=20000"])
    try relief.press("s")
    #expect(eventually { relief.messages.contains("Free some space") })
    #expect(relief.folder.names.isEmpty && relief.child.isRunning)
  }

  @Test func aLostX11DisplayLosesNoWork() throws {
    try loseDisplay(X11Desktop())
  }

  @Test func aLostWaylandDisplayLosesNoWork() throws {
    try loseDisplay(WaylandDesktop(width: 640, height: 480, scale: 1))
  }

  private func loseDisplay(_ desktop: some Desktop) throws {
    let (files, pad) = (try ScratchFolder(), try FakePad())
    let arguments = ["inner", "--record", files["motion.csv"]]
    let relief = try RunningRelief(arguments, on: desktop, environment: pad.environment)
    try #require(eventually { pad.sensorsAreOn == true })
    try pad.perform("wait=0.3")
    // The first row of the inspector is the look.
    try relief.press("Tab", "Down", "Right")
    _ = try relief.screenshot()
    desktop.vanish()
    #expect(eventually { !relief.child.isRunning })
    #expect(relief.folder.names.contains("inner-relief.json"), "\(relief.messages)")
    #expect(files.names == ["motion.csv"])
  }

  @Test func aClosedStandardOutputDoesNotStopIt() throws {
    let relief = try RunningRelief(["still"], wrapper: ["bash", "-c", #"exec > >(:); wait $!; exec "$0" "$@""#])
    try relief.press("s", "s", "q")
    #expect(relief.child.wait().status == 0, "\(relief.messages)")
    #expect(relief.folder.names.count == 2)
  }
}
