import ReliefKernelTypes

/// Rounds finished tiles to eight bits, and writes them to the surface.
struct Output {
  private let surface: Surface
  private let isOpaque: Bool
  /// Eight rows of an ordered dither, and then eight of plain rounding.
  private let thresholds: UnsafeMutablePointer<Lanes>
  /// For a tile that overhangs the surface.
  private let spare: UnsafeMutablePointer<UInt32>

  init(to surface: Surface, isOpaque: Bool, in arena: inout Arena) {
    self.surface = surface
    self.isOpaque = isOpaque
    thresholds = arena.take(16)
    spare = arena.take(tileSide * tileSide)
    for y in 0..<8 {
      thresholds[8 + y] = Lanes(0.5)
      for x in 0..<8 {
        // Bayer's matrix: the bits of x ^ y and y, interleaved and reversed.
        var rank = 0
        for bit in 0..<3 { rank = rank << 2 | ((x ^ y) >> bit & 1) << 1 | y >> bit & 1 }
        // Clear of 0 and 1, so that rounding error never speckles a colour that is already a whole level.
        thresholds[y][x] = 0.03 + 0.94 * Float(rank) / 63
      }
    }
  }

  @inline(__always)
  func write(_ tile: Tile, column: Int, row: Int, record: inout TileRecord) {
    let (x, y) = (column &* tileSide, row &* tileSide)
    let corner = surface.pixels + (y &* surface.stride &+ x)
    let fits = x &+ tileSide <= surface.width && y &+ tileSide <= surface.height
    let (target, stride) = fits ? (corner, surface.stride) : (spare, tileSide)
    record.isStale = false

    if let color = tile.flat {
      let words = Colors(color).packed(thresholds: Lanes(0.5), isOpaque: isOpaque)
      if record.isFlat && record.pixel == UInt32(bitPattern: words[0]) { return }
      record.isFlat = true
      record.pixel = UInt32(bitPattern: words[0])
      store(to: target, stride: stride) { _, _ in words }
    } else {
      record.isFlat = false
      let pixels = tile.pixels
      let thresholds = thresholds + (tile.hasRamp ? 0 : 8)
      if isOpaque {
        store(to: target, stride: stride) {
          pixels[2 &* $0 &+ $1].packed(thresholds: thresholds[$0 & 7], isOpaque: true)
        }
      } else {
        store(to: target, stride: stride) {
          pixels[2 &* $0 &+ $1].packed(thresholds: thresholds[$0 & 7], isOpaque: false)
        }
      }
    }

    guard !fits else { return }
    for line in 0..<min(tileSide, surface.height &- y) {
      (corner + line &* surface.stride).update(from: spare + line &* tileSide, count: min(tileSide, surface.width &- x))
    }
  }

  @inline(__always)
  private func store(to corner: UnsafeMutablePointer<UInt32>, stride: Int, _ words: (_ row: Int, _ half: Int) -> Words)
  {
    for row in 0..<tileSide {
      let line = UnsafeMutableRawPointer(corner + row &* stride)
      line.storeBytes(of: words(row, 0), as: Words.self)
      line.storeBytes(of: words(row, 1), toByteOffset: 32, as: Words.self)
    }
  }
}
