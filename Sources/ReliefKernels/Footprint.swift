import ReliefKernelTypes

/// How much of an area a mask or a shadow covers.
enum Cover {
  case none
  case some
  case all
}

/// Where a tile lies in a pass's layer.
struct Footprint {
  /// The corners: top left, top right, bottom left, bottom right.
  let u: SIMD4<Float>
  let v: SIMD4<Float>
  /// The least u and v, then the greatest.
  let bounds: SIMD4<Float>
  /// False if the tile reaches the horizon, where its corners no longer enclose it.
  let isBounded: Bool
  /// The longest steps in the layer that one pixel across, and one pixel down, can take.
  let pixelSpan: SIMD2<Float>
  /// The pixels over which depth changes by a twentieth. Past that, perspective bends a straight ramp noticeably.
  let straightRun: Float

  @inline(__always)
  init(of pass: UnsafePointer<Pass>, x: Float, y: Float) {
    let side = Float(tileSide)
    let (xs, ys) = (SIMD4(x, x + side, x, x + side), SIMD4(y, y, y + side, y + side))
    @inline(__always) func apply(_ row: SIMD3<Float>) -> SIMD4<Float> { xs * row.x + (ys * row.y + row.z) }
    let w = apply(pass.pointee.w)
    let inverse = 1 / w
    u = apply(pass.pointee.u) * inverse
    v = apply(pass.pointee.v) * inverse
    let (upper, lower) = (SIMD4(u.x, v.x, u.y, v.y), SIMD4(u.z, v.z, u.w, v.w))
    let (least, most) = (lesser(upper, lower), greater(upper, lower))
    // The far sides are negated, so that one comparison finds all four.
    bounds =
      lesser(SIMD4(least.x, least.y, -most.x, -most.y), SIMD4(least.z, least.w, -most.z, -most.w)) * SIMD4(1, 1, -1, -1)
    isBounded = w.lowest > 1e-9

    @inline(__always) func edges(_ c: SIMD4<Float>) -> SIMD4<Float> {
      SIMD4(c.y, c.z, c.w, c.w) - SIMD4(c.x, c.x, c.z, c.y)
    }
    let squares = edges(u) * edges(u) + edges(v) * edges(v)
    let longest = greater(squares, SIMD4(squares.z, squares.w, squares.x, squares.y)).squareRoot() / side
    pixelSpan = isBounded ? longest.lowHalf : SIMD2(1e6, 1e6)
    straightRun = isBounded ? 0.05 * side * w.lowest / max(w.highest - w.lowest, 1e-20) : 0
  }

  /// Looks up, in constant time, whether every texel that the tile can touch is empty, or every one full.
  @inline(__always)
  func cover(of texture: Texture) -> Cover {
    guard isBounded else { return .some }
    if case .formula = texture.format {
      let cover = texture.cover(
        from: Place(u: Lanes(bounds.x), v: Lanes(bounds.y)), to: Place(u: Lanes(bounds.z), v: Lanes(bounds.w)))
      return cover.all != 0 ? .all : cover.some != 0 ? .some : .none
    }
    let (offset, size) = (texture.offset, SIMD2(Float(texture.width), Float(texture.height)))
    let box = bounds * texture.scale + SIMD4(offset.x, offset.y, offset.x + 1, offset.y + 1)
    guard box.z > 1, box.w > 1, box.x < size.x - 1, box.y < size.y - 1 else { return .none }

    // Rounding from a little under a half finds the texel that a coordinate is in, whichever way ties go.
    let last = SIMD4(size.x, size.y, size.x, size.y) - 1
    let texels = Lanes(lowHalf: lesser(greater(box, .zero), last) - 0.499, highHalf: .zero).nearest.words
    let cells = texels.lowHalf &>> Int32(truncatingIfNeeded: cellShift)
    let (x0, y0, x1, y1) = (Int(cells.x), Int(cells.y), Int(cells.z) &+ 1, Int(cells.w) &+ 1)
    let stride = Int(texture.width) &>> cellShift &+ 1
    let (above, below) = (texture.occupancy + y0 &* stride, texture.occupancy + y1 &* stride)
    prefetch(below + (y1 &- y0 &- 1) &* stride + x1)
    prefetch(below + x1 + 16)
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
