import ReliefKernelTypes

/// Eight upright rectangles of a layer.
struct Box {
  let low: Place
  let high: Place

  /// Grown by these steps to the left and up, and to the right and down.
  @inline(__always)
  func expanded(before: SIMD2<Float>, after: SIMD2<Float>) -> Box {
    Box(low: Place(u: low.u - before.x, v: low.v - before.y), high: Place(u: high.u + after.x, v: high.v + after.y))
  }
}

/// How much of each of eight areas a mask or a shadow covers.
struct Cover {
  var all: LaneSet
  /// Those in which it is neither full nor empty.
  var some: LaneSet

  @inline(__always) var any: LaneSet { all | some }
}

extension Texture {
  /// Looks up, in constant time, whether every texel that a box can touch is empty, or every one full.
  @inline(__always)
  func cover(of box: Box) -> Cover {
    let left = multiplyAdd(box.low.u, Lanes(scale), Lanes(offset.x))
    let right = multiplyAdd(box.high.u, Lanes(scale), Lanes(offset.x))
    let top = multiplyAdd(box.low.v, Lanes(scale), Lanes(offset.y))
    let bottom = multiplyAdd(box.high.v, Lanes(scale), Lanes(offset.y))
    if case .formula(let shape) = format {
      let farthest = shape.distance(across: right.atLeast(0 - left), down: bottom.atLeast(0 - top))
      let nearest = shape.distance(across: left.atLeast(0 - right), down: top.atLeast(0 - bottom))
      let all = (farthest - shape.margin).positiveLanes
      return Cover(all: all, some: (nearest + shape.margin).positiveLanes & ~all)
    }

    let (lastColumn, lastRow) = (Float(width &- 1), Float(height &- 1))
    let overlapping = right.atMost(bottom).atMost((lastColumn - left).atMost(lastRow - top)).positiveLanes
    guard overlapping != 0 else { return Cover(all: 0, some: 0) }
    @inline(__always) func cell(_ texel: Lanes, last: Float) -> Words {
      texel.atLeast(0).atMost(last).truncated &>> Int32(truncatingIfNeeded: cellShift)
    }
    let (x0, x1) = (cell(left, last: lastColumn), cell(right + 1, last: lastColumn) &+ 1)
    let (y0, y1) = (cell(top, last: lastRow), cell(bottom + 1, last: lastRow) &+ 1)
    let stride = width &>> Int32(truncatingIfNeeded: cellShift) &+ 1
    @inline(__always) func sum(_ x: Words, _ y: Words) -> Words {
      Words(gathering: occupancy, at: y &* stride &+ x)
    }
    let total = sum(x1, y1) &- sum(x0, y1) &- sum(x1, y0) &+ sum(x0, y0)
    let lacking = Lanes(converting: ((x1 &- x0) &* (y1 &- y0)) &<< 1 &- total).positiveLanes
    return Cover(all: ~lacking & 0xFF, some: lacking & Lanes(converting: total).positiveLanes & overlapping)
  }
}
