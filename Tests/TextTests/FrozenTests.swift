import ReliefGraphics
import ReliefText
import TestSupport
import Testing

/// Holds text to the first release. Frozen/ has its pictures, black on white with a margin of 10 pixels.
struct FrozenTests {
  struct Sample {
    let name: String
    let text: String
    var family: String?
    let size: Double
    var weight = 400
    /// The size that the release gave the block.
    let box: Point
  }

  static let samples = [
    Sample(name: "caption", text: "Tilt the jiffy, AVATAR 1/2", size: 11, box: [123.87, 13.2]),
    Sample(name: "body", text: "A paragraph wraps onto as many lines as it needs.", size: 17, box: [123.27, 81.57]),
    Sample(name: "title", text: "Wave fjord", size: 34, weight: 700, box: [177.6, 40.8]),
    Sample(name: "serif", text: "office “Quay” jig", family: "Noto Serif", size: 23.5, box: [180.2, 28.2]),
    Sample(name: "mono", text: "let x = [1]", family: "Noto Sans Mono", size: 15, box: [99.0, 18.0]),
    Sample(name: "marks", text: "Tiếng Ẫ q\u{323}\u{331}", family: "Noto Sans", size: 28, box: [122.73, 33.6]),
    Sample(name: "arabic", text: "مَرْحَبًا بِالْعَالَمِ", family: "Noto Naskh Arabic", size: 28, box: [123.43, 47.7]),
    Sample(name: "mixed", text: "Hi שלום क्षत्रिय 你好", size: 20, box: [162.73, 24.0]),
    Sample(name: "emoji", text: "ok 👍", size: 48, box: [128.13, 57.6]),
    Sample(name: "hero", text: "Rg?", size: 120, weight: 700, box: [221.07, 143.97]),
  ]

  @Test(arguments: samples)
  func textIsAsTheReleaseDrewIt(sample: Sample) throws {
    let truth = try Mask(file: "\(Project.root)/Tests/TextTests/Frozen/\(sample.name).png")
    let block = try layout(
      sample.text, sample.family, size: sample.size, weight: sample.weight, width: Double(truth.width - 20))
    #expect((block.size.diagonal - sample.box).length < 0.1)

    let region = PixelRect(x: -10, y: -10, width: truth.width, height: truth.height)
    let stencil = block.stencil(scale: .one, region: region, keepingColors: false)
    var mask = stencil.coverage
    if let ink = stencil.ink { mask.pixels = ink.pixels.map { UInt8($0 >> 24) } }
    let shift = mask.centroid - truth.centroid
    #expect(abs(shift.y) < 0.1)
    // The release moved each glyph left by up to a quarter of a pixel, which words filled from outlines are spared.
    #expect(shift.x > -0.02 && shift.x < 0.25)
    #expect(abs(mask.area / truth.area - 1) < 0.01)
    #expect(mask.mismatch(with: truth) < 0.05)
  }
}
