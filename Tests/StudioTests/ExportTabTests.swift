import Foundation
import ReliefMotion
import ReliefSystem
import TestSupport
import Testing

@testable import ReliefStudio

@Suite struct ExportTabTests {
  let rig: Rig

  init() throws {
    rig = try Rig()
  }

  func export() throws {
    try rig.click("export")
    try rig.settle()
  }

  @Test func aLoopIsPreviewedAndExportedAsItWasSet() throws {
    try rig.click("tab.export", "kind.loop")
    try rig.type("0.4", in: "sway")
    try rig.type("1", in: "seconds")
    try rig.type("120", in: "pixels-x")
    try rig.type("20 KB", in: "bytes")
    let pose = try #require(rig.studio.status.pose)
    #expect(abs(hypot(pose.roll, pose.pitch) - 0.4) < 1e-9)
    try export()
    let bytes = try rig.output.bytes("hi-relief.gif")
    let report = rig.panel.exportReport.joined()
    #expect(bytes.count <= 20_000 && bytes[6] == 120 && report.contains(" KB") && report.contains("WebP"), "\(report)")
  }

  @Test func anIconIsWrittenAtEverySizeUnderItsOwnName() throws {
    try rig.click("tab.canvas", "preset.app icon", "tab.export")
    try export()
    for side in [64, 256, 512, 1024] {
      let header = try rig.output.bytes("hi-relief-\(side)x\(side).png")
      #expect(Int(header[18]) << 8 | Int(header[19]) == side)
    }
  }

  @Test(arguments: [("My Title", "My Title"), ("title.png", "title"), ("../up", "-up")])
  func aTypedNameIsUsedAndNothingIsWrittenOver(typed: String, stem: String) throws {
    try rig.click("tab.export", "scale.0.5×")
    try rig.type(typed, in: "name")
    try export()
    try export()
    #expect(Set(rig.output.names) == [stem + ".png", stem + "-2.png"])
  }
}
