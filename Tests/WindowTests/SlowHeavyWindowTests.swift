import Foundation
import TestSupport
import Testing

@Suite struct SlowHeavyWindowTests {
  let scratch: ScratchFolder

  init() throws { scratch = try ScratchFolder() }

  /// Opens a scene that is too slow for the event loop on any machine: the clock moves on whenever it is read.
  func open(letters: Int, _ more: String...) throws -> RunningRelief<X11Desktop> {
    let clock = try scratch.library("long g_get_monotonic_time(void) { static _Atomic long now; return now += 5000; }")
    let scene = try scratch.write("heavy.json", heavyScene(letters: letters))
    let relief = try RunningRelief([scene, "--size", "1000x800"] + more, environment: ["LD_PRELOAD": clock])
    try #require(eventually { relief.messages.contains("drawing in the background") })
    return relief
  }

  @Test func aSlowPageIsDrawnInTheEndJustAsItIsRendered() throws {
    let relief = try open(letters: 30)
    let truth = try Snapshot(rendering: [scratch["heavy.json"]], like: relief.grab())
    // The finished picture is painted into the frame, and so is rounded once more.
    func isTruth(_ shown: Snapshot) -> Bool {
      stride(from: 0, to: 4_000 * 730, by: 13).allSatisfy { abs(Int(shown.rgba[$0]) - Int(truth.rgba[$0])) <= 1 }
    }
    #expect(try eventually { isTruth(try relief.grab()) })
  }

  @Test func aSceneOfTooMuchWorkIsRefusedAndAWarningIsShown() throws {
    let svg = #"<svg xmlns="http://www.w3.org/2000/svg"><circle r="9"/><text font-family="Nonesuch">a</text></svg>"#
    let relief = try RunningRelief(scratch.write("logo.svg", svg))
    #expect(eventually { relief.messages.contains("Nonesuch") })
    try relief.drop(scratch.write("heavy.json", heavyScene(letters: 9_999)))
    #expect(eventually { relief.messages.contains("over the limit of 4.0 billion") })
    #expect(try relief.title.contains("logo"))
  }

  @Test(arguments: ["q", "signal", "edit", "scene"]) func theWindowAnswersWhileItDraws(request: String) throws {
    let relief = try open(letters: 1_400, "--threads", "1")
    switch request {
    case "q": try relief.press("q")
    case "signal": relief.child.send(SIGTERM)
    case "edit":
      try relief.press("ctrl+t", "H", "i", "Return")
      try #require(try eventually { try relief.title.contains("unsaved") })
      relief.child.send(SIGTERM)
      #expect(eventually { relief.messages.contains("was saved as") })
    default:
      try relief.press("3")
      #expect(try eventually { try !relief.title.contains("heavy") })
      try relief.press("q")
    }
    #expect(relief.child.wait().status == 0, "\(relief.messages)")
  }
}
