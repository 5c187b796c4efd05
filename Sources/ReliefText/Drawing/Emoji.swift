import ReliefGraphics
import ReliefSystem

/// What shows inside the silhouette of a coloured glyph. Without it, every smiley would be the same disc.
struct Emoji: Sendable {
  private let colors: Picture
  private let origin: Point
  private let em: Double
  private let darkest: Double

  /// - Parameters:
  ///   - colors: Premultiplied.
  ///   - origin: Where the baseline starts in it.
  ///   - em: Its pixels in an em.
  init(_ colors: Picture, origin: Point, em: Double) {
    (self.colors, self.origin, self.em) = (colors, origin, em)
    darkest = colors.pixels.lazy.filter { $0 >> 24 == 255 }.map { Self.lightness(Self.parts($0) / 255) }.min() ?? 0
  }

  /// Paints its own colours, or else an opacity that lets the fill fade where the emoji is light.
  /// - Parameters:
  ///   - start: Where the baseline starts in `ink`.
  ///   - size: The pixels in an em there.
  func paint(on ink: inout Picture, within coverage: Mask, at start: Point, size: Point, keepingColors: Bool) {
    let step = em / size
    let corner = start - origin / step
    let frame = Rect(min: corner, max: corner + colors.size.diagonal / step)
    let area = PixelRect(covering: frame.intersection(Rect(size: Size(ink.size.diagonal))))
    for y in area.y..<area.y + area.height {
      for x in area.x..<area.x + area.width where coverage[x, y] > 0 {
        let sum = sum(around: (Point(Double(x), Double(y)) + 0.5 - corner) * step, reach: pointwiseMax(step, .one))
        guard sum.w > 0 else { continue }
        let color = (sum / sum.w).clamped(lowerBound: .zero, upperBound: .one)
        let shown = keepingColors ? color : SIMD4(repeating: min(1 - 0.8 * (Self.lightness(color) - darkest), 1))
        let level = shown * Double(coverage[x, y]) + 0.5
        ink[x, y] = UInt32(level.w) << 24 | UInt32(level.z) << 16 | UInt32(level.y) << 8 | UInt32(level.x)
      }
    }
  }

  /// A tent filter, which interpolates when enlarging and averages when reducing.
  private func sum(around center: Point, reach: Point) -> SIMD4<Double> {
    let taps = Rect(min: center - reach + 0.5, max: center + reach - 0.5)
    let area = PixelRect(covering: taps.intersection(Rect(size: Size(colors.size.diagonal))))
    var sum = SIMD4<Double>.zero
    for y in area.y..<area.y + area.height {
      for x in area.x..<area.x + area.width {
        let distance = (Point(Double(x), Double(y)) + 0.5 - center) / reach
        sum += Self.parts(colors[x, y]) * (max(1 - abs(distance.x), 0) * max(1 - abs(distance.y), 0))
      }
    }
    return sum
  }

  /// Blue, green, red and alpha.
  private static func parts(_ pixel: UInt32) -> SIMD4<Double> {
    SIMD4(Double(pixel & 255), Double(pixel >> 8 & 255), Double(pixel >> 16 & 255), Double(pixel >> 24))
  }

  private static func lightness(_ color: SIMD4<Double>) -> Double {
    (color * SIMD4(0.114, 0.587, 0.299, 0)).sum()
  }
}
