import ReliefKernelTypes

extension Grain {
  /// A substance is solid, so its pattern moves on with the level, and runs down walls.
  @inline(__always)
  func position(of place: Place, level: Lanes) -> Texels.Position {
    @inline(__always) func wrapped(_ value: Lanes, _ offset: Float, _ count: Int32) -> Lanes {
      let period = Float(count &- 1)
      let slanted = multiplyAdd(level, Lanes(-Lighting.grainSlant), value)
      let repeats = multiplyAdd(slanted, Lanes(table.scale / period), Lanes(offset / period))
      return multiplyAdd(repeats - repeats.nearest.lanes, Lanes(period), Lanes(period / 2))
    }
    var plain = table
    (plain.scale, plain.offset) = (1, .zero)
    let texel = Place(
      u: wrapped(place.u, table.offset.x, table.width), v: wrapped(place.v, table.offset.y, table.height))
    return Texels(of: plain, at: texel).position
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
    return Colors {
      $0 == 3 ? fill.alpha : (fill[$0] * multiplyAdd(entry.z, Lanes(gains[$0]), relief)).atMost(fill.alpha).atLeast(0)
    }
  }
}
