import ReliefKernelTypes

/// How much of each pixel of a tile a pass shows in. This is the one thing that is sampled at every pixel, and
/// then only in the quarters of the tile that an outline crosses.
struct Coverage {
  let context: TileContext
  let scratch: Scratch

  /// - Returns: False if the mask turns out to miss the tile.
  @inline(never)
  func sample(_ mask: Texture) -> Bool {
    let (x, y) = (context.x, context.y)
    var samples = Samples(in: scratch.runs, of: context.pass, pixelSpan: context.footprint.pixelSpan)
    var shows = false
    for quarter in 0..<4 {
      let (half, top) = (quarter & 1, 8 &* (quarter &>> 1))
      let left = x + Float(8 &* half)
      // From the first pixel's middle to the last one's is enough, unless there are taps on either side of them.
      let inset: Float = samples.takesOneTap(span: mask.tapSpan) ? 0.5 : 0
      let footprint = Footprint(of: context.pass, x: left + inset, y: y + Float(top) + inset, side: 8 - 2 * inset)
      let cover = context.takesShortcuts ? footprint.cover(of: mask) : .some
      shows = shows || cover != .none
      for row in top..<top &+ 8 {
        if cover == .some {
          samples.add(x: Lanes.steps + Lanes(left + 0.5), y: y + Float(row) + 0.5, slot: 2 &* row &+ half)
        } else {
          scratch.coverage[2 &* row &+ half] = Lanes(cover == .all ? 1 : 0)
        }
      }
    }
    samples.sample(mask)
    for index in 0..<samples.count { scratch.coverage[samples.runs[index].slot] = samples.runs[index].level }
    return shows
  }

  /// Lays `source` on `tile`, cut by the sampled mask if `isMasked`, and by any horizons.
  @inline(__always)
  func lay(_ source: Tile, on tile: inout Tile, isMasked: Bool) {
    guard source.flat != .zero else { return }
    let cuts = context.pass.pointee.cuts
    guard isMasked || !cuts.isEmpty else { return tile.add(source, coverage: nil) }
    if !isMasked { scratch.coverage.update(repeating: Lanes(1), count: Tile.vectors) }
    for line in cuts { cut(along: line) }
    tile.add(source, coverage: scratch.coverage)
  }

  /// Takes away what lies on the negative side of a line.
  private func cut(along line: SIMD3<Float>) {
    for slot in 0..<Tile.vectors {
      let xs = Lanes.steps + Lanes(context.x + Float(8 &* (slot & 1)) + 0.5)
      let y = context.y + Float(slot &>> 1) + 0.5
      scratch.coverage[slot] *= multiplyAdd(xs, Lanes(line.x), Lanes(line.y * y + line.z + 0.5)).atLeast(0).atMost(1)
    }
  }
}
