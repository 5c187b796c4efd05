import Foundation
import ReliefGraphics
import ReliefMotion
import ReliefScene
import ReliefSystem
import TestSupport
import Testing

@Suite struct LoadingTests {
  @Test func aNameIsABuiltInSceneOrElseAFile() throws {
    let scratch = try ScratchFolder()
    let (bare, picture) = (try scratch.write("scene.txt", "\u{FEFF}\n{}"), try scratch.write("logo", "<svg/>"))
    #expect(try SceneSource(named: "Peek") == .builtIn(.peek))
    #expect(try SceneSource(named: "gone.JSON") == .sceneFile("gone.JSON"))
    #expect(try SceneSource(named: bare) == .sceneFile(bare))
    #expect(try SceneSource(named: picture) == .artwork(picture))
    #expect(message { try SceneSource(named: "embos") }.contains(#"Did you mean "emboss"?"#))
  }

  @Test(arguments: [
    (#"{"type": "image", "path": "gone.png"}"#, "content.children[0].path: ", "gone.png"),
    (#"{"type": "symbol", "name": "arrow.down.mesage.fill"}"#, "content.children[0].name: ", "arrow.down.message.fill"),
    (
      #"{"type": "text", "text": "a", "font": {"family": "No Such Face"}}"#, "content.children[0].font.family: ",
      "No Such Face"
    ),
  ])
  func whatCannotBeOpenedIsFoundAtLoad(node: String, place: String, detail: String) throws {
    let scratch = try ScratchFolder()
    let path = try scratch.write("my.json", scene(#"{"type": "vstack", "children": [\#(node)]}"#))
    let said = message { try SceneSource.sceneFile(path).load() }
    #expect(said.hasPrefix("\(path): \(place)") && said.contains(detail), "\(said)")
  }

  @Test func aSceneWhoseFilesHaveMovedOpensWithPlaceholders() throws {
    let scratch = try ScratchFolder()
    let nodes = [
      #"{"type": "image", "path": "gone.png", "height": 40}"#,
      #"{"type": "text", "text": "a", "font": {"family": "gone.ttf"}}"#,
    ]
    let path = try scratch.write("a.json", scene(#"{"type": "hstack", "children": [\#(nodes[0]), \#(nodes[1])]}"#))
    var document = try SceneSource.sceneFile(path).load(allowingMissingFiles: true)
    let missing = document.missingFiles
    #expect(missing.map(Files.name) == ["gone.png", "gone.ttf"] && document.json().contains("gone.png"))
    let shown = try document.withPlaceholders(for: missing).layers()
    #expect(shown.count == 2 && shown[0].frame.size == Size(width: 40, height: 40))
    document.replaceFiles { $0 == missing[0] ? frozenFolder + "/mark.png" : $0 }
    #expect(document.missingFiles == [missing[1]])
  }

  @Test func pathsStartFromTheFileAndNotFromALinkToIt() throws {
    let scratch = try ScratchFolder()
    try FileManager.default.createSymbolicLink(
      atPath: scratch["link.json"], withDestinationPath: frozenFolder + "/version1.json")
    #expect(
      try SceneSource(path: scratch["link.json"]).load().files == [Files.absolute("mark.png", from: frozenFolder)])
  }
}

@Suite struct LookTests {
  private func artwork(_ shapes: String, in scratch: ScratchFolder) throws -> SceneDocument {
    let svg = #"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">\#(shapes)</svg>"#
    return try SceneSource.artwork(scratch.write("\(scratch.names.count).svg", svg)).load(
      ArtworkOptions(look: look("peek")))
  }

  @Test func thinStrokesGetAShallowerLook() throws {
    let scratch = try ScratchFolder()
    let radii = try [2, 4, 40].map { width in
      let ring = #"<circle cx="50" cy="50" r="29" fill="none" stroke="black" stroke-width="\#(width)"/>"#
      return try #require(artwork(ring, in: scratch).content.shadows?.first?.radius)
    }
    #expect(abs(radii[1] / radii[0] - 2) < 0.2)
    #expect(radii[0] < 16 / 4 && radii[2] > radii[1])
  }

  @Test(arguments: Look.allCases) func aLookIsSavedAndAFileMayNameItAlone(look: Look) throws {
    let given = try SceneSource.text("Hi", font: nil).load(ArtworkOptions(look: look))
    #expect(try parse(given.json()).content.look == look && !given.content.isTuned)

    let font = #"{"size": \#(given.content.font.size!), "weight": 700}"#
    let scratch = try ScratchFolder()
    let path = try scratch.write(
      "a.json", scene(#"{"type": "text", "text": "Hi", "look": "\#(look)", "font": \#(font)}"#))
    let named = try SceneSource.sceneFile(path).load().content
    #expect(named.depth == given.content.depth && named.shadows == given.content.shadows)
    #expect(named.fill == given.content.fill && named.rotations == given.content.rotations)
  }

  @Test func aGroupsLookReachesItsLayersButLeavesChosenColours() throws {
    var document = try parse(
      scene(
        """
        {"type": "vstack", "font": {"size": 90}, "children": [
          {"type": "text", "text": "a", "fill": "green", "look": "gold", "depth": {"height": 3}},
          {"type": "text", "text": "b"}, {"type": "image", "path": "looks-2/disc.svg", "height": 90}]}
        """))
    try document.give(look("letterpress"), to: [], turning: nil)
    let styles = (0..<3).map { document.style(at: [$0]) }
    #expect(styles.allSatisfy { $0.look == look("letterpress") && $0.depth == document.content.depth })
    #expect(try styles.map(\.fill) == ["green", "#d9483b", "original"].map(SceneFill.init(parsing:)))
    try document.give(look("inner"), to: [1], turning: nil)
    #expect(try document.solids().map { $0.depth.height == 0 } == [false, true, false])
  }

  @Test func refittingFollowsAnEditBothWays() throws {
    var document = try SceneSource.text("Hi", font: nil).load()
    let original = document
    document.content.kind = .text("Hi there, all", alignment: .center)
    try document.refit()
    #expect(try #require(document.size).width > 3 * #require(original.size).width)
    document.content.kind = original.content.kind
    try document.refit()
    #expect(document == original)
  }

  @Test func aSceneOfManyNodesOnlyGrows() throws {
    var document = try BuiltInScene.stack.document()
    let room = try #require(document.size)
    try document.refit()
    #expect(document.size == room)
    document.content.shadows?[1].radius = 200
    try document.refit()
    #expect(try #require(document.size).width > 1_500)

    var reflowing = try BuiltInScene.sections.document()
    try reflowing.apply(look("emboss"))
    #expect(reflowing.size == nil && reflowing.content.shadows?.count == 2)
  }

  @Test func inkTooFineToSketchStillGetsItsRoom() throws {
    #expect(
      try #require(SceneSource.text(String(repeating: "a\n", count: 20_000), font: nil).load().size).height > 16_000)
  }

  @Test func aLongTextWrapsAndABlankOneIsRefused() throws {
    let size = try #require(SceneSource.text(String(repeating: "many words ", count: 60), font: nil).load().size)
    #expect(size.width < 2_000 && size.width < 6 * size.height)
    #expect(message { try SceneSource.text(" \n", font: nil).load() }.contains("nothing to draw"))
  }
}
