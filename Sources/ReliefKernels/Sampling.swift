import ReliefKernelTypes

/// Eight points of the picture in one row, with where they lie in a pass's layer.
struct Points {
  let pass: UnsafePointer<Pass>
  let x: Lanes
  let y: Float
  let u: Lanes
  let v: Lanes

  @inline(__always)
  init(in pass: UnsafePointer<Pass>, x: Lanes, y: Float) {
    @inline(__always) func apply(_ row: SIMD3<Float>) -> Lanes {
      multiplyAdd(x, Lanes(row.x), Lanes(row.y * y + row.z))
    }
    // Beyond the horizon this sends a point far away, where every texture is empty.
    let inverse = Lanes(1) / apply(pass.pointee.w).atLeast(1e-18)
    (self.pass, self.x, self.y) = (pass, x, y)
    (u, v) = (apply(pass.pointee.u) * inverse, apply(pass.pointee.v) * inverse)
  }

  /// The texture's mean over each pixel, from 0 to 1.
  @inline(__always)
  func sample(_ texture: Texture, taps: Taps) -> Lanes {
    let level = taps.count == 1 ? Texels(of: texture, at: self).level : supersample(texture, taps: taps)
    guard taps.contrast > 1 else { return level }
    return multiplyAdd(level - Lanes(0.5), Lanes(taps.contrast), Lanes(0.5)).atLeast(0).atMost(1)
  }

  @inline(never)
  private func supersample(_ texture: Texture, taps: Taps) -> Lanes {
    var sum = Lanes(0)
    forEach(of: taps) { sum += Texels(of: texture, at: $0).level }
    return sum * Lanes(1 / Float(taps.count))
  }

  /// The mean colour over each pixel of ink that is laid out like `texture`.
  func sample(ink: UnsafeRawPointer, like texture: Texture, taps: Taps) -> Colors {
    var sum = Colors(.zero)
    forEach(of: taps) { points in
      let colors = Texels(of: texture, at: points).colors(of: ink)
      sum = Colors { sum[$0] + colors[$0] }
    }
    return sum.faded(by: Lanes(1 / Float(255 * taps.count)))
  }

  @inline(__always)
  func sample(_ gradient: GradientFill) -> Colors {
    let (row, table) = (gradient.index, UnsafeRawPointer(gradient.table.baseAddress.unsafelyUnwrapped))
    let index = multiplyAdd(u, Lanes(row.x), multiplyAdd(v, Lanes(row.y), Lanes(row.z)))
    let offsets = index.atLeast(0).atMost(Float(gradient.table.count &- 1)).nearest.words &<< 3
    let (first, second) = (Words(gathering: table, at: offsets), Words(gathering: table + 4, at: offsets))
    return Colors { ($0 < 2 ? first : second).field(at: $0 & 1 == 0 ? 0 : 16, mask: 0xFFFF) * Lanes(1 / 65535) }
  }

  @inline(__always)
  private func forEach(of taps: Taps, _ visit: (Points) -> Void) {
    let (dx, dy) = (1 / Float(taps.across), 1 / Float(taps.down))
    for row in 0..<taps.down {
      for column in 0..<taps.across {
        visit(Points(in: pass, x: x + Lanes((Float(column) + 0.5) * dx - 0.5), y: y + (Float(row) + 0.5) * dy - 0.5))
      }
    }
  }
}

/// A grid of samples within each pixel, fine enough that a texture seen at a slant does not alias.
struct Taps {
  let across: Int
  let down: Int
  /// Steepens the outline of a mask that perspective has enlarged, which would otherwise look soft.
  let contrast: Float

  @inline(__always)
  init(for texture: Texture, stretch: SIMD2<Float>) {
    let needed = stretch / texture.tapSpan
    let enlargement = 1 / (texture.scale * min(stretch.x, stretch.y))
    contrast = texture.bits == 8 && enlargement > 1.01 ? min(0.65 + 0.35 * enlargement, 2) : 1
    @inline(__always) func count(_ needed: Float, most: Float) -> Int {
      Int(needed < most - 1 ? needed : most - 1) &+ 1
    }
    across = count(needed.x, most: needed.x > needed.y ? 32 : 8)
    down = count(needed.y, most: needed.x > needed.y ? 8 : 32)
  }

  @inline(__always) var count: Int { across &* down }
}

/// For each of eight points, the four texels around it.
private struct Texels {
  let texture: Texture
  /// Of the texel above and to the left.
  let index: Words
  let rightward: Lanes
  let downward: Lanes

  @inline(__always)
  init(of texture: Texture, at points: Points) {
    @inline(__always) func place(_ value: Lanes, _ offset: Float, _ count: Int32) -> (Words, Lanes) {
      let texel = multiplyAdd(value, Lanes(texture.scale), Lanes(offset)).atLeast(0).atMost(Float(count &- 1))
      let whole = (texel - Lanes(0.5)).nearest
      return (whole.words, texel - whole.lanes)
    }
    let (column, row): (Words, Words)
    (column, rightward) = place(points.u, texture.offset.x, texture.width)
    (row, downward) = place(points.v, texture.offset.y, texture.height)
    index = row &* texture.width &+ column
    self.texture = texture
  }

  @inline(__always) var level: Lanes {
    // One read of four bytes brings a texel and its right-hand neighbour.
    let (bits, size) = (texture.bits, texture.bits &>> 4)
    let (offsets, full) = (index &<< size, Int32(1) &<< bits &- 1)
    @inline(__always) func row(_ start: UnsafeRawPointer) -> Lanes {
      let pair = Words(gathering: start, at: offsets)
      return pair.field(at: 0, mask: full).mixed(with: pair.field(at: bits, mask: full), by: rightward)
    }
    let below = texture.texels + Int(texture.width &<< size)
    return row(texture.texels).mixed(with: row(below), by: downward) * Lanes(bits == 8 ? 1 / 255 : 1 / 65535)
  }

  /// From 0 to 255.
  @inline(__always)
  func colors(of ink: UnsafeRawPointer) -> Colors {
    @inline(__always) func row(_ start: UnsafeRawPointer) -> Colors {
      let (left, right) = (Words(gathering: start, at: index &<< 2), Words(gathering: start + 4, at: index &<< 2))
      return Colors { channel in
        let shift: Int32 = channel == 3 ? 24 : 16 &- 8 &* Int32(truncatingIfNeeded: channel)
        return left.field(at: shift, mask: 255).mixed(with: right.field(at: shift, mask: 255), by: rightward)
      }
    }
    let (above, below) = (row(ink), row(ink + 4 &* Int(texture.width)))
    return Colors { above[$0].mixed(with: below[$0], by: downward) }
  }
}
