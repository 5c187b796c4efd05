import ReliefGraphics
import ReliefKernelTypes
import ReliefSystem

/// A part of a level plane, in cells as coarse as the light on it allows.
struct FloorGrid: Hashable {
  /// In pixels of the layer.
  let cellSize: Double
  /// In cells. Its width is a multiple of eight.
  let region: PixelRect

  /// Its cells are of this size unless there would be too many.
  init(covering floor: Rect, cellSize wanted: Double) {
    cellSize = max(wanted, (floor.area / 0x1p22).squareRoot(), floor.size.diagonal.max() / 0x1p15)
    region = PixelRect(covering: floor.scaled(by: Point(repeating: 1 / cellSize)).expanded(by: 3)).widenedToRuns
  }
}

/// A side's clearance at each cell of a grid.
struct ClearanceKey: CacheKey {
  var side: Side
  var grid: FloorGrid

  func make(in cache: RenderCache) throws(RenderCache.NotReady) -> Buffer<Float> {
    let field = try cache.value(for: side.field)
    let (region, start) = (grid.region, (grid.region.origin + 0.5) * grid.cellSize)
    let columns = (0..<region.width).map { Tap(of: field, axis: 0, at: start.x + Double($0) * grid.cellSize) }
    let gain = (field.outside + field.inside) / 65535
    let stride = region.width + 2 * floorMargin
    let threads = cache.threads(for: region.size.area)
    let cells = Buffer<Float>(zeros: stride * region.height, threads: threads)
    inParallel(region.height, threads: threads) { y in
      let row = cells.start + y * stride + floorMargin
      let down = Tap(of: field, axis: 1, at: start.y + Double(y) * grid.cellSize)
      let above = field.levels.row(down.texel, of: UInt16.self)
      let below = field.levels.row(down.texel + 1, of: UInt16.self)
      for (x, across) in columns.enumerated() {
        // The field ends some way outside the shape. Beyond that, the distance to the shape's box will do.
        let beyond = (across.beyond * across.beyond + down.beyond * down.beyond).squareRoot()
        let level = down.mix(across.mix(above), across.mix(below))
        row[x] = beyond >= field.outside ? -beyond : level * gain - field.outside
      }
      if side.isRaised { for x in 0..<region.width { row[x] = side.section.bevel - row[x] } }
      (row - floorMargin).update(repeating: row[0], count: floorMargin)
      (row + region.width).update(repeating: row[region.width - 1], count: floorMargin)
    }
    return cells
  }
}

/// Where a column or a row of the grid lies in a distance field.
private struct Tap {
  let texel: Int
  /// The way from there to the next texel.
  let share: Float
  /// How far outside the shape's box it is.
  let beyond: Float

  init(of field: DistanceField, axis: Int, at place: Double) {
    let region = field.levels.region
    let position = (place * field.levels.zoom - region.origin[axis] - 0.5).clamped(
      to: 0...region.size.diagonal[axis] - 1)
    texel = Int(position)
    share = Float(position - position.rounded(.down))
    beyond = Float(max(field.bounds.min[axis] - place, place - field.bounds.max[axis], 0))
  }

  func mix(_ first: Float, _ second: Float) -> Float {
    first + (second - first) * share
  }

  func mix(_ row: UnsafePointer<UInt16>) -> Float {
    mix(Float(row[texel]), Float(row[texel &+ 1]))
  }
}
