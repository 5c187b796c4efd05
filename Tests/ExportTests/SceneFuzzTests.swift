import Foundation
import ReliefExport
import ReliefGraphics
import ReliefMotion
import ReliefScene
import ReliefSystem
import TestSupport
import Testing

@Suite struct SceneFuzzTests {
  private let size = PixelSize(width: 48, height: 56)

  /// A file either gets a message of one line, or it draws and reads back as itself.
  /// - Returns: Whether it was read.
  private func check(_ bytes: [UInt8], pose: Pose) throws -> Bool {
    let document: SceneDocument
    do {
      document = try SceneDocument(parsing: bytes, file: "a.json", folder: Files.folder(of: frozenScene))
      try document.checkResources(file: "a.json")
    } catch {
      #expect(error.description.hasPrefix("a.json: ") && !error.description.contains("\n"))
      return false
    }
    #expect(try SceneDocument(parsing: Array(document.json().utf8), file: "b.json") == document)
    #expect(try document.picture(at: pose, size: size).size == size)
    return true
  }

  @Test func damagedFiles() throws {
    let text = try String(contentsOfFile: frozenScene, encoding: .utf8)
    let samples = [Array(text.utf8), Array(text.data(using: .utf16)!), Array(Assets.text("scenes/peek.json")!.utf8)]
    let tokens = [
      "{", "}", "[", "]", ",", ":", "\"", "\\", "\\u", "/*", "*/", "//", "\r", "null", "\u{FEFF}", "\u{301}",
    ]
    var random = SeededRandom(seed: 5)
    let read = try (0..<fuzzRounds(600)).count { _ in
      try check(random.mutated(random.pick(samples), tokens: tokens), pose: Pose(roll: 0.5, pitch: -1))
    }
    #expect(read > 5)
  }

  @Test func extremeNumbers() throws {
    let text = try String(contentsOfFile: frozenScene, encoding: .utf8)
    let extremes = ["0", "0", "1", "-1", "90", "180", "1000", "1e5", "1e9", "-1e9", "1e-9", "1e-320", "0.49"]
    var random = SeededRandom(seed: 6)
    let read = try (0..<fuzzRounds(150)).count { _ in
      let changed = text.replacing(/([ \[])-?\d[\d.]*(?=[,\]}])/) {
        $0.1 + (random.chance(0.06) ? random.pick(extremes)[...] : $0.0.dropFirst())
      }
      return try check(
        Array(changed.utf8), pose: Pose(roll: random.pick([0, 1, 4.25, 1e6]), pitch: random.number(-1...1)))
    }
    #expect(read > 30)
  }
}
