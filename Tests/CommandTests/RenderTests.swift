import Foundation
import TestSupport
import Testing

@Suite struct RenderTests {
  private let scratch: ScratchFolder

  init() throws {
    scratch = try ScratchFolder()
  }

  private func render(_ words: String..., to name: String) throws -> [UInt8] {
    let outcome = try relief(["render"] + words + ["--output", scratch[name]])
    try #require(outcome.status == 0 && outcome.output == "", "\(outcome.errors)")
    return try scratch.bytes(name)
  }

  @Test(arguments: [
    ("dividers", [1000, 800]), ("dividers --scale 0.25", [250, 200]), ("dividers --size 33x7 --scale 2", [33, 7]),
    ("FILE", [64, 48]), ("FILE --scale 1.5", [96, 72]), ("FILE --size 1x1", [1, 1]), ("FILE --scale 0.001", [1, 1]),
  ])
  func sizeAndScaleCombine(line: String, expected: [Int]) throws {
    let words = line.replacing("FILE", with: try scratch.scene(#"{"type": "ellipse"}"#)).components(separatedBy: " ")
    #expect(try relief(["render", "-o", scratch["a.png"]] + words).status == 0)
    #expect(try scratch.pictureSize("a.png") == expected)
  }

  @Test func aWrittenSceneRepeatsTheOptionsThatMadeIt() throws {
    let options = ["--text", "Hé \"x\"", "--look", "emboss", "--fill", "red", "--background", "clear"]
    let pose = ["--roll", "0.7", "--pitch=-0.3", "--size", "200x90"]
    try relief(["render", "-o", scratch["my scène.json"]] + options)
    try relief(["render", "-o", scratch["a.png"]] + options + pose)
    try relief(["render", scratch["my scène.json"], "-o", scratch["b.png"], "--threads", "1"] + pose)
    #expect(try scratch.bytes("a.png") == scratch.bytes("b.png"))
    #expect(try scratch.bytes("a.png") != render(scratch["my scène.json"], "--size", "200x90", to: "rest.png"))
  }

  @Test func benchSavesWhatRenderDrawsAtItsLastPose() throws {
    let bench = try relief("bench", "peek", "--frames", "4", "--size", "160x120", "--output", scratch["bench.png"])
    for label in ["first frame: ", "median: ", "p99: ", "kernels: "] { #expect(bench.output.contains(label)) }
    let (roll, pitch) = ("\(sin(0.3 * 3 + 1))", "\(cos(0.3 * 3))")
    #expect(
      try scratch.bytes("bench.png")
        == render("peek", "--size", "160x120", "--roll", roll, "--pitch", pitch, to: "a.png"))
  }

  @Test func attitudePrintsARowForEachSample() throws {
    let recording = try scratch.write(
      "a.csv", "t,gx,gy,gz,ax,ay,az\n0,0,0,0,-1,1,0\n0.01,0,0,0,-1,1,0\n".replacing("1,1,0", with: "6.94,6.94,0"))
    let rows = try relief("attitude", recording).output.split(separator: "\n").map { $0.split(separator: ",") }
    try #require(rows.count == 3 && rows[0] == ["t", "roll", "pitch", "ux", "uy", "uz"])
    #expect(abs(try #require(Double(rows[2][1])) - .pi / 4) < 1e-3)
  }

  @Test func gamepadsNeedsNoDisplay() throws {
    let outcome = try relief("gamepads")
    #expect(outcome.status == 0 && !outcome.output.isEmpty)
  }

  @Test func aFailureLeavesTheOldOutput() throws {
    let output = try scratch.write("a.png", "old")
    let outcomes = [
      try relief("render", scratch.scene(#"{"type": "image", "path": "gone.png"}"#), "-o", output),
      try relief("render", scratch["gone.json"], "-o", output),
      try relief("render", "--text", "a", "--font", "No Such Face", "-o", output),
      try relief("render", "peek", "--scale", "100", "-o", output),
      try shell("prlimit --fsize=2000 $0 render peek --scale 0.5 -o \(output)"),
      try relief("render", "peek", "-o", scratch["gone/a.png"]),
    ]
    for (outcome, cause) in zip(outcomes, ["gone.png", "gone.json", "No Such Face", "16,384", "space", "folder"]) {
      #expect(outcome.status == 1 && outcome.errors.contains(cause), "\(outcome.errors)")
    }
    #expect(try scratch.names == ["a.png", "scene.json"] && scratch.text("a.png") == "old")
  }

  @Test func onlyASceneFileMayReplaceItself() throws {
    let logo = try render("still", "--size", "40x40", to: "logo.png")
    try FileManager.default.createSymbolicLink(atPath: scratch["link.png"], withDestinationPath: "logo.png")
    let scene = try scratch.scene(#"{"type": "image", "path": "logo.png"}"#)
    for (command, input) in [("render", scratch["logo.png"]), ("render", scene), ("bench", scene)] {
      #expect(try relief(command, input, "-o", scratch["link.png"]).errors.contains("not written over"))
    }
    #expect(try scratch.bytes("logo.png") == logo)
    _ = try render(scene, "--background", "red", to: "scene.json")
    #expect(try scratch.text("scene.json").contains(#""background": "red""#))
  }

  @Test(arguments: [(SIGINT, "a.png"), (SIGTERM, "a.png"), (SIGTERM, "a.mp4")])
  func aSignalDuringAnExportLeavesNothingBehind(signal: Int32, name: String) throws {
    let words = [
      "render", "peek", "--size", "400x400", "--loop", "600", "--fps", "240", "-o", try scratch.write(name, "old"),
    ]
    let child = try Child([Project.relief] + words)
    try #require(eventually { child.hasFileOpen(in: scratch) })
    child.send(signal)
    let outcome = child.wait()
    #expect(outcome.status == 128 + signal && outcome.errors.contains("cancelled"))
    #expect(try scratch.names == [name] && scratch.text(name) == "old")
  }

  @Test func aLoopReportsItsProgressAndSurvivesClosedStreams() throws {
    let line = "$0 render inner --size 40x40 --loop 1 --fps 8 -o "
    #expect(try shell(line + scratch["a.png"]).errors.contains("50%"))
    #expect(try shell(line + scratch["b.png"] + " <&- >&- 2>&-").status == 0)
    #expect(try scratch.bytes("a.png") == scratch.bytes("b.png"))
  }

  @Test func aClosedPipeIsQuietAndAFullDiskIsNot() throws {
    let rows = (0..<20_000).map { "\(Double($0) / 100),0,0,0,0,9.81,0\n" }.joined()
    let piped = try shell("$0 attitude \(try scratch.write("a.csv", "t,gx,gy,gz,ax,ay,az\n" + rows)) | head -1")
    #expect(piped.status == 0 && piped.errors == "")
    for line in ["scenes", "attitude \(scratch["a.csv"])"] {
      let full = try shell("$0 \(line) >/dev/full")
      #expect(full.status == 1 && full.errors.contains("standard output"))
    }
  }
}
