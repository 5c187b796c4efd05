import ReliefGraphics
import ReliefKernelTypes

/// Smooth noise of one size.
private struct Octave {
  /// How many times it rises or falls across the table, and down it.
  let cells: SIMD2<Int32>
  /// How much it lightens and darkens the fill, and how much its slopes do.
  let tint: Float
  let slope: Float

  init(_ across: Int32, _ down: Int32, tint: Float = 0, slope: Float = 0) {
    cells = SIMD2(across, down)
    self.tint = tint
    self.slope = slope
  }

  /// Its tint and its slopes. It repeats after 1.
  func values(at place: SIMD2<Float>) -> SIMD3<Float> {
    let position = place * SIMD2<Float>(cells)
    let (cell, share) = (SIMD2<Int32>(position, rounding: .down), position - position.rounded(.down))
    func corner(_ x: Int32, _ y: Int32) -> Float {
      let wrapped = SIMD2<UInt32>(truncatingIfNeeded: (cell &+ SIMD2(x, y)) % cells &+ cells &* 977)
      let mixed = (wrapped.x &* 0x9E37_79B1 ^ wrapped.y &* 0x85EB_CA6B) &* 0xC2B2_AE35
      return Float(((mixed ^ mixed >> 15) &* 0x27D4_EB2F) >> 8) / 0x1p23 - 1
    }
    let (a, b, c, d) = (corner(0, 0), corner(1, 0), corner(0, 1), corner(1, 1))
    let (eased, rate) = (share * share * (3 - 2 * share), 3 * share * (1 - share))
    let twist = a - b - c + d
    let value = a + (b - a) * eased.x + (c - a + twist * eased.x) * eased.y
    let slopes =
      SIMD2(b - a + twist * eased.y, c - a + twist * eased.x) * rate * SIMD2<Float>(cells) / Float(cells.max())
    return SIMD3(tint * value, slope * slopes.x, slope * slopes.y)
  }
}

extension DepthSubstance {
  private var octaves: [Octave] {
    switch self {
    case .paper: [Octave(7, 7, tint: 0.006), Octave(67, 71, slope: 0.03), Octave(127, 113, tint: 0.01, slope: 0.05)]
    case .stone:
      [
        Octave(3, 5, tint: 0.025), Octave(11, 17, tint: 0.022, slope: 0.03), Octave(41, 47, tint: 0.018, slope: 0.05),
        Octave(113, 127, tint: 0.03, slope: 0.06),
      ]
    case .wood:
      [
        Octave(2, 7, tint: 0.06), Octave(3, 29, tint: 0.09), Octave(5, 61, tint: 0.07, slope: 0.03),
        Octave(17, 127, tint: 0.06, slope: 0.05),
      ]
    }
  }

  /// One repeat of its grain, with the first row and column again at the end: the tint in red, and the slopes in
  /// green and blue, each counted from a half.
  /// - Parameter pixels: How many the repeat is drawn over. What is finer than they can show is left out.
  package func table(pixels: Double = .infinity) -> Picture {
    let shown = octaves.filter { 1.5 * Double($0.cells.max()) <= pixels }
    return Picture(tableOfSide: 257) { place in
      SIMD4(shown.reduce(SIMD3(repeating: 0.5)) { $0 + $1.values(at: place) }, 1)
    }
  }
}

struct GrainKey: CacheKey {
  private let substance: DepthSubstance
  private let pixels: Double

  init(_ substance: DepthSubstance, pixels: Double) {
    self.substance = substance
    // So that most sizes share a table.
    self.pixels = min(pixels, 256).binade
  }

  func make(in cache: RenderCache) -> Table { Table(substance.table(pixels: pixels)) }
}
