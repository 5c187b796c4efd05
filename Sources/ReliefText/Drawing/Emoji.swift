import ReliefGraphics
import ReliefSystem

/// The picture of a word in a colour font, which can be painted at any size.
struct Emoji: Sendable {
  /// Premultiplied.
  private let colors: Picture
  /// Where the baseline starts in it.
  private let origin: Point
  /// Its pixels in an em.
  private let em: Double
  private let darkest: Double

  init(_ image: WordImage, em: Double) {
    let pixels = (0..<image.size.height).flatMap { y in
      UnsafeRawBufferPointer(start: image.pixels + y * image.pitch, count: 4 * image.size.width).bindMemory(
        to: UInt32.self)
    }
    colors = Picture(width: image.size.width, height: image.size.height, pixels: pixels)
    origin = Point(image.origin)
    self.em = em
    darkest = pixels.lazy.filter { $0 >> 24 == 255 }.map { Self.lightness(Self.channels($0) / 255) }.min() ?? 0
  }

  /// Paints its own colours, or else fades the fill where the emoji is light, so that smileys are not all one disc.
  /// - Parameters:
  ///   - start: Where the baseline starts in `ink`.
  ///   - size: The pixels in an em there.
  func paint(on ink: inout Picture, coverage: inout Mask, at start: Point, size: Point, keepingColors: Bool) {
    let step = em / size
    let corner = start - origin / step
    let frame = Rect(min: corner, max: corner + colors.size.diagonal / step)
    let area = PixelRect(covering: frame.intersection(Rect(size: Size(ink.size.diagonal))))
    // Enlarging blurs the edge. This much contrast makes it one pixel wide again.
    let contrast = 1.3 / min(step.max(), 1)
    for y in area.y..<area.y + area.height {
      for x in area.x..<area.x + area.width {
        let mean = mean(around: (Point(Double(x), Double(y)) + 0.5 - corner) * step, spacing: pointwiseMax(step, .one))
        let covered = (127.5 + (mean.w - 127.5) * contrast).clamped(to: 0...255).rounded()
        guard covered > Double(coverage[x, y]) else { continue }
        let color = (mean / mean.w).clamped(lowerBound: .zero, upperBound: .one)
        let shown = keepingColors ? color : SIMD4(repeating: min(1 - 0.8 * (Self.lightness(color) - darkest), 1))
        let level = shown * covered + 0.5
        coverage[x, y] = UInt8(covered)
        ink[x, y] = UInt32(level.w) << 24 | UInt32(level.z) << 16 | UInt32(level.y) << 8 | UInt32(level.x)
      }
    }
  }

  /// Filters with a quadratic B-spline, which shows no trace of the pixel grid when enlarging.
  private func mean(around center: Point, spacing: Point) -> SIMD4<Double> {
    func weight(_ distance: Double) -> Double {
      let rest = max(1.5 - abs(distance), 0)
      return rest > 1 ? 0.75 - distance * distance : rest * rest / 2
    }
    let taps = Rect(min: center - 1.5 * spacing + 0.5, max: center + 1.5 * spacing - 0.5)
    let area = PixelRect(covering: taps.intersection(Rect(size: Size(colors.size.diagonal))))
    var sum = SIMD4<Double>.zero
    for y in area.y..<area.y + area.height {
      for x in area.x..<area.x + area.width {
        let distance = (Point(Double(x), Double(y)) + 0.5 - center) / spacing
        sum += Self.channels(colors[x, y]) * (weight(distance.x) * weight(distance.y))
      }
    }
    return sum / (spacing.x * spacing.y)
  }

  /// Blue, green, red and alpha.
  private static func channels(_ pixel: UInt32) -> SIMD4<Double> {
    SIMD4(Double(pixel & 255), Double(pixel >> 8 & 255), Double(pixel >> 16 & 255), Double(pixel >> 24))
  }

  private static func lightness(_ color: SIMD4<Double>) -> Double {
    (color * SIMD4(0.114, 0.587, 0.299, 0)).sum()
  }
}
