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
    return try SceneSource.artwork(scratch.write("\(scratch.names.count).svg", svg)).load()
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

  @Test func coloursAreKeptOnlyWhereTheyHoldThePicture() throws {
    let scratch = try ScratchFolder()
    let disc = #"<circle cx="50" cy="50" r="40" fill="orange"/>"#
    #expect(try artwork(disc, in: scratch).content.fill == .gradient(SceneColor(.blue)))
    #expect(try artwork(disc + #"<circle cx="50" cy="50" r="20"/>"#, in: scratch).content.fill == .original)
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
    try reflowing.apply(.emboss)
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
