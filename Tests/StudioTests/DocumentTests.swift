import Foundation
import ReliefExport
import ReliefGraphics
import ReliefMotion
import ReliefScene
import ReliefSystem
import ReliefUI
import TestSupport
import Testing

@testable import ReliefStudio

@Suite struct DocumentTests {
  func load(_ path: String) throws -> SceneDocument { try SceneSource.sceneFile(path).load() }

  @Test func aNamedFileIsNeverWrittenToButAnOpenedOneIs() throws {
    let rig = try Rig(scene: twoPlates)
    for fill in ["fills.red", "fills.green"] {
      try rig.click(fill)
      try rig.control("s")
    }
    #expect(try rig.files.text("scene.json") == twoPlates && rig.output.names.count == 2)
    #expect(rig.notice.contains("Ctrl+Shift+S"))

    rig.studio.workspace.open(chosen: rig.files["scene.json"])
    try rig.click("fills.purple")
    try rig.control("s")
    try rig.tick()
    #expect(try load(rig.files["scene.json"]) == rig.document && rig.output.names.count == 2)
    #expect(rig.studio.title == "Relief - scene.json")
    try rig.control("z")
    #expect(rig.studio.title == "Relief - scene.json (unsaved)")
  }

  @Test func aNewDocumentKeepsToItsFirstFileAndItsLockedPose() throws {
    let rig = try Rig()
    try rig.control("n")
    try rig.type("Acme")
    try rig.control("s")
    rig.motion.lock(at: Pose(roll: 0.25, pitch: -0.5))
    try rig.click("tab.look", "fills.red")
    try rig.control("s")
    #expect(rig.output.names == ["acme-relief.json"])

    let tomorrow = try Rig(files: rig.files)
    try tomorrow.click("tab.file", "recent-0")
    try tomorrow.settle()
    #expect(tomorrow.document == rig.document && tomorrow.document.content.look == Look(rawValue: "carved")!)
    #expect(tomorrow.motion.isLocked && tomorrow.motion.pose == Pose(roll: 0.25, pitch: -0.5))
  }

  @Test func aSceneSavedWithItsArtworkOpensWithoutTheOriginals() throws {
    let source = try Rig()
    try Files.makeFolder(source.files["other"])
    let rig = try Rig(.artwork(source.artwork("logo.svg")))
    rig.panel.addArtwork(try source.artwork("other/logo.svg", height: 50))
    try rig.settle()
    try rig.click("tab.file", "saving.folder")
    for name in ["logo.svg", "other"] { try FileManager.default.removeItem(atPath: source.files[name]) }
    try FileManager.default.moveItem(atPath: rig.output["logo-relief"], toPath: source.files["moved"])
    let files = try load(source.files["moved/logo-relief.json"]).files
    #expect(files.map(Files.name) == ["logo-2.svg", "logo.svg"])
  }

  @Test func workSurvivesAnyNumberOfReloads() throws {
    let rig = try Rig(scene: twoPlates)
    var edits: [SceneDocument] = []
    for (index, fill) in ["red", "purple", "orange"].enumerated() {
      try rig.click("fills." + fill)
      edits.append(rig.document)
      try rig.files.write("scene.json", twoPlates.replacing("-200", with: "-\(index)"))
      try rig.tick()
      #expect(rig.document.content.children[0].position.x == -Double(index))
    }
    #expect(rig.studio.workspace.current?.unsavedVersions == edits)
    try rig.control("z")
    #expect(rig.document == edits[2])
    rig.studio.close()
    #expect(try rig.output.names.map { try load(rig.output[$0]) }.filter(edits.contains).count == 3)
  }

  @Test func undoAfterTheArtworkChangesKeepsItsNewShape() throws {
    let source = try Rig()
    let rig = try Rig(.artwork(source.artwork("art.svg", height: 10)))
    try rig.click("fills.red", "fills.green")
    let fresh = try SceneSource.artwork(source.artwork("art.svg")).load(ArtworkOptions(look: Look(rawValue: "emboss")!))
    try rig.tick()
    try rig.control("z")
    #expect(rig.document.content.fill == .gradient(SceneColor(.red)) && rig.document.content.frame == [800, 800])
    try rig.control("z")
    #expect(rig.document == fresh && rig.studio.workspace.unsavedProjects.isEmpty)
  }

  @Test func theQuestionOnQuittingNamesAllUnsavedWork() throws {
    let rig = try Rig(scene: twoPlates)
    try rig.click("fills.red")
    try rig.control("n")
    try rig.type("Acme")
    try rig.press(.character("2"), .character("q"))
    #expect(QuitQuestion(panel: rig.panel).title == #"Save your work on scene.json and "Acme" as new scenes?"#)
    try rig.click("quit.save")
    #expect(rig.studio.status.isFinished && rig.output.names == ["acme-relief.json", "scene-relief.json"])
  }

  @Test func theDraftsOfARunningWindowAreNotOfferedToAnother() throws {
    let rig = try Rig()
    try rig.click("fills.red")
    try rig.tick()
    let unsaved = rig.files["state/unsaved"]
    #expect(eventually { Files.contents(of: unsaved).flatMap(Files.contents).count == 1 })
    #expect(try Rig(files: rig.files).panel.offeredDraft == nil)
    try rig.press(.character("q"), .character("d"))
    rig.studio.close()
    #expect(Files.contents(of: unsaved).isEmpty)
  }

  @Test func theFirstScreenOffersTheLastSceneThatWasSaved() throws {
    let rig = try Rig(scene: twoPlates)
    let tomorrow = try Rig(.builtIn(.showcase), files: rig.files)
    #expect(tomorrow.studio.workspace.lastScene.map(Files.name) == "scene.json")
    try tomorrow.press(.tab, .character("0"))
    try tomorrow.settle()
    #expect(tomorrow.document == rig.document && tomorrow.studio.workspace.lastScene == nil)
  }
}
