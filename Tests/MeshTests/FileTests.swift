import Foundation
import ReliefExport
import ReliefScene
import ReliefSystem
import TestSupport
import Testing

struct FileTests {
  let files: ScratchFolder

  init() throws { files = try ScratchFolder() }

  func render(_ text: String, look: String, to name: String, _ options: String...) throws -> Outcome {
    try run([Project.relief, "render", "--text", text, "--look", look, "--output", files[name]] + options)
  }

  @Test func wordsInEveryLookWithDepthCanBePrinted() throws {
    let words = ["Big 8", "مرحبا", "हिन्दी", "浮彫", "Ёж", "ไทย", "שלום"]
    let paths = try Look.allCases.filter(\.hasDepth).enumerated().map { index, look in
      let outcome = try render(words[index % words.count], look: "\(look)", to: "\(look).stl", "--width", "1in")
      #expect(outcome.status == 0, "\(outcome.errors)")
      return files["\(look).stl"]
    }
    for (bodies, path) in zip(try measure(paths), paths) {
      #expect(bodies[0].isPrintable && abs(max(bodies[0].high.x, bodies[0].high.y) - 25.4) < 1e-3, "\(path)")
    }
  }

  @Test func otherProgramsReadThem() throws {
    for name in ["a.stl", "a.3mf", "a.glb"] {
      #expect(try render("Ag", look: "pin", to: name).errors.contains("60 x"))
      let count = try measure([files[name]])[0].reduce(0) { $0 + $1.triangles }
      let report = try run(["assimp", "info", files[name], "--raw"]).output
      #expect(report.contains(try Regex("Faces: +\(count)\n")), "\(report)")
    }
    let report = try run(["admesh", files["a.stl"]]).output
    for repair in ["Degenerate facets", "Edges fixed", "Facets added", "Facets reversed", "Normals fixed"] {
      #expect(report.contains(try Regex(repair + " +: +0\n")), "\(report)")
    }
  }

  @Test func aModelHasTheFinishesOfItsLook() throws {
    #expect(try render("o", look: "glass", to: "a.glb").status == 0)
    let bytes = try files.bytes("a.glb")
    let text = Data(bytes[20..<20 + bytes.number(at: 12, width: 4, isBigEndian: false)])
    let model = try #require(try JSONSerialization.jsonObject(with: text) as? [String: Any])
    #expect((model["extensionsUsed"] as? [String])?.contains("KHR_materials_transmission") == true)
  }

  @Test(arguments: ["a.stl", "a.3mf", "a.glb", "a.height.png"]) func aFlatLookIsRefused(name: String) throws {
    let outcome = try render("A", look: "peek", to: name)
    #expect(outcome.status == 1 && outcome.errors.contains("flat") && outcome.errors.contains("raised"))
    #expect(files.names.isEmpty)
  }

  @Test func lengthsNeedAUnitAndHaveLimits() throws {
    #expect(try ["60mm", "6cm", "2.5in", "6 CM"].map(Double.init(length:)) == [60, 60, 63.5, 60])
    for text in ["", "60", "mm", "-5mm", "0mm", "6,5cm", "60px", "nanmm", "1e999mm", "4.9mm", "101cm", "٦٠mm"] {
      #expect(throws: ReliefError.self, "\(text)") { try Double(length: text) }
    }
    let outcome = try render("A", look: "raised", to: "a.stl", "--width", "wide")
    #expect(outcome.status == 2 && outcome.errors.contains("--width") && outcome.errors.contains("60mm"))
  }
}
