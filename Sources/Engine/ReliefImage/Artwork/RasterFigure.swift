import ReliefGraphics
import ReliefSystem
import Synchronization

/// A stencil of fixed resolution, resampled to whatever scale is asked for.
final class RasterFigure: Figure {
  let size: Size
  let bounds: Rect
  /// False of pixel art, whose squares are shapes that are sharp at any size.
  let isRaster: Bool
  /// The size of one pixel, in the figure's units.
  private let unit: Point
  /// The coverage, then whichever channels of the ink differ from it and from each other. Drawing from their halvings
  /// keeps the cost apart from the size of the file.
  private let planes: MipChain
  /// The plane that holds the ink's blue, green, red and alpha.
  private let channels: [Int]
  /// The lowest and highest coverage near each pixel, once an enlargement has needed them.
  private let extremes: Mutex<(Mask, Mask)?> = Mutex(nil)

  /// - Parameter redraw: Gives `stencil` again, or nil if its file has changed.
  init(
    _ stencil: Stencil, unit: Point, size: Size, bounds: Rect, isPixelArt: Bool = false,
    redraw: @escaping @Sendable () -> Stencil?
  ) {
    let (masks, channels) = Self.planes(of: stencil)
    planes = MipChain(masks) { redraw().map { Self.planes(of: $0).masks } }
    self.channels = channels
    self.unit = unit
    self.size = size
    self.bounds = bounds
    isRaster = !isPixelArt
  }

  var bytes: Int { planes.heldBytes }

  func stencil(scale: Point, region: PixelRect, keepingColors: Bool) -> Stencil {
    let zoom = scale * unit
    let (level, halvings) = planes.level(Int(saturating: -log2(zoom.max())).clamped(to: 0...planes.count - 1))
    let resample = resampler(
      from: level[0].size, zoom: zoom * Double(1 << halvings), extent: size.diagonal * scale, region: region)
    let smooth = resample(level[0])
    let coverage = halvings == 0 ? sharpened(smooth, from: level[0], zoom: zoom.min(), resample: resample) : smooth
    guard keepingColors || channels[3] != 0 else { return Stencil(coverage: coverage) }

    let wanted = keepingColors ? channels : Array(repeating: channels[3], count: 4)
    let drawn = Dictionary(uniqueKeysWithValues: Set(wanted).map { ($0, $0 == 0 ? smooth : resample(level[$0])) })
    let parts = wanted.map { drawn[$0, default: smooth] }
    // The filter overshoots a little, and not equally in each plane.
    let alpha = parts[3].combined(with: smooth) { min($0, $1) }
    let ink = parts[0].combined(with: parts[1], alpha) { UInt32(min($0, $2)) | UInt32(min($1, $2)) << 8 }
      .combined(with: parts[2], alpha) { $0 | UInt32(min($1, $2)) << 16 | UInt32($2) << 24 }
    return Stencil(coverage: smooth, ink: ink).withCoverage(coverage)
  }

  /// Beyond the edges is emptiness, so that an outline in the outermost pixels is sharpened too.
  private static func extremes(of mask: Mask) -> (Mask, Mask) {
    let padded = mask.cropped(to: PixelRect(mask.size).expanded(by: 1), outside: 0)
    return (padded.lowest(within: 2).inset(by: 1), mask.highest(within: 2))
  }

  private static func planes(of stencil: Stencil) -> (masks: [Mask], channels: [Int]) {
    var masks = [stencil.coverage]
    let channels = (0..<4).map { (channel: UInt32) in
      guard let mask = stencil.ink?.map({ UInt8(truncatingIfNeeded: $0 &>> (8 &* channel)) }) else { return 0 }
      if let twin = masks.firstIndex(where: { memcmp($0.pixels, mask.pixels, mask.pixels.count) == 0 }) { return twin }
      masks.append(mask)
      return masks.count - 1
    }
    return (masks, channels)
  }

  private func resampler(from source: PixelSize, zoom: Point, extent: Point, region: PixelRect) -> (Mask) -> Mask {
    // Pixel for pixel, give or take the rounding in a scale that was worked out from a frame.
    if (extent - source.diagonal).length < 1e-4 { return { $0.cropped(to: region, outside: 0) } }
    let across = FilterTaps(
      length: source.width, scale: zoom.x, extent: extent.x, pixels: region.x..<region.x + region.width,
      isBlocky: !isRaster)
    let down = FilterTaps(
      length: source.height, scale: zoom.y, extent: extent.y, pixels: region.y..<region.y + region.height,
      isBlocky: !isRaster)
    return { $0.resampled(across: across, down: down) }
  }

  /// Enlarging spreads an outline over `zoom` pixels. This steepens it again, about the level halfway between the
  /// source's nearby extremes, which leaves gentle ramps alone and keeps faint hairlines.
  private func sharpened(_ smooth: Mask, from source: Mask, zoom: Double, resample: (Mask) -> Mask) -> Mask {
    guard zoom > 1.25, isRaster else { return smooth }
    let (lowest, highest) = extremes.withLock { known in
      let extremes = known ?? Self.extremes(of: source)
      known = extremes
      return extremes
    }
    // In quarters. The most that fits 16-bit arithmetic is also where the 8-bit steps of `smooth` would start to show.
    let gain = Int16(4 * min(zoom, 16))
    return smooth.combined(with: resample(lowest), resample(highest)) { value, low, high in
      let sum = Int16(low) &+ Int16(high)
      let steep = (sum &+ ((2 &* Int16(value) &- sum) &* gain) >> 2 &+ 1) >> 1
      return UInt8(truncatingIfNeeded: min(max(steep, Int16(min(low, value))), Int16(max(high, value))))
    }
  }
}
