import Foundation
import ReliefExport
import ReliefGraphics
import ReliefMotion
import ReliefScene
import ReliefSystem
import TestSupport
import Testing

@testable import ReliefStudio

@Suite struct ExportTabTests {
  let rig: Rig

  init() throws {
    rig = try Rig()
    rig.send(.showTab(.export))
  }

  func export() throws {
    try rig.click(.export)
    try rig.settle()
  }

  @Test func aLoopIsPreviewedAndExportedAsItWasSet() throws {
    try rig.click(.purpose.item(Purpose.readme), .motion.item(SceneExport.Motion.sway))
    try rig.type("0.4", in: .sway)
    try rig.type("1", in: .seconds)
    try rig.type("120", in: .pixels[.x])
    try rig.type("20 KB", in: .bytes)
    let pose = try #require(rig.studio.status.pose)
    #expect(abs(hypot(pose.roll, pose.pitch) - 0.4) < 1e-9)
    try export()
    let bytes = try rig.output.bytes("hi-relief.gif")
    let report = rig.state.banner?.text ?? ""
    #expect(bytes.count <= 20_000 && bytes[6] == 120 && report.contains(" KB"), "\(report)")
    try rig.click(.purpose.item(Purpose.picture))
    #expect(rig.state.banner == nil && rig.document.export.budget == nil)
  }

  @Test(arguments: [("png", true), ("gif", true), ("jpg", false), ("mp4", false)])
  func transparencyIsOfferedOnlyForAFormatThatHasIt(format: String, isOffered: Bool) throws {
    var settings = SceneExport()
    settings.format = format
    rig.edit(.export(settings))
    try rig.draw()
    #expect((rig.state.controls[.page.item(true)] != nil) == isOffered)
  }

  @Test func theNameThatIsForecastIsTheOneThatIsWritten() throws {
    try rig.output.write("hi-relief.png", "Somebody else's")
    #expect(rig.state.exportName == "hi-relief-2.png")
    try export()
    #expect(rig.output.names.sorted() == ["hi-relief-2.png", "hi-relief.png"])
    #expect(rig.state.exportName == "hi-relief-2.png")
  }

  @Test func aSavedSceneGivesTheSameLoopTomorrow() throws {
    rig.edit(.background(SceneColor(.clear)), .pose(Pose(roll: -0.3, pitch: 0.1)))
    try rig.click(.purpose.item(Purpose.readme), .motion.item(SceneExport.Motion.sway))
    try rig.type("0.2", in: .seconds)
    try rig.type("90", in: .pixels[.x])
    try export()
    let light = try rig.output.bytes("hi-relief.gif")
    try rig.click(.matte.item(CanvasTab.pages[2].value))
    try export()
    let dark = try rig.output.bytes("hi-relief.gif")
    #expect(dark != light)
    rig.send(.save)

    let tomorrow = try Rig(.sceneFile(rig.output["hi-relief.json"]))
    Files.remove(rig.output["hi-relief.gif"])
    tomorrow.send(.export)
    try tomorrow.settle()
    try Export(load(rig.output["hi-relief.json"]), to: rig.files["script.gif"]).run()
    #expect(try rig.output.bytes("hi-relief.gif") == dark && rig.files.bytes("script.gif") == dark)
  }

  @Test func exportAgainUpdatesEachFileWithItsOwnSettings() throws {
    try rig.type("50", in: .pixels[.x])
    try export()
    try rig.click(.purpose.item(Purpose.code), .format.item("swift"))
    try export()
    rig.send(.undo, .undo, .save)
    let picture = try rig.output.bytes("hi-relief.png")

    let tomorrow = try Rig(.sceneFile(rig.output["hi-relief.json"]))
    tomorrow.edit(.text("Bye"))
    try tomorrow.click(.again)
    try tomorrow.settle()
    #expect(try rig.output.bytes("hi-relief.png") != picture && rig.output.bytes("hi-relief.png")[19] == 50)
    #expect(try rig.output.text("hi-relief.swift").contains("Bye") && rig.output.names.count == 3)
    #expect(tomorrow.output.names.isEmpty)
  }

  @Test func anObjectLeavesItsPageForASiteAndOnlyForThat() throws {
    rig.edit(.look(.named("pin")))
    let page = rig.document.background
    try rig.click(.purpose.item(Purpose.site))
    #expect(rig.document.background == SceneColor(.clear))
    try rig.click(.purpose.item(Purpose.video))
    #expect(rig.document.background == page)
  }

  @Test func aScriptKeepsItsTagAndItsLinesAreCopied() throws {
    var copied = ""
    rig.studio.services.copy = { copied = $0 }
    try rig.output.write("hi-relief.js", "someone's")
    try rig.click(.purpose.item(Purpose.site), .idle.item(true))
    try export()
    rig.edit(.text("Bye"))
    try export()
    try rig.click(.banner.item(.accept))
    #expect(copied.contains("<relief-hi idle") && copied.contains("hi-relief-2.js"), "\(copied)")
    #expect(copied.contains(/relief-hi \{ width: \d{3}px/) && rig.state.banner?.text.contains("<") == false)
    #expect(try rig.output.text("hi-relief.js") == "someone's")
  }

  @Test(arguments: [
    ("My Title", "My Title.png"), ("title.png", "title.png"), ("title.JPEG", "title.jpg"), ("v1.2", "v1.2.png"),
    ("favicon.ico", "favicon.ico"), ("../up", "-up.png"),
  ])
  func aTypedNameKeepsOneExtension(typed: String, name: String) throws {
    try rig.type("50", in: .pixels[.x])
    try rig.type(typed, in: .name)
    try export()
    try export()
    #expect(rig.output.names == [name])
  }

  @Test func aPrintIsMeasuredAndWhatIsTooThinIsMarked() throws {
    rig.edit(.look(.named("coin")))
    try rig.click(.purpose.item(Purpose.print))
    for (width, isThin) in [(120.0, false), (5, true)] {
      try rig.type(width.literal, in: .millimetres)
      try rig.settle()
      #expect(try abs(#require(rig.state.printCheck).get().size.x - width) < 0.02 * width)
      #expect((rig.state.thinPlaces != nil) == isThin)
    }
  }

  @Test func iconsArePreviewedAndNeverOutOfDate() throws {
    try rig.click(.purpose.item(Purpose.icon), .format.item("ico"))
    try rig.settle()
    #expect(try rig.state.iconSamples?.get().map(\.side) == [16, 32, 48, 64])
    rig.edit(.look(.named("gold")))
    #expect(rig.state.iconSamples == nil)
  }

  @Test func theButtonStaysInOnePlace() throws {
    rig.window = Size(width: 1280, height: 720)
    let place = try rig.place(.export)
    for purpose in Purpose.allCases {
      try rig.click(.purpose.item(purpose))
      #expect(try rig.place(.export) == place && rig.state.controls.target(at: place.center)?.hotspot.id == .export)
    }
  }

  @Test func quittingWaitsForAnExport() throws {
    rig.send(.export, .quit)
    #expect(rig.state.quitting == .afterExport)
    try rig.settle()
    #expect(rig.state.quitting == .asking && rig.output.names == ["hi-relief.png"])
  }
}
