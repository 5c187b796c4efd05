import ReliefKernelTypes

/// Where eight points of the picture lie in a layer.
struct Place {
  let u: Lanes
  let v: Lanes

  @inline(__always)
  static func - (end: Place, start: Place) -> Place {
    Place(u: end.u - start.u, v: end.v - start.v)
  }

  /// (u, v, 1) times `row`.
  @inline(__always)
  func along(_ row: SIMD3<Float>) -> Lanes {
    multiplyAdd(u, Lanes(row.x), multiplyAdd(v, Lanes(row.y), Lanes(row.z)))
  }

  @inline(__always)
  func moved(by step: SIMD2<Float>, times count: Lanes) -> Place {
    Place(u: multiplyAdd(count, Lanes(step.x), u), v: multiplyAdd(count, Lanes(step.y), v))
  }
}

/// From the picture to a layer.
struct Homography {
  private let u: SIMD3<Float>
  private let v: SIMD3<Float>
  private let w: SIMD3<Float>

  @inline(__always)
  init(of pass: UnsafePointer<Pass>) {
    u = pass.pointee.u
    v = pass.pointee.v
    w = pass.pointee.w
  }

  /// The most that w changes over one pixel.
  @inline(__always) var steepness: Float { abs(w.x) + abs(w.y) }

  /// The least w within squares that have these top left corners.
  @inline(__always)
  func leastDepth(x: Lanes, y: Float, side: Float) -> Lanes {
    multiplyAdd(x, Lanes(w.x), Lanes(y * w.y + w.z + side * (min(w.x, 0) + min(w.y, 0))))
  }

  @inline(__always)
  func place(x: Lanes, y: Lanes) -> Place {
    @inline(__always) func apply(_ row: SIMD3<Float>) -> Lanes {
      multiplyAdd(y, Lanes(row.y), multiplyAdd(x, Lanes(row.x), Lanes(row.z)))
    }
    // Beyond the horizon this sends a point far away, where every texture is empty.
    let inverse = Lanes(1) / apply(w).atLeast(1e-18)
    return Place(u: apply(u) * inverse, v: apply(v) * inverse)
  }
}
