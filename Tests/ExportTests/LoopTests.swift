import Foundation
import ReliefExport
import ReliefGraphics
import ReliefMotion
import ReliefScene
import ReliefSystem
import TestSupport
import Testing

@Suite struct LoopTests {
  let scratch: ScratchFolder
  let size = PixelSize(width: 160, height: 120)

  init() throws { scratch = try ScratchFolder() }

  func export(_ name: String, budget: Int? = nil, background: String = "#0d1117") throws -> Export {
    var export = Export(try BuiltInScene.peek.document(), to: scratch[name])
    export.document.background = try SceneColor(parsing: background)
    export.size = size
    export.loop = Export.Orbit()
    export.loop?.seconds = 1.2
    export.budget = budget
    return export
  }

  @Test(arguments: ["#0d1117", "#fafbfc", "#0a7bfe"]) func aGIFKeepsItsBackgroundExactly(background: String) throws {
    let export = try export("a.gif", background: background)
    try export.run()
    let orbit = try #require(export.loop)
    let drawn = try (0..<orbit.frameCount).flatMap {
      try export.document.picture(at: orbit.pose(at: Double($0) / Double(orbit.frameCount)), size: size).pixels
    }
    let shown = try decodedPixels(export.path)
    try #require(shown.count == drawn.count)
    #expect(zip(drawn, shown).count { $0 == drawn[0] && $1 != $0 } == 0)
    let squares = zip(drawn, shown).filter { $0.0 != drawn[0] }.map { pair in
      let error = pair.0.channels &- pair.1.channels
      return Int((error &* error).wrappedSum())
    }
    #expect((Double(squares.reduce(0, +)) / Double(3 * squares.count)).squareRoot() < 6)
  }

  @Test(arguments: ["a.gif", "a.webp", "a.mp4", "a.apng"]) func aBudgetIsMetAndMostlyUsed(name: String) throws {
    #expect(try export(name).run() == nil)
    let usual = try scratch.bytes(name)
    #expect(try export(name, budget: usual.count).run()?.contains("160x120, 25.0 frames a second") == true)
    #expect(try scratch.bytes(name) == usual)

    let report = try export(name, budget: usual.count / 2).run()
    let bytes = try scratch.bytes(name).count
    #expect((usual.count * 2 / 5...usual.count / 2).contains(bytes))
    #expect(report?.hasPrefix(bytes.asFileSize) == true)
    #expect(scratch.names == [name])
  }

  @Test func whatCannotFitSaysWhatWouldAndKeepsEightFramesASecond() throws {
    try scratch.write("a.gif", "old")
    let refusal = #expect(throws: ReliefError.self) { try export("a.gif", budget: 1_000).run() }
    #expect(try scratch.names == ["a.gif"] && scratch.text("a.gif") == "old")

    let needed = try #require(refusal?.description.firstMatch(of: /needs (\d+) KB/).flatMap { Int($0.1) })
    try export("a.gif", budget: needed * 1_000).run()
    let entries = "packet=duration_time"
    let delays = try run(["ffprobe", "-show_entries", entries, "-of", "csv=p=0", scratch["a.gif"]]).output
    #expect(delays.split(separator: "\n").map { Double($0) } == Array(repeating: 0.12, count: 10))
  }

  @Test func swayIsTheRadiusOfTheOrbit() {
    var orbit = Export.Orbit()
    orbit.start = Pose(roll: 0, pitch: -2)
    orbit.sway = 0.3
    #expect(abs(orbit.start.roll) < 1e-12 && abs(orbit.start.pitch + 0.3) < 1e-12)
    #expect(abs(hypot(orbit.pose(at: 0.4).roll, orbit.pose(at: 0.4).pitch) - 0.3) < 1e-12)
  }

  @Test func aMatteWithNothingToDoIsRefused() throws {
    var export = try export("a.gif")
    export.matte = .black
    #expect(throws: ReliefError.self) { try export.run() }
  }
}
