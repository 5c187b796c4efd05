import ReliefKernelTypes

/// Takes an opaque span from its lattice straight to the surface, in fixed point.
struct LatticeWriter {
  /// Where eight pixels of a row lie among its samples.
  private struct Taps {
    /// The sample to the left of the first pixel.
    let first: Int
    /// That to the left of each, counted from `first`.
    let samples: Words
    let shares: Halves
  }

  /// The samples of each row lie side by side, and one more can be read after them.
  private let redBlues: UnsafeMutablePointer<Halves>
  private let alphaGreens: UnsafeMutablePointer<Halves>
  /// Eight rows, in 256ths of a level.
  private let dither: UnsafeMutablePointer<Halves>

  init(thresholds: UnsafePointer<Lanes>, in arena: inout Arena) {
    redBlues = arena.takeZeroed(Tile.capacity + 1)
    alphaGreens = arena.takeZeroed(Tile.capacity + 1)
    dither = arena.take(8)
    for y in 0..<8 { dither[y] = Halves((thresholds[y] * 256 - 0.49).nearest.words &* 0x1_0001) }
  }

  @inline(__always)
  func load(_ tile: Tile) {
    tile.lattice.forEachSlot { slot in
      let run = FixedRun(tile.pixels[slot])
      redBlues[slot] = run.redBlue
      alphaGreens[slot] = run.alphaGreen
    }
  }

  /// Writes the tile that is `index` from the left of the loaded span, whose samples are `spacing` apart.
  @inline(__always)
  func write(tile index: Int, of lattice: Lattice, spacing: Float, to target: TileTarget) {
    let leftTaps = taps(x: index &* tileSide, spacing: spacing)
    let rightTaps = taps(x: index &* tileSide &+ 8, spacing: spacing)
    let rowShare = Halves(repeating: Int16(truncatingIfNeeded: 0x8000 &>> lattice.rowShift))
    var target = target
    var row = 0
    var next = (left: run(at: leftTaps, row: 0), right: run(at: rightTaps, row: 0))
    repeat {
      var (left, right) = next
      next = (run(at: leftTaps, row: row &+ lattice.rowStep), run(at: rightTaps, row: row &+ lattice.rowStep))
      let leftStep = left.step(to: next.left, shares: rowShare)
      let rightStep = right.step(to: next.right, shares: rowShare)
      repeat {
        // A lattice's rows are at least two apart, and the compiler unrolls this.
        for y in 0..<2 {
          let dither = dither[row & 6 &+ y]
          target.append(left: left.packed(dither: dither), right: right.packed(dither: dither))
          left = left.advanced(by: leftStep)
          right = right.advanced(by: rightStep)
        }
        row &+= 2
      } while row & (lattice.rowStep &- 1) != 0
    } while row < tileSide
  }

  @inline(__always)
  private func taps(x: Int, spacing: Float) -> Taps {
    let places = ((Lanes.steps + Float(x)) * (0x8000 / spacing)).truncated
    let first = places[0] &>> 15
    return Taps(first: Int(first), samples: places &>> 15 &+ -first, shares: Halves((places & 0x7FFF) &* 0x1_0001))
  }

  @inline(__always)
  private func run(at taps: Taps, row: Int) -> FixedRun {
    @inline(__always) func samples(from first: Int) -> FixedRun {
      @inline(__always) func pick(_ plane: UnsafeMutablePointer<Halves>) -> Halves {
        let samples = UnsafeRawPointer(plane + 2 &* row).assumingMemoryBound(to: Int32.self)
        return Halves(Words(picking: samples + first, at: taps.samples))
      }
      return FixedRun(redBlue: pick(redBlues), alphaGreen: pick(alphaGreens))
    }
    return samples(from: taps.first).mixed(with: samples(from: taps.first &+ 1), by: taps.shares)
  }
}
