import ReliefKernelTypes

/// For each of eight points of a layer, the four texels around it.
struct Texels {
  /// Where the points lie among a texture's texels.
  struct Position {
    /// Of the texel above and to the left.
    fileprivate var index: Words
    fileprivate let rightward: Lanes
    fileprivate let downward: Lanes

    /// From a place that is measured in texels, and lies among them.
    @inline(__always)
    init(_ texel: Place, width: Int32) {
      let (column, row) = (texel.u.truncated, texel.v.truncated)
      index = row &* width &+ column
      (rightward, downward) = (texel.u - Lanes(converting: column), texel.v - Lanes(converting: row))
    }

    @inline(__always)
    func moved(by texels: Words) -> Position {
      var moved = self
      moved.index = index &+ texels
      return moved
    }
  }

  private let texture: Texture
  let position: Position

  @inline(__always) var firstIndex: Int { Int(index[0]) }
  @inline(__always) private var index: Words { position.index }
  @inline(__always) private var rightward: Lanes { position.rightward }
  @inline(__always) private var downward: Lanes { position.downward }

  @inline(__always)
  init(of texture: Texture, at position: Position) {
    self.texture = texture
    self.position = position
  }

  @inline(__always)
  init(of texture: Texture, at place: Place) {
    @inline(__always) func texel(_ value: Lanes, _ offset: Float, _ count: Int32) -> Lanes {
      multiplyAdd(value, Lanes(texture.scale), Lanes(offset)).atLeast(0).atMost(Float(count &- 1))
    }
    let (u, v) = (texel(place.u, texture.offset.x, texture.width), texel(place.v, texture.offset.y, texture.height))
    self.init(of: texture, at: Position(Place(u: u, v: v), width: texture.width))
  }

  /// From 0 to 1. `Texel` is that of the texture's format.
  @inline(__always)
  func level<Texel: FixedWidthInteger>(of: Texel.Type) -> Lanes {
    let (bits, full) = (Int32(Texel.bitWidth), Int32(Texel.max))
    @inline(__always) func row(_ start: UnsafePointer<Texel>) -> Lanes {
      // One read of four bytes brings a texel and its right-hand neighbour.
      let pair = Words(gathering: start, at: index)
      return pair.field(at: 0, mask: full).mixed(with: pair.field(at: bits, mask: full), by: rightward)
    }
    let above = texture.texels.assumingMemoryBound(to: Texel.self)
    return row(above).mixed(with: row(above + Int(texture.width)), by: downward) * Lanes(1 / Float(full))
  }

  /// Of a blur, or of any other 16-bit texture.
  @inline(__always) var level: Lanes { level(of: UInt16.self) }

  /// For pairs of 16-bit parts that are laid out like the texture. Each part is from −1 to 1.
  @inline(__always)
  func vector(of pairs: UnsafeRawPointer) -> (x: Lanes, y: Lanes) {
    let corners = corners(in: pairs)
    @inline(__always) func part(_ shift: Int32) -> Lanes {
      mix(corners) { Lanes(converting: ($0 &<< shift) &>> 16) } * Lanes(1 / 32767)
    }
    return (part(16), part(0))
  }

  /// The same in fixed point, which is quicker, for parts that differ by under 32,768. A part of `full` gives 1.
  @inline(__always)
  func halves(of pairs: UnsafeRawPointer, full: Float) -> (x: Lanes, y: Lanes) {
    let (low, high) = mixHalves(corners(in: pairs)) { $0 }.signedHalves
    return (low * (1 / full), high * (1 / full))
  }

  /// For words whose bytes are multiplied by `weights`, and summed in pairs.
  @inline(__always)
  func sums(weights: SIMD4<Int8>) -> (low: Lanes, high: Lanes) {
    mixHalves(corners(in: texture.texels)) { Halves(summingBytesOf: $0, weights: weights).words }.signedHalves
  }

  /// For words of a level from 0 to 65,535 and a count. The count is that of the texel above and to the left.
  @inline(__always) var levelAndCount: (level: Lanes, count: Lanes) {
    let corners = corners(in: texture.texels)
    return (mix(corners) { $0.field(at: 0, mask: 0xFFFF) }, corners.0.field(at: 16, mask: 0xFFFF))
  }

  /// For pairs of bytes that are laid out like the texture.
  @inline(__always)
  func bytes(of pairs: UnsafeRawPointer) -> (first: Lanes, second: Lanes) {
    let above = pairs.assumingMemoryBound(to: UInt16.self)
    let (upper, lower) = (Words(gathering: above, at: index), Words(gathering: above + Int(texture.width), at: index))
    let mixed = mixHalves((upper, upper &>> 16, lower, lower &>> 16)) { ($0 & 0xFF) &<< 7 | ($0 & 0xFF00) &<< 15 }
    return (mixed.field(at: 0, mask: 0xFFFF) * (1 / 128), Lanes(converting: mixed &>> 16) * (1 / 128))
  }

  /// The same vector's rates of change, across and down.
  @inline(__always)
  func slopes(of pairs: UnsafeRawPointer) -> (across: (x: Lanes, y: Lanes), down: (x: Lanes, y: Lanes)) {
    let (a, b, c, d) = corners(in: pairs)
    @inline(__always) func change(_ p: Words, _ q: Words, _ r: Words, _ s: Words, _ shift: Int32) -> Lanes {
      @inline(__always) func value(_ words: Words) -> Words { (words &<< shift) &>> 16 }
      return Lanes(converting: value(p) &+ value(q) &- value(r) &- value(s))
    }
    return ((change(b, d, a, c, 16), change(b, d, a, c, 0)), (change(c, d, a, b, 16), change(c, d, a, b, 0)))
  }

  /// For ink that is laid out like the texture.
  @inline(__always)
  func colors(of ink: UnsafeRawPointer) -> Colors {
    let corners = corners(in: ink)
    let blueAndRed = mixHalves(corners) { ($0 & 0x00FF_00FF) &<< 7 }
    let greenAndAlpha = mixHalves(corners) { ($0 &>> 1) & 0x7F80_7F80 }
    return Colors { channel in
      let pair = channel & 1 == 0 ? blueAndRed : greenAndAlpha
      return Lanes(converting: channel == 0 || channel == 3 ? pair &>> 16 : pair & 0xFFFF) * (1 / 32640)
    }
  }

  /// 0xAARRGGBB, where the ink is known to be flat.
  @inline(__always)
  func nearest(of ink: UnsafeRawPointer) -> Words {
    Words(gathering: ink.assumingMemoryBound(to: UInt32.self), at: index)
  }

  /// Top left, top right, bottom left and bottom right.
  @inline(__always)
  private func corners(in words: UnsafeRawPointer) -> (Words, Words, Words, Words) {
    let above = words.assumingMemoryBound(to: UInt32.self)
    let upper = Words.pairs(gathering: above, at: index)
    let lower = Words.pairs(gathering: above + Int(texture.width), at: index)
    return (upper.first, upper.second, lower.first, lower.second)
  }

  @inline(__always)
  private func mix(_ corners: (Words, Words, Words, Words), _ value: (Words) -> Lanes) -> Lanes {
    value(corners.0).mixed(with: value(corners.1), by: rightward)
      .mixed(with: value(corners.2).mixed(with: value(corners.3), by: rightward), by: downward)
  }

  @inline(__always)
  private func mixHalves(_ corners: (Words, Words, Words, Words), _ halves: (Words) -> Words) -> Words {
    @inline(__always) func mix(_ first: Halves, _ second: Halves, by share: Lanes) -> Halves {
      let weight = (share * 32767).truncated
      return first &+ (second &- first).scaled(by: Halves(weight | weight &<< 16))
    }
    let upper = mix(Halves(halves(corners.0)), Halves(halves(corners.1)), by: rightward)
    let lower = mix(Halves(halves(corners.2)), Halves(halves(corners.3)), by: rightward)
    return mix(upper, lower, by: downward).words
  }

  @inline(__always)
  static func channel(_ channel: Int, of words: Words) -> Lanes {
    words.field(at: channel == 3 ? 24 : 16 &- 8 &* Int32(truncatingIfNeeded: channel), mask: 255)
  }
}

extension Texture {
  /// Visits the texels at a place for each run. Finding them all before any is read lets the processor overlap the
  /// reads, which it cannot do when each waits at the end of one long chain.
  @inline(__always)
  func lookUp(_ runs: some Sequence<Int>, scratch: Scratch, at place: (Int) -> Place, _ visit: (Int, Texels) -> Void) {
    let positions = scratch.positions
    for run in runs { positions[run] = Texels(of: self, at: place(run)).position }
    for run in runs { visit(run, Texels(of: self, at: positions[run])) }
  }
}
