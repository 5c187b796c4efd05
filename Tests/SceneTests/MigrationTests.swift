import Foundation
import ReliefGraphics
import ReliefScene
import Testing

/// The files in Frozen were saved by released programs.
@Suite struct MigrationTests {
  private static let scenes: [String] = [
    "showcase", "still", "inner", "emboss", "stack", "peek", "dividers", "sections", "card",
  ]
  private static let looks: [String] = ["carved", "raised", "chisel", "letterpress", "gold", "inner", "emboss", "peek"]

  private func load(_ name: String) throws -> SceneDocument {
    try SceneSource(path: "\(frozenFolder)/\(name).json").load()
  }

  /// Each value by its key path, as another reader of JSON finds it.
  private func values(in data: Data) throws -> [String: String] {
    func values(in json: Any, at path: String) -> [(String, String)] {
      if let list = json as? [Any] { return list.indices.flatMap { values(in: list[$0], at: "\(path)[\($0)]") } }
      return (json as? [String: Any])?.flatMap { values(in: $1, at: "\(path).\($0)") } ?? [(path, "\(json)")]
    }
    return Dictionary(uniqueKeysWithValues: values(in: try JSONSerialization.jsonObject(with: data), at: ""))
  }

  @Test(arguments: scenes.flatMap { ["built-in-1/" + $0, "built-in-2/" + $0] } + looks.map { "looks-2/" + $0 })
  func anOlderFileLosesNothingAndGainsOnlyWhatWasUnsaid(name: String) throws {
    let document = try load(name)
    let old = try values(in: Data(contentsOf: URL(fileURLWithPath: "\(frozenFolder)/\(name).json")))
    let new = try values(in: Data(document.json(savedIn: frozenFolder + "/looks-2").utf8))
    #expect(new[".version"] == "3")
    #expect(old.filter { new[$0.key] != $0.value }.map(\.key) == [".version"])
    let added = Set(new.keys.filter { old[$0] == nil }.map { $0.split(separator: ".").last })
    #expect(added.isSubset(of: ["id", "look", "tuned", "mask"]))
    #expect(try !document.layers().isEmpty)
  }

  @Test(arguments: looks) func itsLookIsWorkedOut(name: String) throws {
    #expect(try load("looks-2/" + name).content.look?.rawValue == name)
  }

  @Test func aLookMayHaveItsRotationsOnTheGroup() throws {
    let layer = #"{"type": "ellipse", "shadows": [{"type": "inner", "radius": 2}]}"#
    let group = #"{"type": "zstack", "children": [\#(layer)], "rotations": [{"degrees": 9, "axis": [0, 1, 0]}]}"#
    #expect(try parse(#"{"version": 2, "content": \#(group)}"#).content.children[0].look == look("peek"))
  }

  @Test func aTileThatWasCutAwayStaysSo() throws {
    let document = try load("looks-2/tile")
    guard case .image(_, let mask) = document.content.kind else { throw CancellationError() }
    // The disc on it is a third as wide as the picture.
    let width = try #require(document.content.width) / 3
    #expect(try mask == .luminance && abs(document.layers()[0].frame.size.width / width - 1) < 0.03)
  }

  @Test func artworkOnAPageOfItsColourGetsNoKeyline() throws {
    let image = #"{"type": "image", "path": "looks-2/disc.svg", "fill": "original"}"#
    let counts = try [2, 3].map {
      try parse(##"{"version": \##($0), "background": "#e22", "content": \##(image)}"##).layers().count
    }
    #expect(counts == [1, 2])
  }

  @Test func keysThatHadNoEffectAreDropped() throws {
    let document = try load("large2")
    #expect(try document.content.kind == .zstack() && document.layers().count == 2)
    #expect(!document.json().contains(/large|spacing|cornerRadius/))
  }
}
