import TestSupport
import Testing

/// Each limit, exactly met and just passed.
@Suite struct LimitTests {
  private let scratch: ScratchFolder

  init() throws {
    scratch = try ScratchFolder()
  }

  private func check(
    _ limit: Int, named name: String, megabytes: Int = 400, sourceLocation: SourceLocation = #_sourceLocation,
    _ input: (Int) throws -> String
  ) throws {
    let within = try relief("render", input(limit), "--size", "64x48", "-o", scratch["a.png"], megabytes: megabytes)
    #expect(within.status == 0, "\(within.errors)", sourceLocation: sourceLocation)
    let beyond = try relief("render", input(limit + 1), "--size", "64x48", "-o", scratch["b.png"], megabytes: 150)
    #expect(beyond.status == 1 && beyond.errors.contains(name), "\(beyond.errors)", sourceLocation: sourceLocation)
    #expect(!scratch.names.contains("b.png"), sourceLocation: sourceLocation)
  }

  private func list(_ count: Int, _ item: String) -> String {
    "[" + Array(repeating: item, count: count).joined(separator: ",") + "]"
  }

  @Test func bytesOfASceneFile() throws {
    let text = #"{"content": {"type": "ellipse"}}"#
    try check(32 << 20, named: "32 MB") {
      try scratch.write("a.json", text + String(repeating: " ", count: $0 - text.count))
    }
  }

  @Test(arguments: ["vstack", "hstack", "zstack", "section"])
  func levelsOfNesting(type: String) throws {
    let keys = #""type": "\#(type)", "padding": 0.1, "opacity": 0.99, "rotations": [{"degrees": 1, "axis": [0, 1, 0]}]"#
    let leaf = #"{"type": "text", "text": "a b", "shadows": [{"type": "drop", "radius": 1, "x": {"roll": 1}}]}"#
    try check(64, named: "64 levels") { levels in
      try scratch.scene(
        (1..<levels).reduce(leaf) { inner, _ in #"{\#(keys), "children": [{"type": "ellipse"}, \#(inner)]}"# })
    }
  }

  @Test func nodes() throws {
    try check(10_000, named: "10,000 nodes") {
      try scratch.scene(#"{"type": "vstack", "children": \#(list($0 - 1, #"{"type": "text", "text": "a"}"#))}"#)
    }
  }

  @Test func shadowsOnANode() throws {
    try check(16, named: "16 shadows") {
      try scratch.scene(#"{"type": "ellipse", "shadows": \#(list($0, #"{"type": "drop", "radius": 3}"#))}"#)
    }
  }

  @Test func radius() throws {
    try check(1_000, named: "1,000 points") {
      try scratch.scene(#"{"type": "ellipse", "shadows": [{"type": "inner", "radius": \#($0)}]}"#)
    }
  }

  @Test func rotationsOnEveryLevel() throws {
    try check(32, named: "32 rotations") { count in
      let turns = list(count, #"{"degrees": 0.1, "axis": [1, 1, 0]}"#)
      return try scratch.scene(
        (1..<64).reduce(#"{"type": "ellipse"}"#) { inner, _ in
          #"{"type": "zstack", "rotations": \#(turns), "children": [\#(inner)]}"#
        })
    }
  }

  @Test func coloursInAGradient() throws {
    try check(256, named: "256 colours") {
      try scratch.scene(#"{"type": "ellipse", "fill": {"colors": \#(list($0, #""red""#))}}"#)
    }
  }

  @Test func bytesOfAnSVG() throws {
    let (start, end) = (#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 4"><circle r="3"/>"#, "</svg>")
    let comment = "<!--" + String(repeating: "x", count: 1_017) + "-->"
    try check(32 << 20, named: "32 MB") { bytes in
      let (comments, spaces) = (bytes - start.count - end.count).quotientAndRemainder(dividingBy: comment.count)
      let filler = String(repeating: comment, count: comments) + String(repeating: " ", count: spaces)
      return try scratch.write("a.svg", start + filler + end)
    }
  }

  @Test func pixelsOfArtwork() throws {
    let script = """
      import struct, sys, zlib
      height = int(sys.argv[2])
      def chunk(kind, data):
          return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
      white, marked = b"\\0" + b"\\xff" * 1250, b"\\0" + b"\\xff" * 400 + bytes(450) + b"\\xff" * 400
      rows = zlib.compress(white * 3000 + marked * 4000 + white * (height - 7000))
      header = chunk(b"IHDR", struct.pack(">IIBBBBB", 10000, height, 1, 0, 0, 0, 0))
      open(sys.argv[1], "wb").write(b"\\x89PNG\\r\\n\\x1a\\n" + header + chunk(b"IDAT", rows) + chunk(b"IEND", b""))
      """
    try check(10_000, named: "100 megapixels", megabytes: 1_000) { height in
      try run(["/usr/bin/python3", "-c", script, scratch["big.png"], "\(height)"])
      return scratch["big.png"]
    }
  }

  @Test(arguments: [[16_384, 700], [3, 16_384]])
  func sideOfAPicture(size: [Int]) throws {
    #expect(try relief("render", "peek", "--size", "\(size[0])x\(size[1])", "-o", scratch["a.png"]).status == 0)
    #expect(try scratch.pictureSize("a.png") == size)
    let beyond = try relief("render", "peek", "--size", "\(size[0] + 1)x\(size[1] + 1)", "-o", scratch["b.png"])
    #expect(beyond.status == 2 && beyond.errors.contains("16,384 pixels"))
  }

  @Test(arguments: ["[", "{\"a\":", "0,", "\"\",", "{},"])
  func aFileFullOfRubbishIsRefusedInLittleMemory(unit: String) throws {
    let rubbish = String(repeating: unit, count: 4_000_000 / unit.count)
    let path = try scratch.scene(#"{"type": "vstack", "children": [\#(rubbish)]}"#)
    let outcome = try relief("render", path, "-o", scratch["a.png"], megabytes: 150)
    #expect(outcome.status == 1 && outcome.errors.count < 400, "\(outcome.errors.prefix(400))")
  }

  @Test(arguments: [
    #""width": 0, "height": 0"#, #""width": 1e9, "height": 1e9"#, #""width": 1e-300"#, #""padding": -1e9"#,
    #""font": {"size": 1e9}"#, #""font": {"size": 1e-300}"#, #""offset": [1e9, {"roll": -1e9}]"#,
    #""rotations": [{"degrees": 30, "axis": [0, 0, 0]}]"#, #""rotations": [{"degrees": 90, "axis": [0, 1, 0]}]"#,
    #""rotations": [{"degrees": 89.999, "axis": [1, 0, 0], "perspective": 1e9, "anchorZ": 1e9}]"#,
    #""fill": {"colors": ["red", "blue"], "start": [0, 0], "end": [0, 0]}"#,
  ])
  func degenerateGeometryStillDraws(keys: String) throws {
    let leaves = [
      #""type": "rectangle", "cornerRadius": 1e9"#, #""type": "ellipse""#, #""type": "text", "text": "a b""#,
      #""type": "symbol", "name": "arrow.down.message.fill""#, #""type": "divider""#,
      #""type": "image", "path": "\#(Project.root)/Tests/SceneTests/Frozen/mark.png""#,
    ]
    let children = leaves.map { "{\($0), \(keys)}" }.joined(separator: ",")
    let shadows =
      #"[{"type": "inner", "radius": 4}, {"type": "drop", "radius": 1000, "x": 3}, {"type": "drop", "radius": 0}]"#
    let scene = try scratch.scene(#"{"type": "zstack", "shadows": \#(shadows), "children": [\#(children)]}"#)
    let outcome = try relief("render", scene, "--roll", "1", "-o", scratch["a.png"])
    #expect(outcome.status == 0, "\(outcome.errors.prefix(400))")
  }
}
