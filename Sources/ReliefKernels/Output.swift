import ReliefKernelTypes

/// Rounds finished tiles to eight bits, and writes them to the surface.
struct Output {
  private let surface: Surface
  private let isOpaque: Bool
  private let backgroundPixel: UInt32
  /// Eight rows of an ordered dither, and then eight of plain rounding.
  private let thresholds: UnsafeMutablePointer<Lanes>
  /// The dither again, in 256ths of a level for each half of a word.
  private let fixedThresholds: UnsafeMutablePointer<Halves>
  /// For a tile that overhangs the surface.
  private let spare: UnsafeMutablePointer<UInt32>

  init(to surface: Surface, background: SIMD4<Float>, in arena: inout Arena) {
    self.surface = surface
    isOpaque = background.w == 1
    backgroundPixel = UInt32(bitPattern: Colors(background).packed(thresholds: Lanes(0.5), isOpaque: isOpaque)[0])
    thresholds = arena.take(16)
    fixedThresholds = arena.take(8)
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
      fixedThresholds[y] = Halves((thresholds[y] * 256 - 0.49).nearest.words &* 0x1_0001)
    }
  }

  /// For a tile that nothing is drawn on. Most often it is left as it is.
  @inline(__always)
  func isUpToDate(_ record: TileRecord) -> Bool {
    record.isFlat && record.pixel == backgroundPixel
  }

  @inline(never)
  func write(_ tile: inout Tile, column: Int, row: Int, record: inout TileRecord) {
    let (x, y) = (column &* tileSide, row &* tileSide)
    let corner = surface.pixels + (y &* surface.stride &+ x)
    let fits = x &+ tileSide <= surface.width && y &+ tileSide <= surface.height
    let (target, stride) = fits ? (corner, surface.stride) : (spare, tileSide)

    if let color = tile.flat {
      let words = Colors(color).packed(thresholds: Lanes(0.5), isOpaque: isOpaque)
      if record.isFlat && record.pixel == UInt32(bitPattern: words[0]) { return }
      record.isFlat = true
      record.pixel = UInt32(bitPattern: words[0])
      store(to: target, stride: stride) { _, _ in words }
    } else if isOpaque && tile.lattice.rowShift > 0 {
      record.isFlat = false
      interpolate(tile, to: target, stride: stride)
    } else {
      record.isFlat = false
      tile.refine(to: .everyPixel)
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

  /// Goes from a lattice straight to the surface.
  @inline(__always)
  private func interpolate(_ tile: Tile, to corner: UnsafeMutablePointer<UInt32>, stride: Int) {
    let (pixels, lattice) = (tile.pixels, tile.lattice)
    @inline(__always) func levels(_ row: Int) -> FixedRow {
      let (left, right) = (pixels[2 &* row], pixels + (2 &* row &+ 1))
      return lattice.isWide
        ? FixedRow(left: Colors { left[$0].leftHalf }, right: Colors { left[$0].rightHalf })
        : FixedRow(left: left, right: right.pointee)
    }
    var line = UnsafeMutableRawPointer(corner)
    var row = 0
    var next = levels(0)
    repeat {
      var current = next
      next = levels(row &+ lattice.rowStep)
      let step = current.step(to: next, shift: Int16(truncatingIfNeeded: lattice.rowShift))
      repeat {
        current.store(to: line, dither: fixedThresholds[row & 7])
        current.advance(by: step)
        line += 4 &* stride
        row &+= 1
      } while row & (lattice.rowStep &- 1) != 0
    } while row < tileSide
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
