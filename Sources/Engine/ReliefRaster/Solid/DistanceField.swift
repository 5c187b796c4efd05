import ReliefGraphics
import ReliefKernelTypes
import ReliefSystem

/// Lengths are pixels of the layer.
struct DistanceKey: CacheKey {
  var mask: MaskKey
  /// Distances are kept from this far outside the shape…
  var outside: Double
  /// …to this far inside.
  var inside: Double

  func make(in cache: RenderCache) throws(RenderCache.NotReady) -> DistanceField {
    let source = try cache.value(for: mask)
    let inked = source.inkedRegion
    let region = inked.expanded(by: max(Int((outside * mask.zoom).rounded(.up)) + 2, 8)).widenedToRuns
    let threads = cache.threads(for: region.size.area)
    let distances = SignedDistances(
      of: source.stencil(of: region).coverage, smoothing: mask.shape.smoothing(zoom: mask.zoom), threads: threads)
    return DistanceField(distances, in: region, inked: inked, key: self, threads: threads)
  }
}

/// The signed distance to a shape's edges, and its gradient.
final class DistanceField: Cacheable {
  /// Holds the shape's ink.
  let bounds: Rect
  /// From `-outside` at 0 to `inside` at 1.
  let levels: TextureBuffer
  let outside: Float
  let inside: Float
  private let gradients: Buffer<UInt32>

  fileprivate init(_ distances: SignedDistances, in region: PixelRect, inked: PixelRect, key: DistanceKey, threads: Int)
  {
    let (width, zoom) = (region.width, key.mask.zoom)
    let grid = TexelGrid(around: region.size)
    let gradients = Buffer<UInt32>(zeros: grid.capacity, threads: threads)
    let gain = Float(65535 / ((key.outside + key.inside) * zoom))
    // Adding 2²³ rounds to a whole number, and leaves it in the low bits.
    let bias = Float(65535 * key.outside / (key.outside + key.inside)) + 0x1p23
    levels = TextureBuffer(region: region, zoom: zoom, threads: threads) { (texels: UnsafeMutablePointer<UInt16>) in
      // The two rows at each end are beyond `outside`, and stay zero.
      inParallel(parting: 2..<region.height - 2, threads: threads) { rows in
        let window = RowWindow(width: width)
        for y in rows.lowerBound - 2..<rows.lowerBound + 2 { distances.read(row: y, into: window[y]) }
        for y in rows {
          distances.read(row: y + 2, into: window[y + 2])
          window.findGradients(row: y, into: gradients.start + grid.start(ofRow: y))
          // The row that is two above is done with, and takes a copy that may be changed.
          let (row, target) = (window[y - 2], texels + grid.start(ofRow: y))
          row.update(from: window[y], count: width)
          distances.restoreFineDetail(row: y, in: row)
          for x in 0..<width {
            target[x] = UInt16(truncatingIfNeeded: min(max(row[x] * gain + bias, 0x1p23), 0x1p23 + 65535).bitPattern)
          }
        }
      }
    }
    self.gradients = gradients
    bounds = inked.rect.scaled(by: Point(repeating: 1 / zoom))
    outside = Float(key.outside)
    inside = Float(key.inside)
  }

  var bytes: Int { levels.bytes + gradients.bytes }

  func clearance(origin: Point, bevel: Float, isRaised: Bool) -> ClearanceMap {
    ClearanceMap(
      distances: levels.texture(origin: origin), gradients: gradients.start,
      gain: isRaised ? -(outside + inside) : outside + inside, bias: isRaised ? bevel + outside : -outside)
  }
}

/// The last five rows of distances, and room for two more.
private struct RowWindow {
  let width: Int
  private let rows: Buffer<Float>

  init(width: Int) {
    self.width = width
    rows = Buffer(zeros: 7 * width)
  }

  subscript(y: Int) -> UnsafeMutablePointer<Float> { rows.start + y % 5 * width }

  /// The gradient under a blur of one pixel, which takes out the streaks of a pixel grid. Each part has 16 bits.
  func findGradients(row y: Int, into pairs: UnsafeMutablePointer<UInt32>) {
    @inline(__always) func blur(_ value: (Int) -> Float) -> Float {
      (value(-2) + value(2) + 4 * (value(-1) + value(1)) + 6 * value(0)) * (1 / 16)
    }
    @inline(__always) func slope(_ value: (Int) -> Float) -> Float {
      (value(2) - value(-2) + 2 * (value(1) - value(-1))) * (1 / 8)
    }
    @inline(__always) func part(_ value: Float) -> UInt32 {
      (min(max(value, -1), 1) * 32767 + 0x1.8p23).bitPattern & 0xFFFF
    }
    let (smoothed, slopes) = (rows.start + 5 * width, rows.start + 6 * width)
    let (a, b, c, d, e) = (self[y - 2], self[y - 1], self[y], self[y + 1], self[y + 2])
    @inline(__always) func row(_ step: Int) -> UnsafeMutablePointer<Float> {
      step == -2 ? a : step == -1 ? b : step == 0 ? c : step == 1 ? d : e
    }
    for x in 0..<width { smoothed[x] = blur { row($0)[x] } }
    for x in 0..<width { slopes[x] = slope { row($0)[x] } }
    for x in 2..<width - 2 { pairs[x] = part(slope { smoothed[x &+ $0] }) | part(blur { slopes[x &+ $0] }) << 16 }
  }
}
