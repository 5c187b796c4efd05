import ReliefKernelTypes

// A brink is a pixel in which the ground hides itself. No map's filtering can smooth that outline, so it takes more rays.
extension FieldStage {
  /// Lists the pixels whose ground is far from that under the next, and counts them. All rays must have been cast.
  @inline(never)
  func findBrinks(among runs: RunSet, perTexel pixels: Float) -> Int {
    // The levels of the tile's pixels, with those of the pixels all round it.
    let (levels, side, rays) = (scratch.field.levels, tileSide &+ 2, rays)
    @inline(__always) func first(_ run: Int) -> UnsafeMutableRawPointer {
      UnsafeMutableRawPointer(levels + ((1 &+ run &>> 1) &* side &+ 1 &+ 8 &* (run & 1)))
    }
    for run in RunSet.all { first(run).storeBytes(of: rays[run].level, as: Lanes.self) }

    // The border is eight runs: two each above, below, to the left and to the right. These lie beside each.
    let beside = Words(1, 2, 1 << 30, .min, 0x5555, 0x5555 << 16, 0xAAAA, 0xAAAA &<< 16)
    var border = RunSet(bits: 0)
    for run in 0..<8 { border.insert(run, if: runs.bits & UInt32(bitPattern: beside[run]) != 0) }
    cast(border) { run in
      let (along, edge) = (Lanes.steps + Float(8 &* (run & 1)), Lanes(run & 2 == 0 ? -1 : Float(tileSide)))
      return run < 4 ? Place(u: along, v: edge) : Place(u: edge, v: along)
    }
    for run in border {
      let (along, edge) = (1 &+ 8 &* (run & 1), run & 2 == 0 ? 0 : side &- 1)
      let (start, stride) = run < 4 ? (edge &* side &+ along, 1) : (along &* side &+ edge, side)
      for lane in 0..<8 { levels[start &+ lane &* stride] = rays[run].level[lane] }
    }

    // Within a wall, the steps to both sides are long but alike. Only grain and reflections need more rays there.
    let bend: Float = field.pointee.reflects || shader.hasGrain ? -1 : 0.5
    var count = 0
    for run in runs {
      @inline(__always) func step(_ offset: Int) -> Lanes {
        ((first(run) + 4 &* offset).loadUnaligned(as: Lanes.self) - first(run).loadUnaligned(as: Lanes.self))
          * (marcher.speed * pixels)
      }
      @inline(__always) func excess(along offset: Int) -> Lanes {
        let (back, forth) = (step(-offset), step(offset))
        return (back.magnitude.atLeast(forth.magnitude) - Lighting.brink).atMost((back + forth).magnitude - bend)
      }
      let lanes = excess(along: 1).atLeast(excess(along: side)).positiveLanes
      for lane in RunSet(bits: UInt32(bitPattern: lanes)) {
        scratch.field.brinks[count] = 8 &* run &+ lane
        count &+= 1
      }
    }
    return count
  }

  /// Blends four more rays into each pixel of the list. A run of rays serves two of them.
  @inline(never)
  func smooth(brinks count: Int, of pixels: UnsafeMutablePointer<Colors>) {
    for start in stride(from: 0, to: count, by: 2 * Tile.vectors) {
      let (brinks, count) = (scratch.field.brinks + start, min(count &- start, 2 * Tile.vectors))
      let runs = RunSet(first: (count &+ 1) / 2)
      cast(runs) { run in
        let (first, second) = (brinks[2 &* run], brinks[min(2 &* run &+ 1, count &- 1)])
        return Place(
          u: Lanes(lowHalf: Self.shifts.x + Float(first & 15), highHalf: Self.shifts.x + Float(second & 15)),
          v: Lanes(lowHalf: Self.shifts.y + Float(first &>> 4), highHalf: Self.shifts.y + Float(second &>> 4)))
      }
      shader.shade(runs, of: rays, into: scratch.overlay)
      let samples = UnsafeRawPointer(scratch.overlay).assumingMemoryBound(to: SIMD4<Float>.self)
      for index in 0..<count {
        let pixel = UnsafeMutableRawPointer(pixels + brinks[index] &>> 3).assumingMemoryBound(to: Float.self)
        for channel in 0..<4 {
          let level = pixel + (8 &* channel &+ brinks[index] & 7)
          level.pointee = (level.pointee + samples[8 &* (index &>> 1) &+ 2 &* channel &+ index & 1].sum()) / 5
        }
      }
    }
  }
}
