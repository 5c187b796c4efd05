import Foundation
import ReliefGraphics
import ReliefText
import TestSupport
import Testing

func layout(
  _ text: String, _ family: String? = nil, size: Double = 17, weight: Int = 400, width: Double = .infinity,
  alignment: Double = 0, isItalic: Bool = false, tracking: Double = 0, lineSpacing: Double = 0
) throws -> TextBlock {
  let font = FontDescription(
    family: family, size: size, weight: weight, isItalic: isItalic, tracking: tracking, lineSpacing: lineSpacing)
  return try Typesetter.layout(text, font: font, width: width, alignment: alignment)
}

/// The file that fontconfig's own program finds for a pattern.
func fontFile(_ pattern: String) throws -> String {
  let files = try run(["fc-list", "--format", "%{file}\n", pattern]).output.split(separator: "\n")
  return String(try #require(files.min(), "No font is installed for \(pattern)."))
}

extension Figure {
  func mask(scale: Double = 1, in region: PixelRect? = nil) -> Mask {
    let region = region ?? PixelRect(covering: bounds.scaled(by: Point(scale, scale)).expanded(by: 1))
    return stencil(scale: Point(scale, scale), region: region, keepingColors: false).coverage
  }
}

extension Mask {
  /// In whole pixels.
  var area: Double { Double(pixels.reduce(0) { $0 + Int($1) }) / 255 }

  var centroid: Point {
    let moments = pixels.enumerated().reduce(Point.zero) { sum, pixel in
      sum + Point(Double(pixel.offset % width) + 0.5, Double(pixel.offset / width) + 0.5) * Double(pixel.element)
    }
    return moments / (255 * area)
  }

  /// Reads a picture of black on white with ImageMagick.
  init(file: String) throws {
    let folder = try ScratchFolder()
    defer { withExtendedLifetime(folder) {} }
    try run(["convert", file, "-colorspace", "gray", "-negate", "-depth", "8", folder["mask.pgm"]])
    let bytes = Array(try Data(contentsOf: URL(fileURLWithPath: folder["mask.pgm"])))
    let header = bytes.split(maxSplits: 3) { $0 <= 32 }.prefix(3).compactMap {
      Int(String(decoding: $0, as: UTF8.self))
    }
    self.init(width: header[0], height: header[1], pixels: Array(bytes.suffix(header[0] * header[1])))
  }

  /// The ink that differs, as a share of all the ink, once the centroids are brought together.
  func mismatch(with other: Mask) -> Double {
    let shift = SIMD2<Int>(other.centroid - centroid, rounding: .toNearestOrEven)
    var shared = 0
    for y in (0..<height).clamped(to: -shift.y..<other.height - shift.y) {
      for x in (0..<width).clamped(to: -shift.x..<other.width - shift.x) {
        shared += Int(Swift.min(self[x, y], other[x + shift.x, y + shift.y]))
      }
    }
    return 1 - 2 * Double(shared) / 255 / (area + other.area)
  }
}

extension TextBlock {
  /// The text of each line, as told by where the caret stands.
  func lines(of text: String) -> [String] {
    let byHeight = Dictionary(grouping: text.enumerated()) { caret(at: $0.offset).min.y }
    return byHeight.sorted { $0.key < $1.key }.map { String($0.value.map(\.element)) }
  }
}

extension SeededRandom {
  /// A jumble of scripts, marks, controls and breaks.
  mutating func text(words: Int) -> String {
    let choices = [
      "tilt", "AVATAR", "fjord", "well-known", "i", "W", "3.14", "(", ")", " ", " ", " ", " ", "  ", "\t", "\n", "\r\n",
      "مَرْحَبًا", "שלום", "क्षत्रिय", "สวัสดีชาวโลก", "你好。", "Ẫ", "\u{301}", "\u{321}\u{316}", "👍🏽", "🇯🇵", "\0", "\u{7}",
      "\u{AD}", "o\u{AD}i", "\u{A0}", "\u{200B}", "\u{200D}", "\u{202E}", "\u{2067}", "\u{FEFF}", "\u{10FFFF}", "﷽",
    ]
    return (0..<integer(0...words)).map { _ in pick(choices) }.joined()
  }
}
