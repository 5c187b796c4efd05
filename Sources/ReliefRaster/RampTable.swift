import ReliefGraphics
import ReliefKernelTypes

/// A gradient's colours, ready to look up.
final class RampTable: Sendable {
  let entries: Block<SIMD4<UInt16>>
  let isOpaque: Bool
  /// The longest part of the ramp, as a share of the whole, that a straight line follows to within 0.6 of a level.
  private let straightRun: Double

  init(_ ramp: Ramp) {
    // Oklab is steep where a channel nears zero, so each pair of stops needs far more than 256 steps.
    let steps =
      switch ramp {
      case .sheen: 512
      case .stops(let colors): 2048 * (colors.count - 1).clamped(to: 1...32)
      }
    let colors = ramp.samples(steps + 1)
    entries = Block(
      colors.map { color in
        let level = color * 65535 + 0.5
        return SIMD4(UInt16(level.x), UInt16(level.y), UInt16(level.z), UInt16(level.w))
      })
    isOpaque = entries.buffer.allSatisfy { $0.w == .max }

    func isStraight(over half: Int) -> Bool {
      stride(from: 0, through: steps, by: max(half / 8, 1)).allSatisfy { middle in
        let error = (colors[max(middle - half, 0)] + colors[min(middle + half, steps)]) / 2 - colors[middle]
        return all(error * error .<= 0.6 * 0.6 / 65025)
      }
    }
    var (half, next) = (0, 1)
    while next <= steps && isStraight(over: next) { (half, next) = (next, next * 3 / 2 + 1) }
    straightRun = max(2 * Double(half), 0.1) / Double(steps)
  }

  /// The ramp laid from `start` to `end`. With no distance between them, it is all its last colour.
  func fill(from start: Point, to end: Point) -> GradientFill {
    let (step, last) = (end - start, Double(entries.count - 1))
    let slope = step * (last / (step * step).sum())
    let index = SIMD3<Float>(SIMD3(slope, -(slope * start).sum()))
    let run = straightRun * step.length
    guard index.sum().isFinite else {
      return GradientFill(table: entries.buffer, index: [0, 0, Float(last)], roughness: 1)
    }
    return GradientFill(table: entries.buffer, index: index, roughness: max(Float(1 / (run * run)), 1e-12))
  }
}
