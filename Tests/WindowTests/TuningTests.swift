import Foundation
import TestSupport
import Testing

/// The whole job, from a file of artwork to an export. The window is 1000 square, so the panel starts at x = 680.
@Suite struct TuningTests {
  let files: ScratchFolder
  let relief: RunningRelief<X11Desktop>
  let artwork = #"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 8"><path d="M1 7 5 1 9 7 5 5Z"/></svg>"#

  init() throws {
    files = try ScratchFolder()
    relief = try .studio(try files.write("logo.svg", artwork))
    // The studio opens when the artwork has loaded.
    _ = try relief.place(of: "look.peek")
  }

  /// Past the end of the track, and so out of the panel, to a radius of 0.
  func dragRadiusSlider() throws {
    let (x, y) = try relief.place(of: "radius-0.track")
    try relief.point(x, y)
    try relief.desktop.run("xdotool", "mousedown", "1")
    try relief.point(600, y + 10)
    try relief.desktop.run("xdotool", "mouseup", "1")
  }

  func exportPicture() throws -> Snapshot {
    try Snapshot(relief.file(savedBy: { try relief.press("ctrl+e") }))
  }

  /// A loop 4,000 pixels wide.
  func startLongExport() throws {
    try relief.click("tab.export", "kind.loop", "preview.stop", "format.apng")
    try relief.enter("4000", in: "pixels-x")
    let (x, y) = try relief.place(of: "export")
    try relief.click(x, y)
    try #require(eventually { relief.child.hasFileOpen(in: relief.folder) })
  }

  func radius(in scene: String) throws -> Double? {
    try String(contentsOfFile: scene, encoding: .utf8).firstMatch(of: /"radius": ([0-9.]+)/).flatMap { Double($0.1) }
  }

  @Test func renderReproducesWhatTheInspectorExports() throws {
    try relief.point(510, 250)
    try #require(relief.reaches(roll: 0.5, pitch: -0.5, within: 0))
    let before = try exportPicture()
    try dragRadiusSlider()
    let (after, scene) = (try exportPicture(), try relief.file(savedBy: { try relief.press("ctrl+s") }))

    #expect(after.roll == 0.5 && after.pitch == -0.5, "the drag left the panel, but not the pose")
    #expect(try radius(in: scene) == 0)
    #expect(!after.matches(before))
    #expect(before.matches(try Snapshot(rendering: [files["logo.svg"]], like: before)))
    #expect(after.matches(try Snapshot(rendering: [scene], like: after)))
    #expect(try files.names == ["logo.svg"] && files.text("logo.svg") == artwork)

    try relief.press("q")
    #expect(relief.child.wait().status == 0, "\(relief.messages)")
    #expect(relief.folder.names.count == 3)
  }

  @Test func aPictureIsStraightUnlessAPoseIsLocked() throws {
    try relief.point(510, 250)
    try #require(relief.reaches(roll: 0.5, pitch: -0.5, within: 0))
    try relief.click("tab.export")
    let straight = try Snapshot(relief.export())
    try relief.click("pose.tilted")
    let tilted = try Snapshot(relief.export())
    #expect(straight.roll == 0 && straight.pitch == 0 && tilted.roll == 0.5 && tilted.pitch == -0.5)
  }

  @Test func reachingForThePanelLeavesThePoseWhereThePointerPaused() throws {
    try relief.point(170, 750)
    try #require(relief.reaches(roll: -0.5, pitch: 0.5, within: 0))
    relief.goesQuiet()
    let window = try relief.window
    let sweep = [400, 600, 675, 700].flatMap { ["mousemove", "--window", window, "\($0)", "600"] }
    try run(["xdotool"] + sweep, environment: relief.desktop.environment)
    relief.goesQuiet()
    #expect(relief.reaches(roll: -0.5, pitch: 0.5, within: 0))
  }

  @Test func aDroppedFileReplacesTheArtworkUnlessItIsBad() throws {
    try relief.drop(try files.write("empty.png", ""))
    #expect(eventually { relief.messages.contains("empty.png") })
    #expect(try relief.title == "Relief - logo.svg")
    try relief.drop(try files.write("new löok.svg", artwork))
    #expect(try eventually { try relief.title == "Relief - new löok.svg" })
    try relief.press("2", "0")
    #expect(try eventually { try relief.screenshot().path.contains("new-löok") })
  }

  @Test func quittingAsksAboutUnsavedTuning() throws {
    try dragRadiusSlider()
    // Leaving for a built-in scene does not lose it either.
    try relief.press("2", "q", "Escape")
    _ = try relief.screenshot()
    try relief.press("q", "Return")
    #expect(relief.child.wait().status == 0, "\(relief.messages)")
    let saved = try #require(relief.folder.names.first { $0.hasSuffix(".json") })
    #expect(try radius(in: relief.folder[saved]) == 0)
    #expect(relief.messages.contains(saved))
  }

  @Test func closingTheWindowAsksToo() throws {
    try dragRadiusSlider()
    try relief.close()
    // The question dims the white scene.
    try #require(try eventually { try relief.grab()[5, 5][0] < 190 })
    try relief.press("d")
    #expect(relief.child.wait().status == 0, "\(relief.messages)")
    #expect(relief.folder.names.isEmpty)
  }

  @Test func quittingWaitsForAnExportThatEscapeCancels() throws {
    try startLongExport()
    try relief.press("q")
    _ = try relief.screenshot()
    try relief.press("Escape")
    #expect(relief.child.wait().status == 0, "\(relief.messages)")
    #expect(relief.folder.names.map { $0.hasPrefix("relief-logo-") } == [true])
  }

  @Test func aSignalSavesTheTuningAndLeavesNoPartOfAnExport() throws {
    try dragRadiusSlider()
    try startLongExport()
    relief.child.send(SIGTERM)
    #expect(relief.child.wait().status == 0, "\(relief.messages)")
    #expect(relief.folder.names.map { $0.hasSuffix(".json") } == [true])
  }
}
