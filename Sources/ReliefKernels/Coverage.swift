import ReliefKernelTypes

/// How much of each pixel of a tile a pass shows in. This is the one thing that is sampled at every pixel, and
/// then only in the quarters of the tile that an outline crosses.
struct Coverage {
  let shares: UnsafeMutablePointer<Lanes>

  @inline(never)
  func sample(_ mask: Texture, of pass: UnsafePointer<Pass>, x: Float, y: Float, shortcuts: Bool) {
    let taps = Taps(for: mask, stretch: Footprint(of: pass, x: x, y: y, side: Float(tileSide)).stretch)
    for quarter in 0..<4 {
      let (half, top) = (quarter & 1, 8 &* (quarter &>> 1))
      let (x, y, shares) = (x + Float(8 &* half), y + Float(top), shares + (2 &* top &+ half))
      let cover = shortcuts ? Footprint(of: pass, x: x, y: y, side: 8).cover(of: mask) : .some
      if cover == .some {
        let xs = Lanes.steps + Lanes(x + 0.5)
        for row in 0..<8 {
          shares[2 &* row] = Points(in: pass, x: xs, y: y + Float(row) + 0.5).sample(mask, taps: taps)
        }
      } else {
        for row in 0..<8 { shares[2 &* row] = Lanes(cover == .all ? 1 : 0) }
      }
    }
  }

  func fill() {
    for index in 0..<Tile.vectors { shares[index] = Lanes(1) }
  }

  /// Takes away what lies on the negative side of a line.
  func cut(along line: SIMD3<Float>, x: Float, y: Float) {
    for index in 0..<Tile.vectors {
      let (xs, y) = (Lanes.steps + Lanes(x + Float(8 &* (index & 1)) + 0.5), y + Float(index &>> 1) + 0.5)
      shares[index] *= multiplyAdd(xs, Lanes(line.x), Lanes(line.y * y + line.z + 0.5)).atLeast(0).atMost(1)
    }
  }
}
