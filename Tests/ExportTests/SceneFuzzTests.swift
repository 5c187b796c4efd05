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

  /// A file either gets a message of one line, or it reads back as itself and draws properly.
  private func check(_ bytes: [UInt8], pose: Pose) throws -> (document: SceneDocument, pixels: [UInt32])? {
    var document: SceneDocument
    do {
      document = try SceneDocument(parsing: bytes, file: "a.json", folder: Files.folder(of: frozenScene))
      try document.checkResources(file: "a.json")
    } catch {
      #expect(error.description.hasPrefix("a.json: ") && !error.description.contains("\n"))
      return nil
    }
    #expect(try SceneDocument(parsing: Array(document.json().utf8), file: "b.json") == document)

    // The picture on white must be the one on nothing, laid over white. NaN or overflow in a blend breaks that.
    document.background = SceneColor(.clear)
    let alone = try document.picture(at: pose, size: size).rgbaBytes.map(Double.init)
    document.background = .white
    let onWhite = try document.picture(at: pose, size: size)
    let errors = onWhite.rgbaBytes.enumerated().filter { $0.offset % 4 != 3 }.map { index, level in
      abs(255 + (alone[index] - 255) * alone[index | 3] / 255 - Double(level))
    }
    #expect(errors.max()! <= 3, "\(document.json())")
    return (document, onWhite.pixels)
  }

  /// The numbers of a text that no key has as its default.
  private func numbers(in text: String) -> Set<Double> {
    Set(text.matches(of: /[:,\[] *(-?\d[\d.e+-]*)(?=[,\]}\n])/).compactMap { Double($0.1) }).subtracting([0, 0.5, 1])
  }

  @Test func damagedFiles() throws {
    let text = try String(contentsOfFile: frozenScene, encoding: .utf8)
    let samples = [Array(text.utf8), Array(text.data(using: .utf16)!), Array(Assets.text("scenes/peek.json")!.utf8)]
    let tokens = [
      "{", "}", "[", "]", ",", ":", "\"", "\\", "\\u", "/*", "*/", "//", "\r", "null", "\u{FEFF}", "\u{301}",
    ]
    var random = SeededRandom(seed: 5)
    let pictures = try (0..<fuzzRounds(600)).compactMap { _ in
      try check(random.mutated(random.pick(samples), tokens: tokens), pose: Pose(roll: 0.5, pitch: -1))?.pixels
    }
    #expect(Set(pictures).count > 2)
  }

  @Test func extremeNumbers() throws {
    let text = try String(contentsOfFile: frozenScene, encoding: .utf8)
    let extremes = ["0", "0", "1", "-1", "90", "180", "1000", "1e5", "1e9", "-1e9", "1e-9", "1e-320", "0.49"]
    var random = SeededRandom(seed: 6)
    let pictures = try (0..<fuzzRounds(150)).compactMap { _ -> [UInt32]? in
      let changed = text.replacing(/([ \[])-?\d[\d.]*(?=[,\]}])/) {
        $0.1 + (random.chance(0.06) ? random.pick(extremes)[...] : $0.0.dropFirst())
      }
      let pose = Pose(roll: random.pick([0, 1, 4.25, 1e6]), pitch: random.number(-1...1))
      guard let read = try check(Array(changed.utf8), pose: pose) else { return nil }
      #expect(numbers(in: read.document.json()) == numbers(in: changed))
      return read.pixels
    }
    #expect(Set(pictures).count > 20)
  }
}
