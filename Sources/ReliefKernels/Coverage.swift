import ReliefKernelTypes

/// How much of each pixel of a tile a pass shows in. This is the one thing that is sampled at every pixel, and
/// then only in the quarters of the tile that an outline crosses.
struct Coverage {
  private let pass: UnsafePointer<Pass>
  private let x: Float
  private let y: Float
  private let scratch: Scratch

  @inline(__always)
  init(of pass: UnsafePointer<Pass>, x: Float, y: Float, scratch: Scratch) {
    (self.pass, self.x, self.y, self.scratch) = (pass, x, y, scratch)
  }

  /// - Returns: False if the mask turns out to miss the tile.
  @inline(never)
  func sampleMask(stretch: SIMD2<Float>, shortcuts: Bool) -> Bool {
    guard let mask = pass.pointee.mask else { return false }
    var (samples, shows) = (Samples(in: scratch.runs, of: pass, stretch: stretch), false)
    for quarter in 0..<4 {
      let (half, top) = (quarter & 1, 8 &* (quarter &>> 1))
      let left = x + Float(8 &* half)
      // From the first pixel's middle to the last one's is enough, unless there are taps on either side of them.
      let inset: Float = samples.takesOneTap(span: mask.tapSpan) ? 0.5 : 0
      let footprint = Footprint(of: pass, x: left + inset, y: y + Float(top) + inset, side: 8 - 2 * inset)
      let cover = shortcuts ? footprint.cover(of: mask) : .some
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

  func fill() {
    for slot in 0..<Tile.vectors { scratch.coverage[slot] = Lanes(1) }
  }

  /// Takes away what lies on the negative side of a line.
  func cut(along line: SIMD3<Float>) {
    for slot in 0..<Tile.vectors {
      let (xs, y) = (Lanes.steps + Lanes(x + Float(8 &* (slot & 1)) + 0.5), y + Float(slot &>> 1) + 0.5)
      scratch.coverage[slot] *= multiplyAdd(xs, Lanes(line.x), Lanes(line.y * y + line.z + 0.5)).atLeast(0).atMost(1)
    }
  }
}
