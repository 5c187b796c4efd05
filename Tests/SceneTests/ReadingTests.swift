import Foundation
import ReliefGraphics
import ReliefMotion
import ReliefScene
import ReliefSystem
import TestSupport
import Testing

@Suite struct ReadingTests {
  @Test func aVersion1FileKeepsItsMeaning() throws {
    let document = try parse(frozenText())
    let (root, nodes) = (document.content, document.content.children)
    #expect(document.size == Size(width: 480, height: 560))
    #expect(document.background.base == .hex(0xF2F2_F7FF))
    #expect(root.kind == .vstack(SceneStack(alignment: .leading, spacing: 12)))
    #expect(root.fill == .gradient(SceneColor(.blue)))
    let usualInner = SceneColor(.black, opacity: 0.55)
    #expect(root.shadows == [SceneShadow(.inner, color: usualInner, radius: 2, offset: TiltPoint(travel: -3))])
    #expect(nodes[0].kind == .text("Version 1\nstays readable", alignment: .trailing))
    #expect(nodes[0].font == SceneFont(weight: 700))
    #expect(nodes[1].children[3].kind == .image(path: Files.absolute("mark.png", from: frozenFolder), mask: .luminance))
    #expect(nodes[1].children[3].shadows == [])
    #expect(nodes[2].width == .infinity)
    #expect(nodes[2].opacity == TiltNumber(base: 0.8, roll: 0.1, pitch: -0.1))
    #expect(nodes[2].offset == TiltPoint(x: TiltNumber(base: 1.5, roll: 6), y: -2))
    #expect(nodes[2].rotations.map(\.anchor) == [Point(0.25, 1), Point(0.5, 0.5)])
    #expect(nodes[2].rotations.map(\.anchorZ) == [10, 0])
    #expect(nodes[2].rotations.map(\.perspective) == [0.5, 1])
    #expect(nodes[3].padding == ScenePadding(top: 2, leading: 30, bottom: 2, trailing: 30))
    #expect(nodes[4].kind == .section(.bottom, SceneStack(alignment: .trailing, spacing: 2)))
    #expect(nodes[4].children[0].font == SceneFont(family: "Inter", size: 15, weight: 550))
    #expect(try document.layers().count == 9)
  }

  @Test func aVersion2FileKeepsItsMeaning() throws {
    let document = try parse(frozenText(version: 2))
    #expect(document.pose == Pose(roll: 0.25, pitch: -0.5))
    let depths = try document.solids(at: Pose(roll: 1, pitch: 0.5)).map { $0.depth.height == 0 ? nil : $0.depth }
    #expect(depths.map { $0?.height } == [-8, 6, nil])
    #expect(depths.map { $0?.bevel } == [3, 0, nil])
    #expect(depths.map { $0?.profile } == [.round, .flat, nil])
    #expect(depths.map { $0?.finish } == [DepthMaterial.metal.finish, DepthMaterial.matte.finish, nil])
    #expect(depths.map { $0?.edges } == [.outline, .colors, nil])
    #expect(depths.map { $0?.light } == [Point(0.5, -0.25), Point(0.5, -0.25), nil])
    #expect(depths[1]?.softness == 0.125)
  }

  @Test func aVersion3FileKeepsItsSolids() throws {
    let solids = try parse(frozenText(version: 3)).solids()
    #expect(solids.last?.id == "title")
    #expect(solids.last?.depth.finish == Finish(metallic: 1, roughness: 0.5) && solids.last?.depth.substance == .stone)
  }

  @Test func filesAsPeopleSaveThemReadTheSame() throws {
    let text = try frozenText().replacing("Version 1", with: "Déjà 😀 // vu")
    let texts = [
      text.replacing("\n", with: "\r\n"), text.replacing("\n", with: "\r"), text.replacing("  ", with: "\t"),
      text.replacing("  ", with: "\u{A0}"),
      text.replacing(/([\]}"\d])(\n *[\]}])/) { $0.1 + "," + $0.2 },
      text.replacing(/"\w+":/) { $0.0.uppercased() },
      text.replacing(/"(type|fill|color|background|alignment|weight|mask|name|width)": "[^"]*"/) { $0.0.uppercased() },
      text.replacing("é", with: "\\u00E9").replacing("😀", with: "\\ud83d\\ude00").replacing("//", with: "\\/\\/"),
    ]
    let marked = "\u{FEFF}" + text
    let encodings: [String.Encoding] = [.utf16LittleEndian, .utf16BigEndian]
    let files =
      (texts + [marked]).map { Data($0.utf8) } + encodings.map { marked.data(using: $0)! }
    for (index, file) in files.enumerated() { #expect(try parse(file) == parse(text), "variant \(index)") }
  }

  @Test(arguments: [
    ("", "my.json: the file is empty"),
    ("\u{FEFF} // nothing\n", "the file is empty"),
    (#"{"version": 4, "layers": []}"#, "version: this scene is of version 4, which is newer"),
    (#"{"version": 3, "large": true}"#, #"no key "large""#),
    (scene(#"{"type": "ellipse", "cornerRadius": 1}"#), #"no key "cornerRadius""#),
    (scene(#"{"type": "ellipse", "look": "gld"}"#), #"Did you mean "gold"?"#),
    (#"{"version": 0}"#, "there is no version 0"),
    (#"{"version": 1}"#, #"the key "content" is missing"#),
    ("[]", "expected an object"),
    ("{\r\n\"version\": 1\r\n\"content\": {}}", #"line 3: expected a comma or "}""#),
    ("{\n\n\"version\": 1,", "line 3: the file ends"),
    ("{'version': 1}", "straight double quotes"),
    ("{\n\"version: 1\n}", "line 2: a string is not closed"),
    ("{} {}", "expected the end of the file"),
    ("\n/* {}", "line 2: a comment is never closed"),
    (#"{"size": [1,,2]}"#, "expected a value"),
    (#"{"size": [100, 0], "content": {}}"#, "size[1]: a size of 0"),
    (#"{"size": [1, 2, 3], "content": {}}"#, "size: expected a list of 2 values"),
    (#"{"backgroud": "red"}"#, #"a scene has no key "backgroud". Did you mean "background"?"#),
  ])
  func aWrongFileGetsOneClearMessage(text: String, expected: String) {
    let said = message { try parse(text) }
    #expect(said.contains(expected) && said.hasPrefix("my.json: ") && !said.contains("\n"), "\(said)")
  }

  @Test(arguments: [
    (#""fill": "bleu""#, #"fill: unknown colour "bleu". Did you mean "blue"?"#),
    (#""fill": "orignal""#, #"Did you mean "original"?"#),
    (#""fill": "ff8800""#, ##"Did you mean "#ff8800"?"##),
    (#""fill": "blue.gradent""#, #"".gradient""#),
    (#""fill": {"colors": []}"#, "fill.colors: a gradient needs"),
    (#""fill": {"colors": ["red", "blue.gradient"]}"#, "fill.colors[1]: "),
    (#""cornerRadus": 3"#, #"Did you mean "cornerRadius"?"#),
    (#""cornerRadius": -3"#, "cornerRadius: -3 is negative"),
    (#""text": "a""#, #"a node of type "rectangle" has no key "text""#),
    (#""width": 1, "Width": 2"#, #"the key "width" is given twice"#),
    (#""width": NaN"#, "width: expected a number, but found NaN"),
    (#""width": 1e999"#, "beyond the limit"),
    (#""width": "10""#, #"but found the string "10""#),
    (#""opacity": 50"#, "from 0 to 1"),
    (#""opacity": {"rol": 1}"#, #"Did you mean "roll"?"#),
    (#""shadows": [{"type": "inner", "radius": -1}]"#, "shadows[0].radius: -1 is negative"),
    (#""shadows": [{"type": "iner", "radius": 1}]"#, #"Did you mean "inner"?"#),
    (#""shadows": {"type": "inner"}"#, "expected a list"),
    (#""font": {"weight": "blod"}"#, #"Did you mean "bold"?"#),
    (#""font": {"family": "C:\Fonts"}"#, "backslash"),
    (#""font": {"family": "\ud800"}"#, "backslash"),
    (#""font": {"family": "a\u0000b"}"#, "cannot be a name"),
    (#""font": {"family": "C:\new\title.ttf"}"#, "cannot be a name"),
    (#""depth": {"height": -1001}"#, "depth.height: more than the limit of 1,000 points for a height"),
    (#""depth": {"material": "gold"}"#, "Use one of: matte, gloss, metal."),
    (#""light": {"softness": -1}"#, "light.softness: -1 is negative"),
    (#""rotations": [{"degrees": 1}]"#, #"rotations[0]: the key "axis" is missing"#),
  ])
  func aWrongValueIsNamedByLineAndKeyPath(keys: String, expected: String) {
    let node = "{\"type\": \"vstack\", \"children\": [{\"type\": \"spacer\"},\n{\"type\": \"rectangle\", \(keys)}]}"
    let said = message { try parse(scene(node)) }
    #expect(said.hasPrefix("my.json: line 2, content.children[1]") && said.contains(expected), "\(said)")
  }

  @Test func aMissingOrMisspeltTypeIsExplained() {
    #expect(message { try parse(scene(#"{"tpye": "text"}"#)) }.contains(#"Did you mean "type"?"#))
    #expect(message { try parse(scene(#"{"type": "elipse"}"#)) }.contains(#"Did you mean "ellipse"?"#))
    #expect(message { try parse(scene(#"{"text": "a"}"#)) }.contains(#"the key "type" is missing"#))
  }

  @Test func textInAnotherEncodingIsRefusedRatherThanMisread() throws {
    let text = scene(#"{"type": "text", "text": "café"}"#)
    #expect(message { try parse(text.data(using: .isoLatin1)!) }.contains("content.text: this text is not in UTF-8"))
    #expect(message { try parse(text.data(using: .utf16LittleEndian)!) }.contains("without a byte-order mark"))
  }

  @Test func stringsReadAsFoundationWritesThem() throws {
    var random = SeededRandom(seed: 1)
    for _ in 0..<200 {
      let scalars = (0..<random.integer(0...12)).compactMap { _ in
        Unicode.Scalar(random.integer(0...random.pick([0x7F, 0x7F, 0x7FF, 0x1_FFFF])))
      }
      let text = String(String.UnicodeScalarView(scalars))
      let document = try parse(JSONEncoder().encode(["content": ["type": "text", "text": text]]))
      #expect(document.content.kind == .text(text))
      struct File: Decodable { let content: [String: String] }
      #expect(try JSONDecoder().decode(File.self, from: Data(document.json().utf8)).content["text"] == text)
    }
  }
}
