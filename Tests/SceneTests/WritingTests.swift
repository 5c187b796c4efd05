import Foundation
import ReliefScene
import ReliefSystem
import TestSupport
import Testing

@Suite struct WritingTests {
  @Test func everySceneReadsBackExactly() throws {
    for document in try BuiltInScene.allCases.map({ try $0.document() })
      + [1, 2].map({ try parse(frozenText(version: $0)) })
    {
      #expect(try parse(document.json()) == document)
      #expect(try parse(document.json(savedIn: frozenFolder)) == document)
    }
  }

  /// Saving these files again gives the same bytes, so nothing in them was lost or misread.
  @Test(arguments: ["showcase", "still", "inner", "emboss", "stack", "peek", "dividers", "sections", "card"])
  func aBuiltInSceneThatVersion1SavedOpensWhole(name: String) throws {
    let path = frozenFolder + "/built-in-1/\(name).json"
    let document = try SceneSource(path: path).load()
    #expect(try document.json() == String(contentsOfFile: path, encoding: .utf8))
    #expect(try !document.layers().isEmpty)
  }

  @Test func theTextIsAsTidyAsOneWrittenByHand() throws {
    for scene in [BuiltInScene.still, .emboss, .peek] {
      #expect(try scene.document().json() == Assets.text("scenes/\(scene).json"))
    }
  }

  @Test func onlyASceneWithANewKeyIsSavedAsVersion2() throws {
    var document = try parse(frozenText().replacing("\"version\": 1", with: "\"version\": 2"))
    #expect(document.json().hasPrefix("{\n  \"version\": 1,"))
    document.content.children[1].children[0].light = SceneLight()
    #expect(document.json().hasPrefix("{\n  \"version\": 2,"))
  }

  @Test func aLargeAndDeepSceneIsSavedWithinTheLimit() throws {
    let leaf = #"{"type":"ellipse","offset":[{"roll":1},2],"fill":"red"}"#
    let opening = String(repeating: #"{"type":"zstack","children":["#, count: 62)
    let text = scene(
      opening + Array(repeating: leaf, count: 9_000).joined(separator: ",") + String(repeating: "]}", count: 62))
    let document = try parse(text)
    let saved = document.json()
    #expect(saved.utf8.count <= text.utf8.count)
    #expect(try parse(saved) == document)
  }

  @Test func pathsAreRelativeOnlyWithinTheFolder() throws {
    let scratch = try ScratchFolder()
    try Files.makeFolder(scratch["art"])
    let root = try #require(Files.resolved(scratch.path))
    var document = SceneDocument(content: SceneNode(.image(path: root + "/artwork/é a.png")))
    document.content.font.family = root + "/face"
    #expect(document.json(savedIn: root).contains(#""path": "artwork/é a.png""#))
    #expect(document.json(savedIn: root).contains(#""family": "./face""#))
    #expect(document.json(savedIn: scratch["art"]).contains(#""path": "\#(root)/artwork/é a.png""#))
  }
}

/// Checked by another implementation of JSON Schema: Debian's python3-jsonschema.
@Suite struct SchemaTests {
  private let schema = Project.root + "/Assets/scene.schema.json"

  private func verdicts(_ texts: [String]) throws -> [Bool] {
    let script = """
      import json, sys
      from jsonschema import Draft202012Validator as Validator
      schema = json.load(open(sys.argv[1]))
      Validator.check_schema(schema)
      for text in json.load(open(sys.argv[2])):
          print(Validator(schema).is_valid(json.loads(text)))
      """
    let scratch = try ScratchFolder()
    let outcome = try run([
      "/usr/bin/python3", "-c", script, schema, scratch.write("texts", JSONEncoder().encode(texts)),
    ])
    try #require(outcome.status == 0, "\(outcome.errors)")
    return outcome.output.split(separator: "\n").map { $0 == "True" }
  }

  @Test func theFileIsTheOneThatTheKeysGive() throws {
    if ProcessInfo.processInfo.environment["RELIEF_WRITE_SCHEMA"] != nil {
      try SceneDocument.schema.write(toFile: schema, atomically: true, encoding: .utf8)
    }
    let isCurrent = try String(contentsOfFile: schema, encoding: .utf8) == SceneDocument.schema
    #expect(isCurrent, "Run RELIEF_WRITE_SCHEMA=1 swift test --filter SchemaTests.")
  }

  @Test func builtInAndWrittenScenesAreValid() throws {
    let files =
      try BuiltInScene.allCases.map { try #require(Assets.text("scenes/\($0).json")) } + [1, 2].map(frozenText)
    let colors = SceneColor.Name.allCases.map { scene(#"{"type": "ellipse", "fill": "\#($0).gradient"}"#) }
    let texts = try files + files.map { try parse($0).json() } + colors
    #expect(try verdicts(texts) == texts.map { _ in true })
  }

  /// Each value of a frozen file is replaced in turn by wrong ones, and each key is misspelt.
  @Test(arguments: [1, 2])
  func theSchemaAndTheReaderAgreeOnWrongFiles(version: Int) throws {
    let text = try frozenText(version: version)
    var random = SeededRandom(seed: 3)
    let values = text.matches(of: /: ("[^"]*"|[-\d.]+)/).map {
      text.replacingCharacters(
        in: $0.range, with: ": " + random.pick(["-1", "0", "2000", "\"top\"", "null", "[]", "{}"]))
    }
    let keys = text.matches(of: /"\w+":/).filter { _ in random.chance(0.2) }.map {
      text.replacingCharacters(in: $0.range, with: "\"x" + $0.0.dropFirst())
    }
    let texts = values + keys
    let accepted = try verdicts(texts)
    #expect(accepted.count { !$0 } > texts.count / 2)
    for (text, isValid) in zip(texts, accepted) {
      let said = message { try parse(text) }
      #expect(isValid == (said == "no error"), "\(said)")
    }
  }

  @Test func theFrozenFilesUseEveryKeyOfTheSchema() throws {
    func keys(in value: Any) -> [String] {
      if let list = value as? [Any] { return list.flatMap(keys) }
      guard let object = value as? [String: Any] else { return [] }
      return Array((object["properties"] as? [String: Any] ?? [:]).keys) + object.values.flatMap(keys)
    }
    let known = Set(keys(in: try JSONSerialization.jsonObject(with: Data(contentsOf: URL(fileURLWithPath: schema)))))
    let text = try frozenText() + frozenText(version: 2)
    #expect(known.count > 30)
    #expect(known.filter { !text.contains("\"\($0)\":") } == [])
  }
}
