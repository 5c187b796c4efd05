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
    centers = Homography(of: context.pass).place(
      x: Lanes(4, 12, 4, 12, 4, 12, 4, 12) + Lanes(context.x), y: Lanes(2, 2, 6, 6, 10, 10, 14, 14) + Lanes(context.y))
    let (across, down) = context.pixelSteps
    reach = 1.1 * SIMD2(3.5 * abs(across.x) + 1.5 * abs(down.x), 3.5 * abs(across.y) + 1.5 * abs(down.y))
    pixelSpan = max(context.pixelSpan.x, context.pixelSpan.y)
    areAlike = context.takesShortcuts && context.isEven
  }

  /// The runs in which a texture is full, and those in which it is neither full nor empty.
  @inline(__always)
  func cover(of texture: Texture) -> (all: RunSet, some: RunSet) {
    guard areAlike else { return (RunSet(bits: 0), .all) }
    // Several taps reach to the pixel's corners.
    let reach = reach + (pixelSpan < texture.tapSpan ? 0 : pixelSpan)
    let cover = texture.cover(of: Box(low: centers, high: centers).expanded(before: reach, after: reach))
    return (RunSet(blocks: cover.all), RunSet(blocks: cover.some))
  }
}
