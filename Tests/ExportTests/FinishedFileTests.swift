import Foundation
import ReliefExport
import ReliefGraphics
import ReliefScene
import ReliefSystem
import TestSupport
import Testing

/// Stills and videos, as other programs read them.
@Suite struct FinishedFileTests {
  private let scratch: ScratchFolder

  init() throws { scratch = try ScratchFolder() }

  private func export(_ name: String, as format: String) throws -> Export {
    let disc = ##"{"type": "ellipse", "width": 41, "height": 41, "fill": "#ffe040", "offset": [{"roll": 5}, 0]}"##
    return Export(try parse(disc, size: "[65, 49]", background: "clear"), to: scratch[name], as: .init(named: format))
  }

  @Test func aNameChoosesItsFormat() throws {
    func name(_ path: String, loops: Bool? = nil, saved: String? = nil) -> String? {
      try? Export.Format(of: path, loops: loops, saved: saved).name
    }
    #expect([name("a.PNG"), name("a.png", loops: true), name("a.png", saved: "apng")] == ["png", "apng", "png"])
    #expect([name("a.webp"), name("a.webp", loops: false)] == ["webp", "webp-still"])
    #expect([name("a.webp", saved: "webp-still"), name("a.jpeg")] == ["webp-still", "jpg"])
    #expect([name("icons"), name("a."), name(".png")] == [nil, nil, nil])
  }

  @Test func aJPEGIsLaidOnItsMatte() throws {
    var export = try export("a.jpg", as: "jpg")
    export.matte = try SceneColor(parsing: "#204060")
    try export.run()
    let pixels = try decodedPixels(export.path)
    try #require(pixels.count == 65 * 49)
    #expect(pixels[0].levels(from: 0xFF20_4060) <= 2 && pixels[24 * 65 + 32].levels(from: 0xFFFF_E040) <= 2)
  }

  @Test func aStillWebPIsNoAnimationAndKeepsItsAlpha() throws {
    let export = try export("a.webp", as: "webp-still")
    try export.run()
    let drawn = try export.document.picture(at: .rest, size: PixelSize(width: 65, height: 49))
    #expect(try decodedPixels(export.path).map(\.alpha) == drawn.pixels.map(\.alpha))
    #expect(try scratch.bytes("a.webp").find("ANIM") == nil)
  }

  @Test(arguments: [("a.jpg", "jpg"), ("a.webp", "webp-still")]) func aStillFitsItsBudget(name: String, format: String)
    throws
  {
    var export = Export(try BuiltInScene.peek.document(), to: scratch[name], as: .init(named: format))
    export.size = PixelSize(width: 300, height: 240)
    #expect(try export.run() == nil)
    let budget = try scratch.bytes(name).count * 2 / 3
    export.budget = budget
    let report = try export.run()
    let bytes = try scratch.bytes(name)
    #expect((budget * 9 / 10...budget).contains(bytes.count) && report?.hasPrefix(bytes.count.asFileSize) == true)
    #expect(try decodedPixels(export.path).count == 300 * 240)
    export.budget = 200
    #expect(throws: ReliefError.self) { try export.run() }
    #expect(try scratch.bytes(name) == bytes)
  }

  /// Laid on its own colour, a shape vanishes unless its edge has taken on another.
  @Test(arguments: ["webm", "mov"]) func aVideoKeepsItsAlphaAndHasNoFringe(suffix: String) throws {
    var (export, orbit) = (try export("a." + suffix, as: suffix), Export.Orbit())
    orbit.seconds = 0.2
    export.loop = orbit
    try export.run()
    let drawn = try (0..<5).flatMap {
      try export.document.picture(at: orbit.pose(at: Double($0) / 5), size: PixelSize(width: 65, height: 49)).pixels
    }
    let shown = try decodedPixels(export.path)
    try #require(shown.count == drawn.count)
    #expect(zip(shown, drawn).map { abs(Int($0.alpha) - Int($1.alpha)) }.reduce(0, +) < drawn.count * 3 / 2)
    #expect(shown.allSatisfy { $0.alpha < 16 || ($0 | 0xFF00_0000).levels(from: 0xFFFF_E040) <= 6 })
  }
}
