import Foundation
import ReliefScene
import ReliefSystem
import TestSupport
import Testing

@Suite struct WritingTests {
  @Test func everySceneReadsBackExactly() throws {
    for document in try BuiltInScene.allCases.map({ try $0.document() })
      + [1, 2, 3].map({ try parse(frozenText(version: $0)) })
    {
      #expect(try parse(document.json()) == document)
      #expect(try parse(document.json(savedIn: frozenFolder)) == document)
    }
  }

  @Test func aFileOfThisVersionIsSavedAsItWas() throws {
    #expect(try parse(frozenText(version: 3)).json(savedIn: frozenFolder) == frozenText(version: 3))
  }

  @Test func commentsGoWithTheirNode() throws {
    var document = try parse(frozenText(version: 3))
    document.content.children.reverse()
    document.content.children[0].depth = nil
    let saved = document.json()
    let places = ["\"title\"", "not translated", "Half as deep", "The mark", "\"mark\"", "More may"].compactMap {
      saved.firstRange(of: $0)?.lowerBound
    }
    #expect(places.count == 6 && places == places.sorted(), "\(saved)")
    #expect(try parse(saved) == document)
  }

  @Test(arguments: 0..<20) func aCommentAnywhereIsKeptAndChangesNothing(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    var count = 0
    let plain = try frozenText(version: 1 + seed % 2)
    let text = plain.replacing(/"[^"]*"|[-\w.]+|[\[\]{}:,]|^/) { token in
      guard random.chance(0.15) else { return String(token.0) }
      count += 1
      return token.0 + random.pick(["// <\(count)> \" {\n", "/* <\(count)> */", "\r\n/* <\(count)>\n // */\n"])
    }
    let saved = try parse(text).json()
    #expect((1...count).allSatisfy { saved.ranges(of: "<\($0)>").count == 1 })
    #expect(try parse(saved) == parse(text) && parse(uncommented(saved)) == parse(plain))
  }

  @Test func nodesKeepTheirIdentitiesAndNoTwoShareOne() throws {
    let nodes = [#""id": "a""#, #""width": 1"#, #""id": "a""#, #""id": "ellipse1""#].map {
      #"{"type": "ellipse", \#($0)}"#
    }
    var document = try parse(scene(#"{"type": "zstack", "children": [\#(nodes.joined(separator: ","))]}"#))
    #expect(document.content.children.map(\.id.name) == ["a", "ellipse2", "ellipse3", "ellipse1"])
    var copy = document.content.children[0]
    copy.forgetIDs()
    document.content.children = [copy] + document.content.children.reversed()
    let reopened = try parse(document.json()).content
    #expect(reopened.children.map(\.id.name) == ["ellipse4", "ellipse1", "ellipse3", "ellipse2", "a"])
    #expect(reopened.path(of: document.content.children[4].id) == [4])
  }

  @Test func aLargeAndDeepSceneIsSavedWithinTheLimit() throws {
    let leaf = #"{"type":"ellipse","offset":[{"roll":1},2],"fill":"red"}"#
    let opening = String(repeating: #"{"type":"zstack","children":["#, count: 62)
    let text = scene(
      opening + Array(repeating: leaf, count: 9_000).joined(separator: ",") + String(repeating: "]}", count: 62))
    let document = try parse(text)
    let saved = document.json()
    #expect(saved.utf8.count < 2 * text.utf8.count)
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
      try BuiltInScene.allCases.map { try #require(Assets.text("scenes/\($0).json")) }
      + [1, 2].map { try parse(frozenText(version: $0)).json() }
    let colors = SceneColor.Name.allCases.map { scene(#"{"type": "ellipse", "fill": "\#($0).gradient"}"#) }
    let texts = try files + files.map { try parse($0).json() } + colors
    #expect(try verdicts(texts) == texts.map { _ in true })
  }

  /// Each value of a frozen file is replaced in turn by wrong ones, and each key is misspelt.
  @Test(arguments: [1, 2, 3])
  func theSchemaAndTheReaderAgreeOnWrongFiles(version: Int) throws {
    let text = try uncommented(parse(frozenText(version: version)).json(savedIn: frozenFolder))
    var random = SeededRandom(seed: 3)
    let values = text.matches(of: /: ("[^"]*"|[-\d.]+)/).filter { $0.1 != "3" }.map {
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
    let text = try (1...3).map(frozenText).joined()
    #expect(known.count > 30)
    #expect(known.filter { !text.contains("\"\($0)\":") } == [])
  }
}
