import ReliefGraphics

/// One pattern in a substance. At level n, its noise has 2ⁿ cells across a repeat of the grain, and half as many down.
package struct Pattern: Sendable {
  package enum Shape: Sendable {
    /// The noise itself, whose deviation is about a half.
    case clouds
    /// 1 where the noise is well over a threshold.
    case spots(over: Float)
    /// 1 along the lines where the noise is within a width of 0.
    case veins(width: Float)
    /// So many bands from the top of a repeat to its foot, pushed aside by `warp` bands for each unit of noise.
    case rings(count: Float, warp: Float)
  }

  package let levels: ClosedRange<Int>
  /// The strength of each level over that of the one before.
  package var falloff: Float = 0.6
  /// It has this many fewer levels across than down, which draws it out.
  package var stretch: Int = 0
  package var shape: Shape = .clouds
  /// How much it lightens the fill, and how high it stands, in thousandths of a repeat.
  package var tint: Float = 0
  package var height: Float = 0
}

extension DepthSubstance {
  package var patterns: [Pattern] {
    switch self {
    case .paper: [Pattern(levels: 8...12, falloff: 0.95, tint: 0.012, height: 0.34), Pattern(levels: 3...6, tint: 0.008)]
    case .frost: [Pattern(levels: 9...12, falloff: 1, tint: 0.05, height: 0.22)]
    case .stone:
      [
        Pattern(levels: 3...8, falloff: 0.7, stretch: 1, tint: 0.075, height: 1.6),
        Pattern(levels: 8...12, falloff: 0.9, tint: 0.05, height: 0.3),
        Pattern(levels: 7...10, falloff: 1.1, stretch: 1, shape: .spots(over: 1), tint: -0.2, height: -0.6),
      ]
    case .marble:
      [
        Pattern(levels: 3...9, falloff: 0.7, tint: 0.04),
        Pattern(levels: 2...10, falloff: 0.52, stretch: 1, shape: .veins(width: 0.07), tint: -0.26),
        Pattern(levels: 4...10, falloff: 0.55, shape: .veins(width: 0.06), tint: -0.07),
      ]
    case .wood:
      [
        Pattern(levels: 3...9, falloff: 0.4, stretch: 2, shape: .rings(count: 26, warp: 9), tint: -0.22),
        Pattern(levels: 5...9, falloff: 0.85, stretch: 5, tint: 0.09),
        Pattern(levels: 10...12, falloff: 0.8, stretch: 4, shape: .spots(over: 0.15), tint: -0.17, height: -0.08),
      ]
    }
  }

  /// How strongly its tint acts on red, green and blue. What is darker is warmer, as in most stone and wood.
  package var gains: SIMD3<Float> {
    switch self {
    case .paper, .frost: [1, 1, 1]
    case .stone: [0.85, 1, 1.25]
    case .marble: [1.05, 1, 0.92]
    case .wood: [0.85, 1.1, 1.35]
    }
  }
}
