import Foundation
import TestSupport
import Testing

@Suite struct ReloadTests {
  let files: ScratchFolder

  init() throws { files = try ScratchFolder() }

  func scene(_ color: String) -> String {
    #"{"version": 1, "size": [100, 100], "content": {"type": "rectangle", "fill": "\#(color)"}}"#
  }

  func art(_ color: String) -> String {
    #"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><circle cx="5" cy="5" r="4" fill="\#(color)"/></svg>"#
  }

  @Test func aSceneFollowsItsFileAndOutlivesABrokenSave() throws {
    let relief = try RunningRelief(try files.write("my scène.json", scene("#ff0000")))
    func shows(_ color: [UInt8]) throws -> Bool { try eventually { try relief.grab()[320, 200] == color + [255] } }
    #expect(try shows([255, 0, 0]))
    #expect(try relief.title == "Relief - my scène.json")

    try files.write("my scène.json", scene("#00ff00"))
    #expect(try shows([0, 255, 0]))

    try files.write("my scène.json", scene("gren"))
    #expect(eventually { relief.messages.contains(#"Did you mean "green"?"#) })
    #expect(try eventually { try relief.grab()[320, 440] != [0, 255, 0, 255] }, "the error is on show")
    #expect(try shows([0, 255, 0]))

    rename(try files.write("swap", scene("#0000ff")), files["my scène.json"])
    #expect(try shows([0, 0, 255]))
    #expect(try relief.grab()[320, 440] == [0, 0, 255, 255])
  }

  @Test func artworkFollowsItsFileAndOutlivesItsLoss() throws {
    let relief = try RunningRelief(try files.write("logo.svg", art("#ff0000")), "--fill", "original")
    func shows(_ color: [UInt8]) throws -> Bool {
      try eventually { try relief.screenshot()[320, 240] == color + [255] }
    }
    #expect(try shows([255, 0, 0]))

    try files.write("logo.svg", String(art("#00ff00").prefix(70)))
    #expect(eventually { relief.messages.contains("logo.svg") })
    unlink(files["logo.svg"])
    try relief.point(100, 100)
    #expect(try shows([255, 0, 0]))

    try files.write("logo.svg", art("#0000ff"))
    #expect(try shows([0, 0, 255]))
  }

  @Test func aBadFileAtTheStartIsAFailure() throws {
    let outcome = try run(
      [Project.relief, try files.write("empty.svg", "")], environment: try X11Desktop().environment)
    #expect(outcome.status == 1 && outcome.errors.contains("empty.svg"))
  }
}
