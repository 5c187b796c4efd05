import ReliefKernelTypes

/// How much of an area a mask or a shadow covers.
enum Cover {
  case none
  case some
  case all
}

/// Where a square of the picture lies in a pass's layer.
struct Footprint {
  /// The corners: top left, top right, bottom left, bottom right.
  let u: SIMD4<Float>
  let v: SIMD4<Float>
  let side: Float
  /// False if the square reaches the horizon, where its corners no longer enclose it.
  let isBounded: Bool

  @inline(__always)
  init(of pass: UnsafePointer<Pass>, x: Float, y: Float, side: Float) {
    let (xs, ys) = (SIMD4(x, x + side, x, x + side), SIMD4(y, y, y + side, y + side))
    @inline(__always) func apply(_ row: SIMD3<Float>) -> SIMD4<Float> { xs * row.x + (ys * row.y + row.z) }
    let w = apply(pass.pointee.w)
    let inverse = 1 / w
    (u, v) = (apply(pass.pointee.u) * inverse, apply(pass.pointee.v) * inverse)
    self.side = side
    isBounded = w.lowest > 1e-9
  }

  /// The longest steps in the layer that one pixel across, and one pixel down, can take.
  @inline(__always) var stretch: SIMD2<Float> {
    guard isBounded else { return SIMD2(1e6, 1e6) }
    @inline(__always) func edges(_ c: SIMD4<Float>) -> SIMD4<Float> {
      SIMD4(c.y, c.w, c.z, c.w) - SIMD4(c.x, c.z, c.x, c.y)
    }
    let squares = edges(u) * edges(u) + edges(v) * edges(v)
    return SIMD2(max(squares.x, squares.y).squareRoot(), max(squares.z, squares.w).squareRoot()) / side
  }

  /// Looks up, in constant time, whether every texel that the square can touch is empty, or every one full.
  @inline(__always)
  func cover(of texture: Texture) -> Cover {
    guard isBounded else { return .some }
    let (x, y) = (u * texture.scale + texture.offset.x, v * texture.scale + texture.offset.y)
    let (lastX, lastY) = (Float(texture.width &- 1), Float(texture.height &- 1))
    let (left, right, top, bottom) = (x.lowest, x.highest, y.lowest, y.highest)
    guard right > 0, bottom > 0, left < lastX, top < lastY else { return .none }

    @inline(__always) func cell(_ texel: Float) -> Int { Int(texel) &>> Texture.cellShift }
    let (x0, x1) = (cell(left > 0 ? left : 0), cell(right + 1 < lastX ? right + 1 : lastX) &+ 1)
    let (y0, y1) = (cell(top > 0 ? top : 0), cell(bottom + 1 < lastY ? bottom + 1 : lastY) &+ 1)
    let stride = Int(texture.width) &>> Texture.cellShift &+ 1
    let (above, below) = (texture.occupancy + y0 &* stride, texture.occupancy + y1 &* stride)
    let sum = Int(below[x1] &- below[x0] &- above[x1] &+ above[x0])
    return sum == 0 ? .none : sum == 2 &* (x1 &- x0) &* (y1 &- y0) ? .all : .some
  }
}

extension SIMD4<Float> {
  // The standard `min` and `max` spend several instructions on NaN.
  @inline(__always) var lowest: Float {
    let (a, b) = (x < y ? x : y, z < w ? z : w)
    return a < b ? a : b
  }

  @inline(__always) var highest: Float {
    let (a, b) = (x > y ? x : y, z > w ? z : w)
    return a > b ? a : b
  }
}
