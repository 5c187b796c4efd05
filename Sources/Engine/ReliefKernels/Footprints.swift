import ReliefKernelTypes

/// Where the tiles of a strip lie in a pass's layer, one to a lane.
struct Footprints {
  let topLeft: Place
  private let topRight: Place
  private let bottomLeft: Place
  private let bottomRight: Place
  /// Those that stop short of the horizon, so that their corners enclose them.
  let bounded: LaneSet
  /// Those of them for which shortcuts may be taken.
  let trusted: LaneSet
  private let perspective: Lanes

  @inline(__always)
  init(of pass: UnsafePointer<Pass>, x: Float, y: Float, takesShortcuts: Bool) {
    let side = Float(tileSide)
    let homography = Homography(of: pass)
    let xs = multiplyAdd(.steps, Lanes(side), Lanes(x))
    topLeft = homography.place(x: xs, y: Lanes(y))
    topRight = homography.place(x: xs + side, y: Lanes(y))
    bottomLeft = homography.place(x: xs, y: Lanes(y + side))
    bottomRight = homography.place(x: xs + side, y: Lanes(y + side))
    let depth = homography.leastDepth(x: xs, y: y, side: side)
    bounded = (depth - 1e-9).positiveLanes
    trusted = takesShortcuts ? bounded : 0
    perspective = 20 * homography.steepness / depth.atLeast(1e-9)
  }

  @inline(__always) var bounds: Box {
    let (across, down) = (range { $0.u }, range { $0.v })
    return Box(low: Place(u: across.least, v: down.least), high: Place(u: across.most, v: down.most))
  }

  /// Of a linear function over each tile.
  @inline(__always)
  func range(of value: (Place) -> Lanes) -> (least: Lanes, most: Lanes) {
    let (a, b, c, d) = (value(topLeft), value(topRight), value(bottomLeft), value(bottomRight))
    return (a.atMost(b).atMost(c.atMost(d)), a.atLeast(b).atLeast(c.atLeast(d)))
  }

  @inline(__always)
  func cover(of texture: Texture) -> Cover {
    cover(of: texture, within: bounds)
  }

  @inline(__always)
  func cover(of texture: Texture, within box: Box) -> Cover {
    let cover = texture.cover(of: box)
    return Cover(all: cover.all & trusted, some: cover.some | ~trusted & 0xFF)
  }

  @inline(__always) var pixels: PixelShapes {
    @inline(__always) func measure(_ a: Place, _ b: Place) -> (mean: Place, longest: Lanes) {
      let square = multiplyAdd(a.u, a.u, a.v * a.v).atLeast(multiplyAdd(b.u, b.u, b.v * b.v))
      let perPixel = 1 / Float(tileSide)
      return (
        Place(u: (a.u + b.u) * (perPixel / 2), v: (a.v + b.v) * (perPixel / 2)),
        (square.root * perPixel).atMost(1e6).atLeast(Lanes(1e6).keeping(~bounded))
      )
    }
    let across = measure(topRight - topLeft, bottomRight - bottomLeft)
    let down = measure(bottomLeft - topLeft, bottomRight - topRight)
    return PixelShapes(
      across: across.mean, down: down.mean, width: across.longest, height: down.longest,
      perspective: perspective.atLeast(Lanes(1e6).keeping(~bounded)))
  }
}

/// What a pixel of each tile of a strip is like in a layer.
struct PixelShapes {
  /// The steps to the next pixel, in the middle of the tile.
  let across: Place
  let down: Place
  /// The longest of those steps anywhere in the tile.
  let width: Lanes
  let height: Lanes
  /// One over the pixels in which depth changes by a twentieth. Past that, a straight ramp bends noticeably.
  let perspective: Lanes
}
