import ReliefGraphics

/// Turns frames into a GIF's images. A pixel may be a little off, which lets it stay as it was or continue a string.
/// The background is never off, and nothing is dithered, since noise cannot be compressed.
struct GIFEncoder {
  /// How much of the contrast with its neighbours a pixel may be off by, for each level of tolerance.
  private static let masking: Float = 0.06

  private(set) var colors: ColorTable
  private let tolerance: Float
  /// What a player shows, where frames are drawn over one another. Clear where it shows nothing.
  private var shown: Picture?

  /// - Parameter tolerance: How far a pixel in a smooth area may be off, in levels.
  init(colors: ColorTable, tolerance: Double) {
    self.colors = colors
    self.tolerance = Float(tolerance)
  }

  /// - Parameters:
  ///   - frame: Each pixel is opaque, or 0.
  ///   - isOverlay: Whether it is drawn over the last frame, rather than on nothing.
  mutating func encode(_ frame: Picture, isOverlay: Bool) -> (region: PixelRect, codes: [UInt8]) {
    var shown = shown.take() ?? Picture(size: frame.size, filledWith: 0)
    let region = frame.change(since: shown)
    var targets: [LossyLZW.Target] = []
    targets.reserveCapacity(region.size.area)
    for y in region.y..<region.y + region.height {
      for x in region.x..<region.x + region.width { targets.append(target(in: frame, x: x, y: y, over: shown[x, y])) }
    }
    let (codes, symbols) = LossyLZW.compress(targets, shades: colors.shades)
    guard isOverlay else { return (region, codes) }
    for (index, symbol) in symbols.enumerated() where symbol != ColorTable.transparent {
      shown[region.x + index % region.width, region.y + index / region.width] = colors.pixels[Int(symbol)]
    }
    self.shown = shown
    return (region, codes)
  }

  @inline(__always)
  private mutating func target(in frame: Picture, x: Int, y: Int, over old: UInt32) -> LossyLZW.Target {
    let pixel = frame[x, y]
    let shade = Shade(pixel: pixel)
    guard pixel.alpha > 0 else {
      return LossyLZW.Target(pixel: pixel, tolerance: -1, errorIfKept: 0, symbol: ColorTable.transparent)
    }
    let errorIfKept = old.alpha > 0 ? shade.squaredDistance(to: Shade(pixel: old)) : .infinity
    let nearest = colors.nearest(to: pixel)
    let leastError = shade.squaredDistance(to: colors.shades[Int(nearest)])
    let limit = pixel == colors.pixels[0] ? 0 : max(allowedError(in: frame, x: x, y: y), leastError)
    let symbol = errorIfKept <= leastError ? ColorTable.transparent : nearest
    return LossyLZW.Target(pixel: pixel, tolerance: limit, errorIfKept: errorIfKept, symbol: symbol)
  }

  /// A squared error. An edge hides one, and a flat area shows any.
  @inline(__always)
  private func allowedError(in frame: Picture, x: Int, y: Int) -> Float {
    let shade = Shade(pixel: frame[x, y])
    func contrast(_ x: Int, _ y: Int) -> Float {
      shade.squaredDistance(to: Shade(pixel: frame[min(max(x, 0), frame.width - 1), min(max(y, 0), frame.height - 1)]))
    }
    let before = SIMD2(contrast(x - 1, y), contrast(x, y - 1))
    let after = SIMD2(contrast(x + 1, y), contrast(x, y + 1))
    guard before + after != .zero else { return 0 }
    // Only a pixel with contrast on both sides lies in an edge, rather than beside it.
    let allowed = tolerance * (1 + Self.masking * pointwiseMin(before, after).max().squareRoot())
    return allowed * allowed
  }
}
