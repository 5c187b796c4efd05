import ReliefGraphics
import ReliefSystem

/// A fine line just outside those parts of some artwork's outline that would vanish on a page.
final class Keyline: Figure {
  /// Its usual and its greatest width, as shares of the artwork's longer side. A small picture needs a wider one.
  private static let width: Double = 1 / 420
  private static let widest: Double = 1 / 64
  /// Over how many levels it fades out, as the artwork comes to show by itself.
  private static let fade: Double = 16

  let draft: (any Figure)?
  private let artwork: any Figure
  private let page: RGBA

  init(around artwork: any Figure, draft: (any Figure)?, on page: RGBA) {
    self.artwork = artwork
    self.page = page
    self.draft = draft.map { Keyline(around: $0, draft: nil, on: page) }
  }

  var size: Size { artwork.size }
  var bounds: Rect { artwork.bounds.expanded(by: 2 * Self.widest * length) }
  private var length: Double { artwork.bounds.size.diagonal.max() }

  func stencil(scale: Point, region: PixelRect, keepingColors: Bool) -> Stencil {
    let pixels = length * scale.min()
    let width = min(max(Self.width * pixels, 1.5), Self.widest * pixels, 64)
    let reach = Int(saturating: width) + 2
    let margin = 3 * reach
    let shape = artwork.stencil(scale: scale, region: region.expanded(by: margin), keepingColors: true)
    let coverage = shape.coverage
    let lowest = coverage.lowest(within: 1)
    var line = Mask(size: coverage.size, filledWith: 0)

    // Each pixel of the outline draws a dot. One that is partly covered is that far from where the outline runs.
    for y in margin - reach..<coverage.height - margin + reach {
      for x in margin - reach..<coverage.width - margin + reach where coverage[x, y] >= 32 && lowest[x, y] < 128 {
        let strength = 255 * loss(in: shape, x, y, depth: reach)
        guard strength > 0 else { continue }
        let radius = width + Double(coverage[x, y]) / 255
        for down in -reach...reach {
          for across in -reach...reach {
            let share = (radius - Point(Double(across), Double(down)).length).clamped(to: 0...1)
            line[x + across, y + down] = max(line[x + across, y + down], UInt8(strength * share))
          }
        }
      }
    }
    let outside = line.combined(with: coverage) { line, covered in covered < 255 ? line : 0 }
    return Stencil(coverage: outside.inset(by: margin))
  }

  /// How far the artwork is lost on the page at a pixel of its outline, from 0 to 1. It goes by what lies `depth`
  /// pixels further in, where the shape is that thick, since a fringe or a hairline says little.
  private func loss(in shape: Stencil, _ x: Int, _ y: Int, depth: Int) -> Double {
    let coverage = shape.coverage
    let across = Double(coverage[x + 1, y]) - Double(coverage[x - 1, y])
    let slope = Point(across, Double(coverage[x, y + 1]) - Double(coverage[x, y - 1]))
    var step = SIMD2<Int>((slope * Double(depth) / max(slope.length, 1)).rounded(.toNearestOrEven))
    if coverage[x + step.x, y + step.y] < 255 { step = .zero }
    let showing = (shape.ink?[x + step.x, y + step.y] ?? .black).showing(on: page.pixel)
    return (1 - Double(showing - Palette.leastShowing) / Self.fade).clamped(to: 0...1)
  }
}
