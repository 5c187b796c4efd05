import ReliefKernelTypes

extension Grain {
  /// How many repeats from the table's middle a point is. A substance is solid, so its pattern moves on with the level,
  /// and runs down walls.
  @inline(__always)
  func repeats(to place: Place, level: Lanes) -> Place {
    @inline(__always) func repeats(_ value: Lanes, _ offset: Float, _ count: Int32) -> Lanes {
      let (slanted, period) = (multiplyAdd(level, Lanes(-Lighting.grainSlant), value), Float(count &- 1))
      return multiplyAdd(slanted, Lanes(table.scale / period), Lanes(offset / period))
    }
    return Place(u: repeats(place.u, table.offset.x, table.width), v: repeats(place.v, table.offset.y, table.height))
  }

  @inline(__always)
  func position(after repeats: Place) -> Texels.Position {
    @inline(__always) func wrapped(_ repeats: Lanes, _ count: Int32) -> Lanes {
      multiplyAdd(repeats - repeats.nearest.lanes, Lanes(Float(count &- 1)), Lanes(Float(count &- 1) / 2))
    }
    return Texels.Position(
      Place(u: wrapped(repeats.u, table.width), v: wrapped(repeats.v, table.height)), width: table.width)
  }

  /// How far the normal leans across and down, and as z the tint.
  @inline(__always)
  func entry(at position: Texels.Position, share: Lanes) -> Directions {
    let texel = Texels(of: table, at: position).colors(of: table.texels)
    return Directions(x: (texel.green - 0.5) * share, y: (texel.blue - 0.5) * share, z: (texel.red - 0.5) * share)
  }

  /// The grain's slopes are so slight that their light is linear in the sun's direction.
  @inline(__always)
  func applying(_ entry: Directions, to fill: Colors, sun: Sun, lit: Lanes) -> Colors {
    let towards = sun.drift * Lighting.grainRelief
    let relief = multiplyAdd(multiplyAdd(entry.x, Lanes(towards.x), entry.y * towards.y), lit, Lanes(1))
    return tinting(fill, by: entry.z, relief: relief)
  }

  @inline(__always)
  fileprivate func tinting(_ fill: Colors, by tint: Lanes, relief: Lanes) -> Colors {
    Colors {
      $0 == 3 ? fill.alpha : (fill[$0] * multiplyAdd(tint, Lanes(gains[$0]), relief)).atMost(fill.alpha).atLeast(0)
    }
  }
}

/// `Grain.applying` for one share of grain. A texel's two slopes are summed before it is filtered, which halves the work.
struct GrainShading {
  private let grain: Grain
  /// For a texel's blue, green and red, from −63 to 63.
  private let weights: SIMD4<Int8>
  /// These take the weighted sums to the relief and the tint.
  private let gain: SIMD2<Float>
  private let offset: SIMD2<Float>

  @inline(__always)
  init(_ grain: Grain, sun: Sun, share: Float) {
    let towards = sun.drift * Lighting.grainRelief
    let unit = max(abs(towards.x) + abs(towards.y), 1e-6) / 62
    self.grain = grain
    weights = SIMD4(Int8((towards.y / unit).rounded()), Int8((towards.x / unit).rounded()), 63, 0)
    gain = SIMD2(unit, 1 / 63) * (share / 255)
    offset = SIMD2(unit * Float(weights.x &+ weights.y), 1) * (share / -2)
  }

  @inline(__always)
  func applied(to fill: Colors, at position: Texels.Position, lit: Lanes) -> Colors {
    let sums = Texels(of: grain.table, at: position).sums(weights: weights)
    let relief = multiplyAdd(multiplyAdd(sums.low, Lanes(gain.x), Lanes(offset.x)), lit, Lanes(1))
    return grain.tinting(fill, by: multiplyAdd(sums.high, Lanes(gain.y), Lanes(offset.y)), relief: relief)
  }
}
