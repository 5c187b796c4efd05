import ReliefGraphics
import ReliefKernelTypes
import ReliefSystem

/// The signed distance to a shape's edges. Lengths are pixels of the layer.
struct DistanceKey: CacheKey {
  /// If it keeps its colours, each is a cell.
  var mask: MaskKey
  /// Distances are kept from this far outside the shape…
  var outside: Double
  /// …to this far inside.
  var inside: Double

  func make(in cache: RenderCache) throws(RenderCache.NotReady) -> TextureBuffer {
    let stencil = try cache.value(for: mask).stencil
    let margin = Int((outside * mask.zoom).rounded(.up)) + 2
    let blur = Int(saturating: mask.shape.rasterScale * mask.zoom).clamped(to: 1...8)
    let smoothing = mask.shape.isExact ? 0 : Float(5 + 2 * blur)
    var distances = stencil.signedDistances(
      margin: margin, cellBlur: mask.keepsColors ? blur : nil, smoothing: smoothing)
    let gradients = distances.gradients
    stencil.restoreFineDetail(in: &distances, margin: margin)

    let gain = Float(65535 / ((outside + inside) * mask.zoom))
    let bias = Float(65535 * outside / (outside + inside)) + 0x1p23
    // Adding 2²³ rounds to a whole number, and leaves it in the low bits.
    let levels = distances.map {
      UInt16(truncatingIfNeeded: min(max($0 * gain + bias, 0x1p23), 0x1p23 + 65535).bitPattern)
    }
    let region = PixelRect(
      x: mask.region.x - margin, y: mask.region.y - margin, width: levels.width, height: levels.height)
    return TextureBuffer(region: region, zoom: mask.zoom, ink: gradients, fillRow: levels.copyRow)
  }

  func clearance(in field: TextureBuffer, origin: Point, bevel: Float, isRaised: Bool) -> ClearanceMap? {
    let gain = Float(outside + inside)
    return field.ink.map {
      ClearanceMap(
        distances: field.texture(origin: origin), gradients: $0.start, gain: isRaised ? -gain : gain,
        bias: isRaised ? bevel + Float(outside) : -Float(outside))
    }
  }
}

extension Bitmap<Float> {
  /// The gradient under a blur of one pixel, which takes out the streaks of a pixel grid. Each part has 16 bits.
  fileprivate var gradients: Bitmap<UInt32> {
    var result = Bitmap<UInt32>(size: size, filledWith: 0)
    let smoothed = Buffer<Float>(zeros: width)
    let slopes = Buffer<Float>(zeros: width)
    @inline(__always) func blur(_ p: UnsafePointer<Float>, _ step: Int) -> Float {
      (p[-2 &* step] + p[2 &* step] + 4 * (p[-step] + p[step]) + 6 * p[0]) * (1 / 16)
    }
    @inline(__always) func slope(_ p: UnsafePointer<Float>, _ step: Int) -> Float {
      (p[2 &* step] - p[-2 &* step] + 2 * (p[step] - p[0 &- step])) * (1 / 8)
    }
    @inline(__always) func part(_ value: Float) -> UInt32 {
      (Swift.min(Swift.max(value, -1), 1) * 32767 + 0x1.8p23).bitPattern & 0xFFFF
    }
    pixels.withUnsafeBufferPointer { values in
      result.pixels.withUnsafeMutableBufferPointer { pairs in
        guard let values = values.baseAddress, let pairs = pairs.baseAddress else { return }
        let (smoothed, slopes) = (smoothed.start, slopes.start)
        for y in 2..<height - 2 {
          let (row, target) = (values + y * width, pairs + y * width)
          for x in 0..<width { smoothed[x] = blur(row + x, width) }
          for x in 0..<width { slopes[x] = slope(row + x, width) }
          for x in 2..<width - 2 { target[x] = part(slope(smoothed + x, 1)) | part(blur(slopes + x, 1)) << 16 }
        }
      }
    }
    withExtendedLifetime((smoothed, slopes)) {}
    return result
  }
}
