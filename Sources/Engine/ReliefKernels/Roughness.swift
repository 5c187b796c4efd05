import ReliefKernelTypes

/// How sharply shading can bend along the picture's axes. Samples h pixels apart use h² times this of an allowance of 1.
struct Roughness {
  var across: Float
  var down: Float

  /// A blur curves most across a thin stroke. Where it curves both ways, as in a dot, the second adds 0.52 as much.
  @inline(__always)
  private static func allowance(beside used: Float) -> Float {
    min(1 - 0.52 * used, (1 - used) / 0.52)
  }

  @inline(__always)
  private func rowShift(allowance: Float) -> Int {
    let squareOfStep = allowance / down
    // Half of the float's exponent is the logarithm of the step.
    return squareOfStep >= 4 ? min(Int(squareOfStep.bitPattern &>> 23 &- 127) &>> 1, 4) : 0
  }

  /// The coarsest that will do for a lone tile.
  @inline(__always) var lattice: Lattice {
    let spacing = Lattice.coarsest.spacing(overTiles: 1)
    let used = spacing * spacing * across
    guard used <= 0.65 else { return Lattice(columns: 2, rowShift: rowShift(allowance: 1)) }
    return Lattice(columns: 1, rowShift: rowShift(allowance: Self.allowance(beside: used)))
  }

  /// The coarsest that will do for as many of `tiles` as one lattice can hold, or nil if they are best painted alone.
  @inline(__always)
  func lattice(forUpTo tiles: Int) -> (lattice: Lattice, tiles: Int)? {
    let shift = rowShift(allowance: 0.85)
    let spacing = min((Self.allowance(beside: down * Float(1 &<< (2 &* shift))) / across).squareRoot(), 128)
    guard shift > 0, spacing >= 1.5 else { return nil }
    // The slots up to the next row are all that a row has.
    let mostColumns = min(2 &<< shift, Tile.capacity &- Tile.vectors)
    let tiles = min(tiles, Int(Float(8 &* mostColumns &- 1) * spacing + 1) / tileSide)
    let intervals = Float(tiles &* tileSide &- 1) / spacing
    return (Lattice(columns: min(Int(intervals + 1) / 8 &+ 1, mostColumns), rowShift: shift), tiles)
  }
}
