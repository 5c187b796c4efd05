import ReliefKernelTypes

extension Texture {
  /// Classifies eight boxes of the layer at once.
  /// - Returns: A bit for each in which the texture is full, and for each in which it is neither full nor empty.
  @inline(__always)
  func cover(from low: Place, to high: Place) -> (all: Int32, some: Int32) {
    let (left, right) = (
      multiplyAdd(low.u, Lanes(scale), Lanes(offset.x)), multiplyAdd(high.u, Lanes(scale), Lanes(offset.x))
    )
    let (top, bottom) = (
      multiplyAdd(low.v, Lanes(scale), Lanes(offset.y)), multiplyAdd(high.v, Lanes(scale), Lanes(offset.y))
    )
    if case .formula(let box) = format {
      let farthest = box.distance(across: right.atLeast(0 - left), down: bottom.atLeast(0 - top))
      let nearest = box.distance(across: left.atLeast(0 - right), down: top.atLeast(0 - bottom))
      let all = (farthest - box.margin).positiveLanes
      return (all, (nearest + box.margin).positiveLanes & ~all)
    }

    @inline(__always) func cell(_ texel: Lanes, of count: Int32) -> Words {
      texel.atLeast(0).atMost(Float(count &- 1)).truncated &>> Int32(truncatingIfNeeded: cellShift)
    }
    let (x0, x1) = (cell(left, of: width), cell(right + 1, of: width) &+ 1)
    let (y0, y1) = (cell(top, of: height), cell(bottom + 1, of: height) &+ 1)
    let stride = width &>> Int32(truncatingIfNeeded: cellShift) &+ 1
    @inline(__always) func sum(_ x: Words, _ y: Words) -> Words {
      Words(gathering: occupancy, at: (y &* stride &+ x) &<< 2)
    }
    let total = sum(x1, y1) &- sum(x0, y1) &- sum(x1, y0) &+ sum(x0, y0)
    let lacking = Lanes(converting: ((x1 &- x0) &* (y1 &- y0)) &<< 1 &- total).positiveLanes
    return (~lacking & 0xFF, lacking & Lanes(converting: total).positiveLanes)
  }
}

extension Homography {
  /// Classifies eight tiles of a row, from the one whose top left corner is at (x, y).
  @inline(__always)
  func cover(of texture: Texture, x: Float, y: Float) -> (all: Int32, some: Int32) {
    let side = Float(tileSide)
    let xs = multiplyAdd(.steps, Lanes(side), Lanes(x))
    let (a, b) = (place(x: xs, y: Lanes(y)), place(x: xs + side, y: Lanes(y)))
    let (c, d) = (place(x: xs, y: Lanes(y + side)), place(x: xs + side, y: Lanes(y + side)))
    let low = Place(u: a.u.atMost(b.u).atMost(c.u.atMost(d.u)), v: a.v.atMost(b.v).atMost(c.v.atMost(d.v)))
    let high = Place(u: a.u.atLeast(b.u).atLeast(c.u.atLeast(d.u)), v: a.v.atLeast(b.v).atLeast(c.v.atLeast(d.v)))
    let cover = texture.cover(from: low, to: high)
    // A tile that reaches the horizon is not enclosed by its corners.
    let bounded = (leastDepth(x: xs, y: y, side: side) - 1e-9).positiveLanes
    return (cover.all & bounded, cover.some | ~bounded & 0xFF)
  }
}
