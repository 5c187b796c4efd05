import Foundation
import ReliefExport
import ReliefGraphics
import ReliefMotion
import ReliefScene
import ReliefSystem
import TestSupport
import Testing

@Suite struct ExportTests {
  private let slider = #"{"type": "rectangle", "width": 8, "height": 8, "offset": [{"roll": 10}, {"pitch": 10}]}"#

  @Test func aPictureHoldsTheRenderersPixelsAndItsExactPose() throws {
    let scratch = try ScratchFolder()
    var export = Export(try SceneSource(path: frozenScene).load(), to: scratch["a.png"])
    (export.pose, export.scale) = (Pose(roll: 0.1 + 0.2, pitch: -1 / 3), 0.5)
    try export.run()
    let expected = try export.document.picture(at: export.pose, size: PixelSize(width: 240, height: 280))
    #expect(try decodedPixels(export.path).elementsEqual(expected.pixels))
    let text = try scratch.text("a.png")
    #expect(text.contains("tEXtroll\u{0}0.30000000000000004") && text.contains("tEXtpitch\u{0}-0.3333333333333333"))
  }

  @Test func aPictureIsDrawnAtTheScenesOwnPose() throws {
    let scratch = try ScratchFolder()
    var document = try parse(slider)
    document.pose = Pose(roll: 1, pitch: -0.5)
    try Export(document, to: scratch["a.png"]).run()
    #expect(try decodedPixels(scratch["a.png"]).firstIndex(of: 0xFF00_0000) == 6 * 40 + 26)
  }

  @Test func aClearBackgroundGivesStraightAlpha() throws {
    let scratch = try ScratchFolder()
    let document = try parse(##"{"type": "rectangle", "width": 10, "fill": "#ff000040"}"##, background: "clear")
    try Export(document, to: scratch["a.png"]).run()
    let pixels = try decodedPixels(scratch["a.png"])
    #expect(pixels[0] >> 24 == 0 && pixels[20] == 0x40FF_0000)
  }

  @Test func aLoopGoesOnceRoundWithoutRepeatingAFrame() throws {
    let scratch = try ScratchFolder()
    var (export, orbit) = (Export(try parse(slider), to: scratch["a.png"]), Export.Orbit())
    (orbit.seconds, orbit.framesPerSecond, orbit.start) = (2, 2, Pose(roll: 1, pitch: 0))
    export.loop = orbit
    var shares: [Double] = []
    try export.run(progress: { shares.append($0) })
    #expect(shares == [0, 0.25, 0.5, 0.75, 1])

    let pixels = try decodedPixels(export.path)
    let corners = stride(from: 0, to: pixels.count, by: 1_200).map { start in
      pixels[start...].firstIndex(of: 0xFF00_0000).map { [($0 - start) % 40, ($0 - start) / 40] }
    }
    #expect(corners == [[26, 11], [16, 21], [6, 11], [16, 1]])
  }

  @Test(arguments: ["a.png", "a.apng", "a.gif", "a.mp4", "a.webp", "a.webm", "a.jpg", "a.ico"])
  func cancellingLeavesTheOldFileAndNoOther(name: String) throws {
    let scratch = try ScratchFolder()
    var progress = 0.0
    var asked = 0
    #expect(throws: ReliefError.cancelled) {
      try Export(parse(slider), to: scratch.write(name, "old")).run(progress: { progress = $0 }) {
        asked += 1
        return progress > 0.2 || (name == "a.png" && asked > 1)
      }
    }
    #expect(try scratch.names == [name] && scratch.text(name) == "old")
  }

  @Test func aSceneFileDrawsTheSameWhereverItIsSaved() throws {
    let scratch = try ScratchFolder()
    let image = try scratch.write(
      "é mark.png", Data(contentsOf: URL(fileURLWithPath: frozenScene + "/../mark.png").standardized))
    let document = try SceneSource(path: image).load()
    try Files.makeFolder(scratch["deep/er"])
    for name in ["beside.json", "deep/er/away.json"] {
      try Export(document, to: scratch[name]).run()
      #expect(try SceneSource(path: scratch[name]).load() == document)
    }
    #expect(throws: ReliefError.self) { try Export(document, to: scratch["deep/../é mark.png"]).run() }
  }

  @Test func aSceneThatCouldNotBeReadBackIsNotWritten() throws {
    let scratch = try ScratchFolder()
    let document = SceneDocument(content: SceneNode(.rectangle(cornerRadius: .nan)))
    #expect(throws: ReliefError.self) { try Export(document, to: scratch["a.json"]).run() }
    #expect(scratch.names == [])
  }

  @Test(arguments: Look.allCases, ["Wide words", "j", "Ẵ̖̀\nf"])
  func aLookIsNeverClippedAndWastesLittleRoom(look: Look, text: String) throws {
    var document = try SceneSource.text(text, font: nil).load(ArtworkOptions(look: look))
    try document.choose(.color(.white))
    let size = try document.pixelSize(scale: 0.25)
    var random = SeededRandom(seed: 4)
    let poses =
      [(-1, -1), (-1, 1), (1, -1), (1, 1)] + (0..<4).map { _ in (random.number(-1...1), random.number(-1...1)) }
    var margin = Int.max
    for (roll, pitch) in poses {
      let picture = try document.picture(at: Pose(roll: roll, pitch: pitch), size: size)
      for index in picture.pixels.indices where picture.pixels[index] != 0xFFFF_FFFF {
        let (x, y) = (index % size.width, index / size.width)
        margin = min(margin, x, y, size.width - 1 - x, size.height - 1 - y)
      }
    }
    #expect(margin >= 1 && margin < max(size.width, size.height) / 12)
  }
}
