import ReliefKernelTypes

/// A tile as eight blocks of 8×4 pixels, one to a lane. Where a tile is crossed by an edge, most of its blocks are not.
struct Blocks {
  let centers: Place
  /// How far a block's pixels reach from its centre, along the layer's axes.
  private let reach: SIMD2<Float>
  private let pixelSpan: Float
  /// False where perspective is too strong for all blocks to be taken as alike.
  private let areAlike: Bool

  @inline(__always)
  init(over context: TileContext) {
    let footprint = context.footprint
    centers = Homography(of: context.pass).place(
      x: Lanes(4, 12, 4, 12, 4, 12, 4, 12) + Lanes(context.x), y: Lanes(2, 2, 6, 6, 10, 10, 14, 14) + Lanes(context.y))
    @inline(__always) func reach(_ c: SIMD4<Float>) -> Float {
      1.1 * (3.5 * max(abs(c.y - c.x), abs(c.w - c.z)) + 1.5 * max(abs(c.z - c.x), abs(c.w - c.y))) / Float(tileSide)
    }
    self.reach = SIMD2(reach(footprint.u), reach(footprint.v))
    pixelSpan = max(footprint.pixelSpan.x, footprint.pixelSpan.y)
    areAlike = context.takesShortcuts && footprint.straightRun >= Float(tileSide)
  }

  /// The runs in which a texture is full, and those in which it is neither full nor empty.
  @inline(__always)
  func cover(of texture: Texture) -> (all: RunSet, some: RunSet) {
    guard areAlike else { return (RunSet(bits: 0), .all) }
    // Several taps reach to the pixel's corners.
    let reach = (reach + (pixelSpan < texture.tapSpan ? 0 : pixelSpan)) * texture.scale
    @inline(__always) func cells(_ center: Lanes, _ offset: Float, _ reach: Float, _ count: Int32) -> (Words, Words) {
      @inline(__always) func cell(_ shift: Float) -> Words {
        let texel = multiplyAdd(center, Lanes(texture.scale), Lanes(offset + shift))
        return texel.atLeast(0).atMost(Float(count &- 1)).truncated &>> Int32(truncatingIfNeeded: cellShift)
      }
      return (cell(-reach), cell(reach + 1) &+ 1)
    }
    let (left, right) = cells(centers.u, texture.offset.x, reach.x, texture.width)
    let (top, bottom) = cells(centers.v, texture.offset.y, reach.y, texture.height)
    let stride = texture.width &>> Int32(truncatingIfNeeded: cellShift) &+ 1
    @inline(__always) func sum(_ x: Words, _ y: Words) -> Words {
      Words(gathering: texture.occupancy, at: (y &* stride &+ x) &<< 2)
    }
    let total = Lanes(converting: sum(right, bottom) &- sum(left, bottom) &- sum(right, top) &+ sum(left, top))
    let lacking = (Lanes(converting: ((right &- left) &* (bottom &- top)) &<< 1) - total).positiveLanes
    return (RunSet(blocks: ~lacking), RunSet(blocks: lacking & total.positiveLanes))
  }
}
