import ReliefGraphics
import ReliefKernelTypes

extension Ramp: CacheKey {
  func make(in cache: RenderCache) -> RampTable { RampTable(self) }
}

/// A gradient's colours, ready to look up.
final class RampTable: Cacheable, Sendable {
  let isOpaque: Bool
  private let first: SIMD4<Float>
  private let last: SIMD4<Float>
  private let entries: Buffer<SIMD4<UInt16>>?
  /// The longest part of the ramp, as a share of the whole, that a straight line follows to within 0.6 of a level.
  private let straightRun: Double

  init(_ ramp: Ramp) {
    let colors: [SIMD4<Double>]
    switch ramp {
    case .sheen(let top, let base):
      colors = ramp.samples(513)
      first = SIMD4<Float>(SIMD4(top, 1) * base.alpha)
      entries = nil
    case .stops(let stops):
      // Oklab is steep where a channel nears zero, so each pair of stops needs far more than 256 steps.
      colors = ramp.samples(2048 * (stops.count - 1).clamped(to: 1...32) + 1)
      let levels = colors.map { $0 * 65535 + 0.5 }
      first = SIMD4<Float>(colors[0])
      entries = Buffer(levels.map { SIMD4(UInt16($0.x), UInt16($0.y), UInt16($0.z), UInt16($0.w)) })
    }
    let steps = colors.count - 1
    last = SIMD4<Float>(colors[steps])
    isOpaque = colors.allSatisfy { $0.w > 0.999_999 }

    func isStraight(over half: Int) -> Bool {
      stride(from: 0, through: steps, by: max(half / 8, 1)).allSatisfy { middle in
        let error = (colors[max(middle - half, 0)] + colors[min(middle + half, steps)]) / 2 - colors[middle]
        return all(error * error .<= 0.6 * 0.6 / 65025)
      }
    }
    let halves = sequence(first: 1) { $0 * 3 / 2 + 1 }.prefix { $0 <= steps && isStraight(over: $0) }
    straightRun = max(2 * Double(halves.last ?? 0), 0.1) / Double(steps)
  }

  var bytes: Int { entries?.bytes ?? 0 }

  /// The ramp laid from `start` to `end`. With no distance between them, it is all its last colour.
  func fill(from start: Point, to end: Point) -> GradientFill {
    let step = end - start
    let slope = step / (step * step).sum()
    let axis = SIMD3<Float>(SIMD3(slope, -(slope * start).sum()))
    let run = straightRun * step.length
    return GradientFill(
      axis: axis.sum().isFinite ? axis : [0, 0, 1], first: first, last: last,
      table: entries?.buffer ?? UnsafeBufferPointer(start: nil, count: 0),
      roughness: Float(1 / (run * run)).clamped(to: 1e-12...1e12))
  }
}
