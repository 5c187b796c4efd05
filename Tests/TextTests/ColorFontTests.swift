import Foundation
import ReliefGraphics
import ReliefText
import TestSupport
import Testing

/// Fonts/make.py says what each of these COLRv1 glyphs is made of.
struct ColorFontTests {
  private static let font = Project.root + "/Tests/TextTests/Fonts/painted.ttf"

  /// Red, green and blue at a place in the glyph's square, as shares of it from the bottom left corner.
  private func colors(of emoji: String) throws -> (Point) -> SIMD3<Double> {
    let block = try layout(emoji, Self.font, size: 250)
    let stencil = block.stencil(scale: .one, region: PixelRect(covering: block.bounds), keepingColors: true)
    let (ink, center) = (try #require(stencil.ink), stencil.coverage.centroid)
    #expect(abs(stencil.coverage.area / 40_000 - 1) < 0.02 && block.missingCharacter == nil)
    return { place in
      let pixel = center + (place - 0.5) * Point(200, -200)
      let channels = SIMD4<Double>(ink[Int(pixel.x), Int(pixel.y)].channels) / 255
      return SIMD3(channels.z, channels.y, channels.x)
    }
  }

  @Test(arguments: ["😀", "😁", "😂", "😃", "😄"]) func eachKindOfPaintFollowsItsFormula(emoji: String) throws {
    func ramp(_ share: Double) -> SIMD3<Double> { SIMD3(1 - min(share, 1), 0, min(share, 1)) }
    let color = try colors(of: emoji)
    for place: Point in [[0.2, 0.3], [0.8, 0.1], [0.7, 0.6], [0.1, 0.9]] {
      let (isLeft, isLow, step) = (place.x < 0.5, place.y < 0.5, place - 0.5)
      let expected: SIMD3<Double> =
        switch emoji {
        case "😀": isLeft == isLow ? [1, 1, 0] : [0, 0, 1]
        case "😁": ramp(place.x)
        case "😂": ramp(2 * step.length)
        case "😃": ramp((atan2(-step.y, -step.x) + .pi) / (2 * .pi))
        default: isLeft && isLow ? .zero : [1, 1, 0]
        }
      #expect((color(place) - expected).length < 0.03, "at \(place)")
    }
  }

  @Test func aDamagedTableIsDrawnOrRefused() throws {
    let (folder, original) = (try ScratchFolder(), Array(try Data(contentsOf: URL(fileURLWithPath: Self.font))))
    var drawn = 0
    for seed in 0..<fuzzRounds(12) {
      var (random, bytes) = (SeededRandom(seed: seed), original)
      // The colour tables come last.
      for _ in 0..<6 { bytes[bytes.count - random.integer(1...250)] = UInt8(random.integer(0...40)) }
      guard let block = try? layout("😀😂😄", folder.write("\(seed).ttf", bytes)) else { continue }
      drawn += block.mask().area > 0 ? 1 : 0
    }
    #expect(drawn > 0)
  }
}
