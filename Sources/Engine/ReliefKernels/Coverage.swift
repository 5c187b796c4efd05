import ReliefKernelTypes

/// How much of each pixel of a tile a pass shows in. It is sampled at every pixel, but only in the blocks that an
/// outline crosses.
struct Coverage {
  let context: TileContext
  let scratch: Scratch

  /// - Returns: The runs that the mask does not miss.
  @inline(never)
  func sample(_ mask: Texture) -> RunSet {
    let cover = Blocks(over: context).cover(of: mask)
    let empty = RunSet.all.subtracting(cover.all).subtracting(cover.some)
    guard empty.bits != .max else { return RunSet(bits: 0) }
    for slot in empty { scratch.coverage[slot] = .zero }
    for slot in cover.all { scratch.coverage[slot] = Lanes(1) }
    Samples(cover.some, over: context, scratch: scratch).sample(mask, into: scratch.coverage)
    return cover.all.union(cover.some.withPositive { scratch.coverage[$0] })
  }

  /// Lays `source` on `tile`, cut by the sampled mask if `isMasked`, and by any horizons.
  @inline(__always)
  func lay(_ source: Tile, on tile: inout Tile, isMasked: Bool) {
    guard source.flat != .zero else { return }
    let cuts = context.pass.pointee.cuts
    guard isMasked || !cuts.isEmpty else { return tile.add(source) }
    if !isMasked { scratch.coverage.update(repeating: Lanes(1), count: Tile.vectors) }
    for line in cuts { cut(along: line) }
    tile.add(source, coverage: scratch.coverage)
  }

  /// Takes away what lies on the negative side of a line.
  private func cut(along line: SIMD3<Float>) {
    for slot in 0..<Tile.vectors {
      let xs = Lanes.steps + Lanes(context.x + Float(8 &* (slot & 1)) + 0.5)
      let y = context.y + Float(slot &>> 1) + 0.5
      scratch.coverage[slot] *= multiplyAdd(xs, Lanes(line.x), Lanes(line.y * y + line.z + 0.5)).saturated
    }
  }
}
