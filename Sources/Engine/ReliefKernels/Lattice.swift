import ReliefKernelTypes

/// The points of a span at which smooth shading is known, as few as its roughness allows. The pixels between them are
/// interpolated as late as possible. A lone tile's lattices nest, so two can always be blended on the finer of them.
///
/// Column c of pixel row r is kept in slot 2·r + c, so a lattice is refined in place.
struct Lattice: Equatable {
  /// Vectors of eight samples in each row, which are evenly spaced from its first pixel to its last.
  var columns: Int
  /// The rows are 2 to this power apart. Unless that is 1, the last of them lies just below the span.
  var rowShift: Int

  @inline(__always) static var everyPixel: Lattice { Lattice(columns: 2, rowShift: 0) }
  @inline(__always) static var coarsest: Lattice { Lattice(columns: 1, rowShift: 4) }

  @inline(__always) var rowStep: Int { 1 &<< rowShift }
  @inline(__always) private var rowEnd: Int { tileSide &+ min(rowShift, 1) }

  @inline(__always)
  func spacing(overTiles tiles: Int) -> Float {
    Float(tiles &* tileSide &- 1) / Float(8 &* columns &- 1)
  }

  @inline(__always)
  func merged(with other: Lattice) -> Lattice {
    Lattice(columns: max(columns, other.columns), rowShift: min(rowShift, other.rowShift))
  }

  @inline(__always)
  func forEachSlot(_ visit: (Int) -> Void) {
    guard self != .everyPixel else { return (0..<Tile.vectors).forEach(visit) }
    for column in 0..<columns { forEachRow { visit(2 &* $0 &+ column) } }
  }

  @inline(__always)
  private func forEachRow(_ visit: (Int) -> Void) {
    var row = 0
    repeat {
      visit(row)
      row &+= rowStep
    } while row < rowEnd
  }

  /// At every pixel, each run's index is its slot.
  @inline(__always)
  func samples(over context: TileContext, scratch: Scratch) -> Samples {
    var samples = Samples(over: context, scratch: scratch)
    let y = context.y + 0.5
    let homography = Homography(of: context.pass)
    if self == .everyPixel {
      let xs = Lanes.steps + (context.x + 0.5)
      forEachRow { row in
        samples.add(x: xs, y: y + Float(row), slot: 2 &* row, by: homography)
        samples.add(x: xs + 8, y: y + Float(row), slot: 2 &* row &+ 1, by: homography)
      }
      return samples
    }
    let spacing = spacing(overTiles: context.span.pointee.count)
    for column in 0..<columns {
      let xs = multiplyAdd(.steps + Float(8 &* column), Lanes(spacing), Lanes(context.x + 0.5))
      forEachRow { samples.add(x: xs, y: y + Float($0), slot: 2 &* $0 &+ column, by: homography) }
    }
    return samples
  }

  /// Visits the slots of a finer lattice over a lone tile, with their colours. Each may be overwritten when visited.
  @inline(__always)
  func interpolate(_ pixels: UnsafeMutablePointer<Colors>, to finer: Lattice, _ visit: (Int, Colors) -> Void) {
    let share = Float(finer.rowStep) / Float(rowStep)
    for column in (0..<finer.columns).reversed() {
      let places = (Lanes.steps + Float(8 &* column)) * (1 / Lattice.coarsest.spacing(overTiles: 1))
      let left = places.atMost(6).truncated
      let rightward = places - Lanes(converting: left)
      @inline(__always) func colors(row: Int) -> Colors {
        guard columns < finer.columns else { return pixels[2 &* row &+ column] }
        let samples = pixels[2 &* row]
        return Colors { samples[$0].picking(left).mixed(with: samples[$0].picking(left &+ 1), by: rightward) }
      }
      var row = 0
      var next = colors(row: 0)
      repeat {
        var current = next
        next = colors(row: row &+ rowStep)
        let step = Colors { (next[$0] - current[$0]) * share }
        repeat {
          visit(2 &* row &+ column, current)
          current = Colors { current[$0] + step[$0] }
          row &+= finer.rowStep
        } while row & (rowStep &- 1) != 0
      } while row < tileSide
      if finer.rowShift > 0 { visit(2 &* row &+ column, next) }
    }
  }
}
