import TestSupport
import Testing

/// A saved scene gives the same export tomorrow.
@Suite struct SavedExportTests {
  private let scratch: ScratchFolder

  init() throws { scratch = try ScratchFolder() }

  private func render(saving settings: String, with options: String = "", to name: String) throws -> [UInt8] {
    let node = #"{"type": "ellipse", "width": 50, "offset": [{"roll": 9}, {"pitch": 9}], "fill": "red"}"#
    let keys = #""version": 3, "size": [80, 60], "background": "clear", "pose": [0, 1], "content": \#(node)"#
    let scene = try scratch.write("a.json", "{\(keys), \"export\": {\(settings)}}")
    let outcome = try shell("$0 render \(scene) \(options) -o \(scratch[name])")
    try #require(outcome.status == 0, "\(outcome.errors)")
    return try scratch.bytes(name)
  }

  @Test func savedSettingsAreTheOptionsDefaults() throws {
    let settings = ##""width": 40, "seconds": 0.4, "sway": 0.5, "matte": "#102040""##
    let saved = try render(saving: settings, to: "a.gif")
    let options = "--scale 0.5 --loop 0.4 --pitch 1 --sway 0.5 --matte"
    #expect(try saved == render(saving: "", with: options + " '#102040'", to: "b.gif"))
    let onWhite = try render(saving: "", with: options + " white", to: "c.gif")
    #expect(try onWhite != saved && onWhite == render(saving: settings, with: "--matte white", to: "d.gif"))
  }

  @Test func aFormatThatNeedsNoMatteLeavesItUnused() throws {
    for name in ["a.png", "a.apng"] {
      let plain = try render(saving: #""seconds": 0.2"#, to: name)
      #expect(try render(saving: #""seconds": 0.2, "matte": "black""#, to: name) == plain)
    }
  }

  @Test func rewritingASceneKeepsItsComments() throws {
    let scene = try scratch.write("b.json", "// mine\n{\"content\": {\"type\": \"ellipse\" /* round */}}")
    #expect(try relief("render", scene, "-o", scene).status == 0)
    let text = String(decoding: try scratch.bytes("b.json"), as: UTF8.self)
    #expect(text.hasPrefix("// mine\n") && text.contains("/* round */") && text.contains(#""version": 3"#))
  }
}
