import ReliefGraphics
import ReliefSystem

/// The picture of a word in a colour font, which can be painted at any size.
struct Emoji: Sendable {
  /// Premultiplied.
  let colors: Picture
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
    self.init(
      Picture(width: image.size.width, height: image.size.height, pixels: pixels), origin: Point(image.origin), em: em)
  }

  init(_ colors: Picture, origin: Point, em: Double) {
    self.colors = colors
    self.origin = origin
    self.em = em
    darkest = colors.pixels.lazy.filter { $0.alpha == 255 }.map { Self.lightness(SIMD4($0.channels) / 255) }.min() ?? 0
  }

  /// In ems, from the start of the baseline.
  var frame: Rect { colors.size.rect.moved(by: -origin).scaled(by: Point(repeating: 1 / em)) }

  /// Paints its own colours, or else fades the fill where the emoji is light, so that smileys are not all one disc.
  /// - Parameters:
  ///   - start: Where the baseline starts in `ink`.
  ///   - size: The pixels in an em there.
  func paint(on ink: inout Picture, coverage: inout Mask, at start: Point, size: Point, keepingColors: Bool) {
    let step = em / size
    let corner = start - origin / step
    let frame = Rect(min: corner, max: corner + colors.size.diagonal / step)
    let area = PixelRect(covering: frame.intersection(ink.size.rect))
    let spacing = pointwiseMax(step, .one)
    // An enlarged edge is smoothed further than the colours, and then given the contrast to be one pixel wide again.
    let edgeSpacing = pointwiseMax(spacing, (0.75 / step).clamped(lowerBound: .one, upperBound: [1.6, 1.6]))
    let contrast = 1.3 * (edgeSpacing / step).min()
    for y in area.y..<area.y + area.height {
      for x in area.x..<area.x + area.width {
        let center = (Point(Double(x), Double(y)) + 0.5 - corner) * step
        let mean = mean(around: center, spacing: spacing)
        let alpha = mean.w > 0 && mean.w < 254 ? self.mean(around: center, spacing: edgeSpacing).w : mean.w
        let covered = (127.5 + (alpha - 127.5) * contrast).clamped(to: 0...255).rounded()
        guard covered > Double(coverage[x, y]) else { continue }
        let color = (mean / mean.w).clamped(lowerBound: .zero, upperBound: .one)
        let shown = keepingColors ? color : SIMD4(repeating: min(1 - 0.8 * (Self.lightness(color) - darkest), 1))
        coverage[x, y] = UInt8(covered)
        ink[x, y] = UInt32(channels: SIMD4(shown * covered + 0.5))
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
    let area = PixelRect(covering: taps.intersection(colors.size.rect))
    var sum = SIMD4<Double>.zero
    for y in area.y..<area.y + area.height {
      for x in area.x..<area.x + area.width {
        let distance = (Point(Double(x), Double(y)) + 0.5 - center) / spacing
        sum += SIMD4(colors[x, y].channels) * (weight(distance.x) * weight(distance.y))
      }
    }
    return sum / (spacing.x * spacing.y)
  }

  private static func lightness(_ color: SIMD4<Double>) -> Double {
    (color * SIMD4(0.114, 0.587, 0.299, 0)).sum()
  }
}
