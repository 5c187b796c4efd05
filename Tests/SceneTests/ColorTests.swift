import ReliefGraphics
import ReliefScene
import TestSupport
import Testing

@Suite struct ColorTests {
  @Test(arguments: [
    ("Blue", "blue", [0, 122, 255, 255]), (".red", "red", [255, 59, 48, 255]), ("#F80", "#ff8800", [255, 136, 0, 255]),
    ("#00010233", "#00010233", [0, 1, 2, 51]), (" black .opacity( .2 ) ", "black.opacity(0.2)", [0, 0, 0, 51]),
    ("#ffffff66.opacity(0.5)", "#ffffff66.opacity(0.5)", [255, 255, 255, 51]), ("clear", "clear", [0, 0, 0, 0]),
  ])
  func aColourHasItsLevelsAndOneSpelling(typed: String, spelling: String, levels: [Int]) throws {
    let color = try SceneColor(parsing: typed)
    let rgba = color.color.rgba
    #expect(color.description == spelling)
    #expect([rgba.red, rgba.green, rgba.blue, rgba.alpha].map { Int(($0 * 255).rounded()) } == levels)
  }

  @Test(arguments: [
    "", "#", "#12", "#12345", "#ggg", "#+1f", "bl ue", "red.", "red.opacity()", "red.opacity(nan)", "red.opacity(2)",
  ])
  func aWrongColourIsRefused(typed: String) {
    #expect(throws: (any Error).self) { try SceneColor(parsing: typed) }
  }

  @Test func aGradientTakesItsOpacityOnEitherSide() throws {
    for typed in ["teal.opacity(0.5).gradient", "Teal.Gradient.opacity(0.5)"] {
      #expect(try SceneFill(parsing: typed) == .gradient(SceneColor(.teal, opacity: 0.5)))
    }
  }

  @Test func whateverParsesPrintsBackToItself() throws {
    var random = SeededRandom(seed: 2)
    for _ in 0..<fuzzRounds(2_000) {
      let sample = random.pick(["indigo", "#abc", "#01234567.opacity(0.25)", "red.opacity(1e-3).gradient", "original"])
      let bytes = random.mutated(
        Array(sample.utf8), tokens: [".", "(", ")", "#", " ", ".gradient", "é", "ｆ", "\u{301}"])
      switch try? SceneFill(parsing: String(decoding: bytes, as: UTF8.self)) {
      case .color(let color), .gradient(let color): #expect(try SceneColor(parsing: color.description) == color)
      default: continue
      }
    }
  }
}
