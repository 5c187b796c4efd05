import ReliefGraphics
import ReliefRaster
import ReliefScene
import ReliefUI
import TestSupport
import Testing

/// A white ring on a red tile, with a blue bar beside it. An edit must draw as the same change to the file does.
@Suite struct PartEditTests {
  static let tile: String = #"<rect width="70" height="100" rx="9" fill="red"/>"#
  static let bar: String = #"<rect x="80" width="20" height="100" fill="blue"/>"#
  static let dot: String = #"<circle cx="35" cy="15" r="7" fill="yellow"/>"#
  let folder: ScratchFolder

  init() throws { folder = try ScratchFolder() }

  private func ring(_ color: String) -> String {
    #"<circle cx="35" cy="55" r="20" fill="none" stroke="\#(color)" stroke-width="14"/>"#
  }

  private func document(_ shapes: String, _ keys: String, parts: String = "") throws -> SceneDocument {
    let svg = #"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">\#(Self.tile + Self.bar + shapes)</svg>"#
    let path = try folder.write("\(folder.names.count).svg", svg)
    let image = #""type": "image", "path": "\#(path)", "width": 100, "height": 100, "fill": "original""#
    return try parse(#"{"version": 3, "size": [140, 140], "content": {\#(image), \#(keys), "parts": [\#(parts)]}}"#)
  }

  /// The mean difference, in levels.
  private func difference(_ first: SceneDocument, _ second: SceneDocument) throws -> Double {
    let bytes = try [first, second].map {
      Renderer().picture(of: try $0.page.compose(pose: .rest, pixels: PixelSize(width: 280, height: 280)).list)
        .rgbaBytes
    }
    return Double(zip(bytes[0], bytes[1]).reduce(0) { $0 + abs(Int($1.0) - Int($1.1)) }) / Double(bytes[0].count)
  }

  @Test(arguments: [#""object": "pin""#, #""depth": {"height": 4, "bevel": 2, "edges": "colors"}"#])
  func aPartIsRecoloredOrHidden(keys: String) throws {
    let plain = try document(Self.dot + ring("white"), keys)
    for (edit, shapes) in [(##""fill": "#00ff00""##, ring("lime")), (#""hidden": true"#, "")] {
      let edited = try document(Self.dot + ring("white"), keys, parts: #"{"at": [0.15, 0.55], \#(edit)}"#)
      let truth = try document(Self.dot + shapes, keys)
      #expect(try difference(edited, truth) < difference(plain, truth) / 8, "\(edit)")
    }
    #expect(
      try difference(plain, document(Self.dot + ring("white"), keys, parts: #"{"at": [0.75, 2], "hidden": true}"#)) == 0
    )
  }

  @Test func liftingChangesWhatStandsOnWhat() throws {
    func top(_ parts: String) throws -> Rect? {
      let keys = #""depth": {"height": 4, "bevel": 2, "edges": "colors"}"#
      let box = try document(ring("white"), keys, parts: parts).solids().last?.box
      return box.map { Rect(min: $0.min.rounded(.toNearestOrEven) - 20, max: $0.max.rounded(.toNearestOrEven) - 20) }
    }
    #expect(try top("") == Rect(min: [8, 28], max: [62, 82]))
    #expect(try top(#"{"at": [0.9, 0.5], "lift": 3}"#) == Rect(min: [80, 0], max: [100, 100]))
    #expect(try top(#"{"at": [0.15, 0.55], "lift": -1}"#) == Rect(min: [0, 0], max: [100, 100]))
  }

  @Test(arguments: Object.named.map(\.key)) func everyPartMayBeHidden(object: String) throws {
    let parts = #"{"at": [0.3, 0.5], "hidden": true}, {"at": [0.9, 0.5], "hidden": true}"#
    #expect(try document("", #""object": "\#(object)""#, parts: parts).solids().isEmpty)
  }

  @Test func aPointFindsItsPartAndItsEdit() throws {
    let parts = #"{"at": [0.9, 0.5], "lift": 1}, {"at": [0.15, 0.55], "hidden": true}"#
    let scene = try document(ring("white"), #""object": "coin", "padding": 9, "offset": [5, 7]"#, parts: parts)
    let found = try #require(scene.part(at: [0.55, 0.55], of: []))
    #expect(found.edit == 1 && found.color == .white)
    #expect((Rect(around: found.outline.polygons().flatMap { $0 }).max - [0.62, 0.82]).length < 0.005)
    #expect(
      try #require(scene.part(at: [0.35, 0.55], of: [])).edit == nil && scene.part(at: [0.75, 0.5], of: []) == nil)
    #expect(
      message { try document("", #""opacity": 1"#, parts: #"{"at": [0, 0], "lift": 0.5}"#) }.contains("whole number"))
  }
}
