import Foundation
import ReliefExport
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
    try rig.click(.kind.item(Export.Format.Kind.loop))
    try rig.type("0.4", in: .sway)
    try rig.type("1", in: .seconds)
    try rig.type("120", in: .pixels[.x])
    try rig.type("20 KB", in: .bytes)
    let pose = try #require(rig.studio.status.pose)
    #expect(abs(hypot(pose.roll, pose.pitch) - 0.4) < 1e-9)
    try export()
    let bytes = try rig.output.bytes("hi-relief.gif")
    let report = rig.state.exportReport.joined()
    #expect(bytes.count <= 20_000 && bytes[6] == 120 && report.contains(" KB") && report.contains("WebP"), "\(report)")
  }

  @Test func aSavedSceneGivesTheSameLoopTomorrow() throws {
    rig.edit(.background(SceneColor(.clear)), .pose(Pose(roll: -0.3, pitch: 0.1)))
    try rig.click(.kind.item(Export.Format.Kind.loop))
    try rig.type("0.2", in: .seconds)
    try rig.type("90", in: .pixels[.x])
    try export()
    try rig.click(.matte.item(CanvasTab.pages[2].value))
    try export()
    let dark = try rig.output.bytes("hi-relief-2.gif")
    #expect(try dark != rig.output.bytes("hi-relief.gif"))
    rig.send(.save)

    let tomorrow = try Rig(.sceneFile(rig.output["hi-relief.json"]))
    tomorrow.send(.export)
    try tomorrow.settle()
    try Export(load(rig.output["hi-relief.json"]), to: rig.files["script.gif"]).run()
    #expect(try tomorrow.output.bytes("hi-relief.gif") == dark && rig.files.bytes("script.gif") == dark)
  }

  @Test func anIconIsWrittenAtEverySizeUnderItsOwnName() throws {
    rig.edit(.preset(.icon))
    try export()
    for side in [64, 256, 512, 1024] {
      let header = try rig.output.bytes("hi-relief-\(side)x\(side).png")
      #expect(Int(header[18]) << 8 | Int(header[19]) == side)
    }
  }

  @Test(arguments: [("My Title", "My Title"), ("title.png", "title"), ("title.gif", "title"), ("../up", "-up")])
  func aTypedNameIsUsedAndNothingIsWrittenOver(typed: String, stem: String) throws {
    try rig.type("50", in: .pixels[.x])
    try rig.type(typed, in: .name)
    try export()
    try export()
    #expect(Set(rig.output.names) == [stem + ".png", stem + "-2.png"])
  }

  @Test func quittingWaitsForAnExport() throws {
    rig.send(.export, .quit)
    #expect(rig.state.quitting == .afterExport)
    try rig.settle()
    #expect(rig.studio.status.isFinished && rig.output.names == ["hi-relief.png"])
  }
}
