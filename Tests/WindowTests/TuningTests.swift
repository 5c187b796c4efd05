import Foundation
import TestSupport
import Testing

/// The whole job, from a file of artwork to an export. The window is 1000 by 860, so the panel starts at x = 680.
@Suite struct TuningTests {
  let files: ScratchFolder
  let relief: RunningRelief<X11Desktop>
  let artwork = #"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 8"><path d="M1 7 5 1 9 7 5 5Z"/></svg>"#

  init() throws {
    files = try ScratchFolder()
    relief = try RunningRelief(try files.write("logo.svg", artwork), "--size", "1000x860")
    // The inspector opens when the artwork has loaded.
    let isOpen = try eventually { try relief.grab()[720, 822][0] < 100 }
    try #require(isOpen)
  }

  /// To 67 of the track's 136 points, where the radius is 200 · (67/136)² = 48.5.
  func dragRadiusSlider() throws {
    try relief.point(830, 329)
    try relief.desktop.run("xdotool", "mousedown", "1")
    for x in [600, 857] { try relief.point(x, 340) }
    try relief.desktop.run("xdotool", "mouseup", "1")
  }

  func export(button index: Int) throws -> String {
    try relief.file(savedBy: { try relief.click(730 + 73 * index, 831) })
  }

  /// A loop 4,000 pixels wide.
  func startLongExport() throws {
    try relief.click(850, 767)
    try relief.press("4", "0", "0", "0", "Return")
    try relief.click(803, 831)
    try #require(eventually { relief.child.hasFileOpen(in: relief.folder) })
  }

  func radius(in scene: String) throws -> Double? {
    try String(contentsOfFile: scene, encoding: .utf8).firstMatch(of: /"radius": ([0-9.]+)/).flatMap { Double($0.1) }
  }

  @Test func renderReproducesWhatTheInspectorExports() throws {
    try relief.point(510, 215)
    try #require(relief.reaches(roll: 0.5, pitch: -0.5, within: 0))
    let before = try Snapshot(export(button: 0))
    try dragRadiusSlider()
    let (after, scene) = (try Snapshot(export(button: 0)), try export(button: 2))

    #expect(after.roll == 0.5 && after.pitch == -0.5, "the drag left the panel, but not the pose")
    #expect(try radius(in: scene) == 48.5)
    #expect(!after.matches(before))
    #expect(before.matches(try Snapshot(rendering: [files["logo.svg"]], like: before)))
    #expect(after.matches(try Snapshot(rendering: [scene], like: after)))
    #expect(try files.names == ["logo.svg"] && files.text("logo.svg") == artwork)

    try relief.press("q")
    #expect(relief.child.wait().status == 0, "\(relief.messages)")
    #expect(relief.folder.names.count == 3)
  }

  @Test func reachingForThePanelLeavesThePoseWhereThePointerPaused() throws {
    try relief.point(170, 645)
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
    #expect(try radius(in: relief.folder[saved]) == 48.5)
    #expect(relief.messages.contains(saved))
  }

  @Test func closingTheWindowAsksToo() throws {
    try dragRadiusSlider()
    try relief.close()
    // The question dims the white scene.
    try #require(try eventually { try relief.grab()[5, 5][0] < 200 })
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
