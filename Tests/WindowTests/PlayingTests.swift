import Foundation
import TestSupport
import Testing

@Suite struct PlayingTests {
  @Test func theEdgeUnderThePointerRecedes() throws {
    let relief = try RunningRelief("inner")
    #expect(try relief.title.hasPrefix("Relief"))
    try relief.point(480, 120)
    #expect(relief.reaches(roll: 0.5, pitch: -0.5, within: 0))
    try relief.point(0, 479)
    #expect(relief.reaches(roll: -1, pitch: 1))
    try relief.point(320, 240)
    #expect(relief.reaches(roll: 0, pitch: 0, within: 0))
  }

  @Test func keysTiltLockAndRecentre() throws {
    let relief = try RunningRelief("peek")
    try relief.desktop.run("xdotool", "keydown", "Right", "keydown", "Up")
    #expect(relief.reaches(roll: 1, pitch: -1, within: 0))
    try relief.press("space")
    try relief.desktop.run("xdotool", "keyup", "Right", "keyup", "Up")
    try relief.point(160, 360)
    relief.goesQuiet()
    #expect(relief.reaches(roll: 1, pitch: -1, within: 0))
    try relief.press("space")
    #expect(relief.reaches(roll: -0.5, pitch: 0.5))
    try relief.press("r")
    #expect(relief.reaches(roll: 0, pitch: 0))
  }

  @Test func aWindowStartsLockedAtTheScenesPose() throws {
    let scratch = try ScratchFolder()
    let scene = try scratch.write("a.json", #"{"version": 2, "pose": [0.25, -0.5], "content": {"type": "ellipse"}}"#)
    let relief = try RunningRelief(scene)
    try relief.point(20, 400)
    relief.goesQuiet()
    #expect(relief.frames.allSatisfy { $0.roll == 0.25 && $0.pitch == -0.5 })
  }

  @Test(arguments: ["surface", "texture"])
  func aScreenshotIsWhatTheWindowShowsAndWhatRenderDraws(presenter: String) throws {
    let relief = try RunningRelief(["peek"], environment: ["RELIEF_PRESENT": presenter])
    try relief.point(100, 100)
    try relief.point(560, 360)
    try #require(relief.reaches(roll: 0.75, pitch: 0.5, within: 0))
    let shown = try relief.grab()
    let shot = try relief.screenshot()
    #expect(shot.roll == 0.75 && shot.pitch == 0.5)
    #expect(shot.matches(shown, sparing: 32))
    #expect(!shot.matches(shown), "the hint is in the window but not in the file")
    #expect(shot.matches(try Snapshot(rendering: ["peek"], like: shot)))
  }

  @Test func theDigitsShowTheBuiltInScenes() throws {
    let relief = try RunningRelief("--roll", "0.3", "--pitch", "-0.6")
    let names = ["showcase", "still", "inner", "emboss", "stack", "peek", "dividers", "sections", "card"]
    for (index, name) in names.enumerated() {
      try relief.press("\(index + 1)")
      let shot = try relief.screenshot()
      #expect(shot.roll == 0.3 && shot.pitch == -0.6)
      #expect(shot.matches(try Snapshot(rendering: [name], like: shot)), "\(name)")
    }
  }

  @Test func aTallPageScrollsWithTheWheel() throws {
    let relief = try RunningRelief("sections", "--size", "420x300")
    let top = try relief.screenshot()
    try relief.point(200, 150)
    try relief.desktop.run("xdotool", "click", "5")
    let lower = try relief.screenshot()
    #expect((0..<200).allSatisfy { lower[100, $0][0].distance(to: top[100, $0 + 48][0]).magnitude <= 1 })
    #expect(!lower.matches(top))
    try relief.desktop.run("xdotool", "click", "--repeat", "5", "--delay", "10", "4")
    #expect(try relief.screenshot().matches(top))
  }

  @Test func onlyWhatChangesIsPresentedAndNothingWhenStill() throws {
    let relief = try RunningRelief("inner", "--size", "1200x400")
    try relief.point(900, 300)
    try #require(relief.reaches(roll: 0.5, pitch: 0.5, within: 0))
    #expect(try #require(relief.frames.last).pixels < 1200 * 400 / 3)
    #expect(relief.goesQuiet())
  }

  @Test func escapeClosesTheHelpBeforeItQuits() throws {
    let relief = try RunningRelief("still")
    let plain = try relief.grab()
    try relief.press("h")
    #expect(try eventually { try !relief.grab().matches(plain) })
    try relief.press("Escape")
    #expect(try eventually { try relief.grab().matches(plain) })
    try relief.press("Escape")
    #expect(relief.child.wait().status == 0, "\(relief.messages)")
  }

  @Test(arguments: [SIGINT, SIGTERM]) func aSignalEndsItCleanly(signal: Int32) throws {
    let relief = try RunningRelief()
    relief.child.send(signal)
    #expect(relief.child.wait().status == 0, "\(relief.messages)")
    #expect(relief.messages.isEmpty)
  }

  @Test func withNoDisplayItPointsToRender() throws {
    let bare: [String: String?] = [
      "DISPLAY": nil, "WAYLAND_DISPLAY": nil, "SDL_VIDEODRIVER": nil, "XDG_RUNTIME_DIR": nil,
    ]
    let outcome = try run([Project.relief], environment: bare)
    #expect(outcome.status == 1)
    #expect(outcome.errors.contains("no display") && outcome.errors.contains("relief render"))
  }

  @Test(arguments: ["Bilder", "Pictures"]) func screenshotsGoToThePicturesFolderInItsOwnLanguageOrANewOne(name: String)
    throws
  {
    let (home, desktop) = (try ScratchFolder(), try X11Desktop())
    mkdir(home[".config"], 0o700)
    if name == "Bilder" { try home.write(".config/user-dirs.dirs", "XDG_PICTURES_DIR=\"$HOME/Bilder\"\n") }
    let own: [String: String?] = ["HOME": home.path, "XDG_CONFIG_HOME": nil]
    let child = try Child([Project.relief, "still"], environment: desktop.environment.merging(own) { $1 })
    #expect(
      try eventually {
        try desktop.press(["s"])
        return child.output.hasPrefix(home["\(name)/Relief/relief-still-"])
      })
  }
}
