import ReliefKernelTypes

/// For each of eight points of a layer, the four texels around it.
struct Texels {
  private let texture: Texture
  /// Of the texel above and to the left.
  private let index: Words
  private let rightward: Lanes
  private let downward: Lanes

  @inline(__always)
  init(of texture: Texture, at place: Place) {
    @inline(__always) func split(_ value: Lanes, _ offset: Float, _ count: Int32) -> (Words, Lanes) {
      let texel = multiplyAdd(value, Lanes(texture.scale), Lanes(offset)).atLeast(0).atMost(Float(count &- 1))
      let whole = texel.truncated
      return (whole, texel - Lanes(converting: whole))
    }
    let (column, row): (Words, Words)
    (column, rightward) = split(place.u, texture.offset.x, texture.width)
    (row, downward) = split(place.v, texture.offset.y, texture.height)
    index = row &* texture.width &+ column
    self.texture = texture
  }

  /// From 0 to 1. `bits` is the texture's, passed as a constant so that each depth gets a loop of its own.
  @inline(__always)
  func level(bits: Int32) -> Lanes {
    let (size, full) = (bits &>> 4, Int32(1) &<< bits &- 1)
    @inline(__always) func row(_ start: UnsafeRawPointer) -> Lanes {
      // One read of four bytes brings a texel and its right-hand neighbour.
      let pair = Words(gathering: start, at: index &<< size)
      return pair.field(at: 0, mask: full).mixed(with: pair.field(at: bits, mask: full), by: rightward)
    }
    let below = texture.texels + Int(texture.width &<< size)
    return row(texture.texels).mixed(with: row(below), by: downward) * Lanes(1 / Float(full))
  }

  /// Asks for the texels that the tile below will read in the same place.
  @inline(__always)
  func prefetchBelow(bits: Int32) {
    let (size, width) = (Int(bits &>> 4), Int(texture.width))
    let rows = Int((Lanes(texture.scale) * Float(tileSide)).truncated[0])
    let start = texture.texels + (Int(UInt32(bitPattern: (index &<< Int32(size))[0])) &+ (rows &* width) &<< size)
    prefetch(start)
    prefetch(start + width &<< size)
  }

  /// For pairs of 16-bit parts that are laid out like the texture. Each part is from −1 to 1.
  @inline(__always)
  func vector(of pairs: UnsafeRawPointer) -> (x: Lanes, y: Lanes) {
    let below = pairs + 4 &* Int(texture.width)
    let (a, b) = Words.pairs(gathering: pairs, at: index &<< 2)
    let (c, d) = Words.pairs(gathering: below, at: index &<< 2)
    @inline(__always) func part(_ shift: Int32) -> Lanes {
      @inline(__always) func value(_ words: Words) -> Lanes { Lanes(converting: (words &<< shift) &>> 16) }
      let upper = value(a).mixed(with: value(b), by: rightward)
      return upper.mixed(with: value(c).mixed(with: value(d), by: rightward), by: downward) * Lanes(1 / 32767)
    }
    return (part(16), part(0))
  }

  /// The same vector's rates of change, across and down.
  @inline(__always)
  func slopes(of pairs: UnsafeRawPointer) -> (across: (x: Lanes, y: Lanes), down: (x: Lanes, y: Lanes)) {
    let (a, b) = Words.pairs(gathering: pairs, at: index &<< 2)
    let (c, d) = Words.pairs(gathering: pairs + 4 &* Int(texture.width), at: index &<< 2)
    @inline(__always) func change(_ p: Words, _ q: Words, _ r: Words, _ s: Words, _ shift: Int32) -> Lanes {
      @inline(__always) func value(_ words: Words) -> Words { (words &<< shift) &>> 16 }
      return Lanes(converting: value(p) &+ value(q) &- value(r) &- value(s))
    }
    return ((change(b, d, a, c, 16), change(b, d, a, c, 0)), (change(c, d, a, b, 16), change(c, d, a, b, 0)))
  }

  /// For ink that is laid out like the texture.
  @inline(__always)
  func colors(of ink: UnsafeRawPointer) -> Colors {
    @inline(__always) func row(_ start: UnsafeRawPointer) -> Colors {
      let (left, right) = Words.pairs(gathering: start, at: index &<< 2)
      return Colors { Self.channel($0, of: left).mixed(with: Self.channel($0, of: right), by: rightward) }
    }
    let (above, below) = (row(ink), row(ink + 4 &* Int(texture.width)))
    return Colors { above[$0].mixed(with: below[$0], by: downward) * Lanes(1 / 255) }
  }

  /// Where the ink is known to be flat.
  @inline(__always)
  func nearestColors(of ink: UnsafeRawPointer) -> Colors {
    let words = Words(gathering: ink, at: index &<< 2)
    return Colors { Self.channel($0, of: words) / 255 }
  }

  @inline(__always)
  private static func channel(_ channel: Int, of words: Words) -> Lanes {
    words.field(at: channel == 3 ? 24 : 16 &- 8 &* Int32(truncatingIfNeeded: channel), mask: 255)
  }
}
