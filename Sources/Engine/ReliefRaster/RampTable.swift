import ReliefGraphics
import ReliefKernelTypes
import ReliefSystem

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
  /// The most that a channel changes, over the share of the ramp that it takes.
  private let steepness: Double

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
    let changes = zip(colors, colors.dropFirst(16)).map { pointwiseMax($1 - $0, $0 - $1).max() }
    steepness = (changes.max() ?? 0) * Double(steps) / 16
  }

  var bytes: Int { entries?.bytes ?? 0 }

  /// The ramp as it lies in a layer, measured from `origin`.
  func fill(_ geometry: GradientGeometry, origin: Point) -> GradientFill {
    switch geometry {
    case .linear(let start, let end):
      let step = end - start
      return fill(axis: row(step / (step * step).sum(), zeroAt: start - origin), length: step.length)
    case .radial(let center, let start, let end):
      return fill(.elliptical(center: center, axes: .one, start: start, end: end), origin: origin)
    case .elliptical(let center, let axes, let start, let end):
      let length = end == start ? 1e-6 : end - start
      var fill = fill(axis: row([1 / axes.x, 0], zeroAt: center - origin), length: length * axes.min())
      fill.polar = GradientFill.Polar(
        isAngular: false, crossAxis: row([0, 1 / axes.y], zeroAt: center - origin), scale: Float(1 / length),
        offset: Float(-start / length), bend: bend(length: length * axes.min() * axes.min()))
      return fill
    case .angular(let center, let start, let end):
      // The seam lies opposite the middle of the sweep, or of its last whole turn.
      let sweep = end == start ? 1e-6 : end - start
      let middle = end - sweep.clamped(to: -2 * .pi...2 * .pi) / 2
      var fill = fill(axis: row([cos(middle), sin(middle)], zeroAt: center - origin), length: sweep)
      fill.polar = GradientFill.Polar(
        isAngular: true, crossAxis: row([-sin(middle), cos(middle)], zeroAt: center - origin), scale: Float(1 / sweep),
        offset: Float((middle - start) / sweep), bend: bend(length: sweep))
      return fill
    }
  }

  private func row(_ slope: Point, zeroAt point: Point) -> SIMD3<Float> {
    SIMD3<Float>(SIMD3(slope, -(slope * point).sum()))
  }

  /// A chord of length h strays h²/8r from a circle, and the colour must stay within 0.6 of a level.
  private func bend(length: Double) -> Float {
    Float(steepness / abs(length) * 255 / (8 * 0.6)).clamped(to: 0...1e12)
  }

  /// With no length, it is all its last colour.
  private func fill(axis: SIMD3<Float>, length: Double) -> GradientFill {
    let run = straightRun * length
    return GradientFill(
      axis: axis.sum().isFinite ? axis : [0, 0, 1], first: first, last: last,
      table: entries?.buffer ?? UnsafeBufferPointer(start: nil, count: 0),
      roughness: Float(1 / (run * run)).clamped(to: 1e-12...1e12))
  }
}
