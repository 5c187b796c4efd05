import ReliefKernelTypes

/// Where the next row of a tile's pixels goes.
struct TileTarget {
  fileprivate var line: UnsafeMutablePointer<UInt32>
  fileprivate let stride: Int
  fileprivate let streams: Bool

  @inline(__always)
  mutating func append(left: Words, right: Words) {
    left.store(to: line, streams: streams)
    right.store(to: line + 8, streams: streams)
    line += stride
  }
}

/// Rounds finished spans to eight bits, and writes them to the surface.
struct Output {
  private let surface: Surface
  private let isOpaque: Bool
  /// Whether it is too large to stay in a cache, and each row of a tile is one cache line.
  private let streams: Bool
  /// Eight rows of an ordered dither, and then eight of plain rounding.
  private let thresholds: UnsafeMutablePointer<Lanes>
  private let latticeWriter: LatticeWriter
  /// For a tile that overhangs the surface.
  private let spare: UnsafeMutablePointer<UInt32>

  init(to surface: Surface, isOpaque: Bool, dithers: Bool, in arena: inout Arena) {
    self.surface = surface
    self.isOpaque = isOpaque
    let isAligned = Int(bitPattern: surface.pixels) % 64 == 0 && surface.stride % tileSide == 0
    streams = isAligned && surface.stride * surface.height >= 1 << 19
    thresholds = arena.take(16)
    spare = arena.take(tileSide * tileSide)
    for y in 0..<8 {
      thresholds[8 + y] = Lanes(0.5)
      for x in 0..<8 {
        // Bayer's matrix: the bits of x ^ y and y, interleaved and reversed.
        var rank = 0
        for bit in 0..<3 { rank = rank << 2 | ((x ^ y) >> bit & 1) << 1 | y >> bit & 1 }
        // Clear of 0 and 1, so that rounding error never speckles a colour that is already a whole level.
        thresholds[y][x] = dithers ? 0.03 + 0.94 * Float(rank) / 63 : 0.5
      }
    }
    latticeWriter = LatticeWriter(thresholds: thresholds, in: &arena)
  }

  /// `records` are those of the span's tiles.
  @inline(__always)
  func write(_ tile: inout Tile, to span: UnsafePointer<Span>, records: UnsafeMutablePointer<TileRecord>) {
    if let color = tile.flat { return fill(span, with: color, records: records) }
    for index in 0..<span.pointee.count { records[index].isFlat = false }
    if isOpaque && tile.lattice.rowShift > 0 { interpolate(&tile, to: span) } else { pack(&tile, to: span) }
  }

  @inline(never)
  private func fill(_ span: UnsafePointer<Span>, with color: SIMD4<Float>, records: UnsafeMutablePointer<TileRecord>) {
    let words = Colors(color).packed(thresholds: Lanes(0.5), isOpaque: isOpaque)
    let pixel = UInt32(bitPattern: words[0])
    for index in 0..<span.pointee.count where !records[index].isFlat || records[index].pixel != pixel {
      records[index].isFlat = true
      records[index].pixel = pixel
      store(tile: index, of: span) { _, _ in words }
    }
  }

  @inline(never)
  private func interpolate(_ tile: inout Tile, to span: UnsafePointer<Span>) {
    let lattice = tile.lattice
    let spacing = lattice.spacing(overTiles: span.pointee.count)
    latticeWriter.load(tile)
    for index in 0..<span.pointee.count {
      withTarget(ofTile: index, of: span) { latticeWriter.write(tile: index, of: lattice, spacing: spacing, to: $0) }
    }
  }

  /// For a lone tile.
  @inline(never)
  private func pack(_ tile: inout Tile, to span: UnsafePointer<Span>) {
    tile.refine(to: .everyPixel)
    let pixels = tile.pixels
    let thresholds = thresholds + (tile.hasRamp ? 0 : 8)
    if isOpaque {
      store(tile: 0, of: span) { pixels[2 &* $0 &+ $1].packed(thresholds: thresholds[$0 & 7], isOpaque: true) }
    } else {
      store(tile: 0, of: span) { pixels[2 &* $0 &+ $1].packed(thresholds: thresholds[$0 & 7], isOpaque: false) }
    }
  }

  @inline(__always)
  private func store(tile index: Int, of span: UnsafePointer<Span>, _ words: (_ row: Int, _ half: Int) -> Words) {
    withTarget(ofTile: index, of: span) {
      var target = $0
      for row in 0..<tileSide { target.append(left: words(row, 0), right: words(row, 1)) }
    }
  }

  /// Gives `write` room for a whole tile, even where the surface has none.
  @inline(__always)
  private func withTarget(ofTile index: Int, of span: UnsafePointer<Span>, _ write: (TileTarget) -> Void) {
    let (x, y) = ((span.pointee.column &+ index) &* tileSide, span.pointee.row &* tileSide)
    let corner = surface.pixels + (y &* surface.stride &+ x)
    let fits = x &+ tileSide <= surface.width && y &+ tileSide <= surface.height
    if fits && streams { return write(TileTarget(line: corner, stride: surface.stride, streams: true)) }
    write(TileTarget(line: fits ? corner : spare, stride: fits ? surface.stride : tileSide, streams: false))
    guard !fits else { return }
    for line in 0..<min(tileSide, surface.height &- y) {
      (corner + line &* surface.stride).update(from: spare + line &* tileSide, count: min(tileSide, surface.width &- x))
    }
  }
}
