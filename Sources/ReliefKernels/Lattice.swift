import ReliefKernelTypes

/// The points of a tile at which smooth shading is known, as few as its roughness allows. The pixels between them are
/// interpolated as late as possible. Lattices nest, so two can always be blended on the finer of them.
struct Lattice: Equatable {
  /// Whether eight samples span a row of sixteen pixels. They are kept in the row's left half.
  var isWide: Bool
  /// The rows are 2 to this power apart. Unless that is 1, the last of them lies just below the tile.
  var rowShift: Int

  @inline(__always) static var everyPixel: Lattice { Lattice(isWide: false, rowShift: 0) }
  @inline(__always) static var coarsest: Lattice { Lattice(isWide: true, rowShift: 4) }

  @inline(__always) var rowStep: Int { 1 &<< rowShift }

  @inline(__always)
  func merged(with other: Lattice) -> Lattice {
    Lattice(isWide: isWide && other.isWide, rowShift: min(rowShift, other.rowShift))
  }

  @inline(__always)
  func forEachRow(_ visit: (Int) -> Void) {
    var row = 0
    repeat {
      visit(row)
      row &+= rowStep
    } while row < tileSide &+ min(rowShift, 1)
  }

  @inline(__always)
  func forEachSlot(_ visit: (Int) -> Void) {
    var slot = 0
    guard rowShift > 0 || isWide else { return (0..<Tile.vectors).forEach(visit) }
    while slot < Tile.vectors &+ 2 &* min(rowShift, 1) {
      visit(slot)
      slot &+= isWide ? 2 &* rowStep : slot & 1 == 0 ? 1 : 2 &* rowStep &- 1
    }
  }
}

extension Lattice {
  @inline(__always) private static var wideSpacing: Float { Float(tileSide - 1) / 7 }

  /// The coarsest that will do.
  @inline(__always)
  init(roughness: Float, over context: TileContext) {
    let squares = context.footprint.pixelSpan * context.footprint.pixelSpan * roughness
    let straightRun = context.footprint.straightRun
    // The squares of the spacings across and down share one allowance.
    let wideCost = Self.wideSpacing * Self.wideSpacing * squares.x
    isWide = wideCost <= 0.6 && Self.wideSpacing <= straightRun
    let squareOfStep = min((isWide ? 1 - wideCost : 1) / squares.y, straightRun * straightRun)
    // Half of the float's exponent is the logarithm of the step.
    rowShift = squareOfStep >= 4 ? min(Int(squareOfStep.bitPattern &>> 23 &- 127) &>> 1, 4) : 0
  }

  @inline(__always)
  func samples(over context: TileContext, scratch: Scratch) -> Samples {
    var samples = Samples(over: context, scratch: scratch)
    let xs = multiplyAdd(.steps, Lanes(isWide ? Self.wideSpacing : 1), Lanes(context.x + 0.5))
    let y = context.y + 0.5
    let homography = Homography(of: context.pass)
    if isWide {
      forEachRow { samples.add(x: xs, y: y + Float($0), slot: 2 &* $0, by: homography) }
    } else {
      forEachRow { row in
        samples.add(x: xs, y: y + Float(row), slot: 2 &* row, by: homography)
        samples.add(x: xs + 8, y: y + Float(row), slot: 2 &* row &+ 1, by: homography)
      }
    }
    return samples
  }

  /// Interpolates `pixels`, which are known on this lattice, to a finer one.
  @inline(never)
  func refine(_ pixels: UnsafeMutablePointer<Colors>, to finer: Lattice) {
    if isWide && !finer.isWide {
      forEachRow { row in
        let samples = pixels[2 &* row]
        pixels[2 &* row] = Colors { samples[$0].leftHalf }
        pixels[2 &* row &+ 1] = Colors { samples[$0].rightHalf }
      }
    }
    // Halving the spacing again and again costs the least bookkeeping.
    var lattice = Lattice(isWide: finer.isWide, rowShift: rowShift)
    while lattice.rowShift > finer.rowShift {
      let half = lattice.rowStep
      var row = pixels
      repeat {
        row[half] = row[0].midway(to: row[2 &* half])
        if !finer.isWide { row[half &+ 1] = row[1].midway(to: row[2 &* half &+ 1]) }
        row += 2 &* half
      } while row < pixels + Tile.vectors
      lattice.rowShift &-= 1
    }
  }
}

/// Eight samples spread over the sixteen pixels of a row. Pixel i lies at sample 7·i/15.
extension Lanes {
  @inline(__always) var leftHalf: Lanes {
    spread(from: Words(0, 0, 0, 1, 1, 2, 2, 3), by: Lanes(0, 7, 14, 6, 13, 5, 12, 4))
  }
  @inline(__always) var rightHalf: Lanes {
    spread(from: Words(3, 4, 4, 5, 5, 6, 6, 6), by: Lanes(11, 3, 10, 2, 9, 1, 8, 15))
  }

  @inline(__always)
  private func spread(from samples: Words, by fifteenths: Lanes) -> Lanes {
    multiplyAdd(picking(samples), 1 - fifteenths / 15, picking(samples &+ 1) * (fifteenths / 15))
  }
}
