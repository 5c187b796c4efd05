import Foundation
import TestSupport
import Testing

@Suite struct HeavyWindowTests {
  @Test func aSlowPageIsDrawnInTheEndJustAsItIsRendered() throws {
    let scratch = try ScratchFolder()
    let scene = try scratch.write("heavy.json", heavyScene(letters: 150))
    let relief = try RunningRelief(scene, "--size", "1000x800")
    let truth = try Snapshot(rendering: [scene], like: relief.grab())
    // The finished picture is painted into the frame, and so is rounded once more.
    func isTruth(_ shown: Snapshot) -> Bool {
      stride(from: 0, to: 4_000 * 730, by: 13).allSatisfy { abs(Int(shown.rgba[$0]) - Int(truth.rgba[$0])) <= 1 }
    }
    #expect(try eventually(seconds: 180) { isTruth(try relief.grab()) })
  }

  @Test func aSceneOfTooMuchWorkIsRefusedAndAWarningIsShown() throws {
    let scratch = try ScratchFolder()
    let svg = #"<svg xmlns="http://www.w3.org/2000/svg"><circle r="9"/><text font-family="Nonesuch">a</text></svg>"#
    let relief = try RunningRelief(scratch.write("logo.svg", svg))
    #expect(eventually { relief.messages.contains("Nonesuch") })
    try relief.drop(scratch.write("heavy.json", heavyScene(letters: 9_999)))
    #expect(eventually(seconds: 120) { relief.messages.contains("over the limit of 4.0 billion") })
    #expect(try relief.title.contains("logo"))
  }

  @Test(arguments: ["q", "signal", "edit", "scene"]) func theWindowAnswersWhileItDraws(request: String) throws {
    let scratch = try ScratchFolder()
    let relief = try RunningRelief(
      scratch.write("heavy.json", heavyScene(letters: 1_400)), "--size", "1000x800", "--threads", "1")
    try #require(eventually(seconds: 120) { relief.messages.contains("drawing in the background") })
    switch request {
    case "q": try relief.press("q")
    case "signal": relief.child.send(SIGTERM)
    case "edit":
      try relief.press("ctrl+t", "H", "i", "Return")
      try #require(try eventually(seconds: 120) { try relief.title.contains("unsaved") })
      relief.child.send(SIGTERM)
      #expect(eventually(seconds: 120) { relief.messages.contains("was saved as") })
    default:
      try relief.press("3")
      #expect(try eventually { try !relief.title.contains("heavy") })
      try relief.press("q")
    }
    #expect(relief.child.wait().status == 0, "\(relief.messages)")
  }
}
