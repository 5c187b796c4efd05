import ReliefGraphics
import ReliefKernelTypes
import ReliefSystem

/// A solid's clearance on a grid as coarse as the light on its floor allows.
struct FloorGridKey: CacheKey {
  var field: DistanceKey
  var section: CrossSection
  var isRaised: Bool
  /// In pixels of the layer.
  private(set) var cellSize: Double = 1
  /// In cells. Its width is a multiple of eight.
  private(set) var region: PixelRect = PixelRect(x: 0, y: 0, width: 8, height: 1)

  /// The same solid over an area, with cells of this size unless there would be too many.
  func covering(_ floor: Rect, cellSize: Double) -> FloorGridKey {
    var grid = self
    grid.cellSize = max(cellSize, (floor.area / 0x1p22).squareRoot(), floor.size.diagonal.max() / 0x1p15)
    grid.region = PixelRect(covering: floor.scaled(by: Point(repeating: 1 / grid.cellSize)).expanded(by: 3))
    grid.region.width = (grid.region.width + 7) / 8 * 8
    return grid
  }

  func make(in cache: RenderCache) throws(RenderCache.NotReady) -> Buffer<Float> {
    let field = try cache.value(for: field)
    let columns = (0..<region.width).map { Tap(of: field, axis: 0, at: (Double(region.x + $0) + 0.5) * cellSize) }
    let gain = (field.outside + field.inside) / 65535
    let stride = region.width + 2 * floorMargin
    let threads = cache.threads(for: region.size.area)
    let grid = Buffer<Float>(zeros: stride * region.height, threads: threads)
    inParallel(region.height, threads: threads) { y in
      let row = grid.start + y * stride + floorMargin
      let down = Tap(of: field, axis: 1, at: (Double(region.y + y) + 0.5) * cellSize)
      let above = field.levels.row(down.texel, of: UInt16.self)
      let below = field.levels.row(down.texel + 1, of: UInt16.self)
      for (x, across) in columns.enumerated() {
        // The field ends some way outside the shape. Beyond that, the distance to the shape's box will do.
        let beyond = (across.beyond * across.beyond + down.beyond * down.beyond).squareRoot()
        let level = down.mix(across.mix(above), across.mix(below))
        row[x] = beyond >= field.outside ? -beyond : level * gain - field.outside
      }
      turnToClearances(row, hasBorders: field.hasBorders)
      (row - floorMargin).update(repeating: row[0], count: floorMargin)
      (row + region.width).update(repeating: row[region.width - 1], count: floorMargin)
    }
    return grid
  }

  private func turnToClearances(_ distances: UnsafeMutablePointer<Float>, hasBorders: Bool) {
    if isRaised {
      for x in 0..<region.width { distances[x] = section.bevel - distances[x] }
    } else if hasBorders {
      // A wall between two colours is so thin that the cells catch more of it here and less there, which would blotch
      // its shadow. So the sharp dip in the distances is rounded off at the wall's foot.
      let cell = Float(cellSize)
      let foot = min(section.bevel, cell)
      for x in 0..<region.width where distances[x] > 0 {
        let beyond = max(distances[x] - foot, 0)
        distances[x] = foot + beyond * beyond * beyond / (beyond * beyond + cell * cell)
      }
    }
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
