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
    case .paper:
      [Pattern(levels: 8...12, falloff: 1.05, tint: 0.03, height: 0.3), Pattern(levels: 3...6, tint: 0.008)]
    case .frost:
      [Pattern(levels: 9...12, falloff: 1, tint: 0.12, height: 0.1), Pattern(levels: 3...4, falloff: 0.2, height: 16)]
    case .stone:
      [
        Pattern(levels: 4...9, falloff: 1.1, tint: 0.042, height: 0.25),
        Pattern(levels: 5...8, falloff: 0.7, stretch: 2, tint: 0.018),
        Pattern(levels: 8...12, falloff: 1, tint: 0.075, height: 0.14),
        Pattern(levels: 6...10, falloff: 1.25, stretch: 1, shape: .spots(over: 0.66), tint: -0.28, height: -0.8),
      ]
    case .marble:
      [
        Pattern(levels: 3...9, falloff: 0.7, tint: 0.035),
        Pattern(levels: 3...10, falloff: 0.48, stretch: 1, shape: .veins(width: 0.08), tint: -0.24),
        Pattern(levels: 4...10, falloff: 0.5, stretch: 1, shape: .veins(width: 0.3), tint: -0.06),
      ]
    case .wood:
      [
        Pattern(levels: 6...12, falloff: 1.2, stretch: 4, tint: 0.22),
        Pattern(levels: 4...11, falloff: 0.4, stretch: 3, shape: .rings(count: 30, warp: 4.5), tint: -0.5),
        Pattern(levels: 9...12, falloff: 1, stretch: 4, shape: .spots(over: 0.3), tint: -0.25, height: -0.1),
      ]
    }
  }

  /// How strongly its tint acts on red, green and blue. What is darker is warmer, as in most stone and wood.
  package var gains: SIMD3<Float> {
    switch self {
    case .paper, .frost: [1, 1, 1]
    case .stone: [0.85, 1, 1.25]
    case .marble: [1.05, 1, 0.92]
    case .wood: [0.9, 1.08, 1.2]
    }
  }
}
