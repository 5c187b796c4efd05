import Foundation
import TestSupport
import Testing

@Suite struct HeavyTests {
  let scratch: ScratchFolder

  init() throws { scratch = try ScratchFolder() }

  @Test func aFrameOfTooMuchWorkIsRefusedBeforeItIsDrawn() throws {
    let outcome = try relief("render", scratch.write("a.json", heavyScene(letters: 9_999)), "-o", scratch["a.png"])
    #expect(outcome.status == 1 && outcome.errors.contains("over the limit of 4.0 billion"), "\(outcome.errors)")
  }

  @Test func manyCopiesOfOneShapeAreLittleWork() throws {
    let copies = Array(repeating: #"{"type": "rectangle"}"#, count: 9_999).joined(separator: ",")
    let scene = try scratch.scene(#"{"type": "zstack", "children": [\#(copies)]}"#)
    #expect(try relief("render", scene, "--size", "1200x900", "-o", scratch["a.png"]).status == 0)
  }

  /// The signal comes as the program locks the file that it has begun. RasterTests stop frames at later points.
  @Test func aSignalStopsAFrameAndLeavesNoFile() throws {
    let signal = try scratch.library("#include <signal.h>\nint flock(int file, int how) { return raise(SIGTERM); }")
    let scene = try scratch.write("a.json", heavyScene(letters: 1_500))
    let before = scratch.names
    let outcome = try run(
      [Project.relief, "render", scene, "-o", scratch["a.png"]], environment: ["LD_PRELOAD": signal])
    #expect(outcome.status == 128 + SIGTERM && outcome.errors.contains("cancelled") && scratch.names == before)
  }
}
