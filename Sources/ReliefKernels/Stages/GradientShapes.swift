import ReliefKernelTypes

// How far along its ramp a gradient is at each point, and how quickly that bends.
extension GradientFill {
  /// Below 0 before the ramp's start, and above 1 past its end.
  @inline(__always)
  func share(at place: Place) -> Lanes {
    @inline(__always) func apply(_ row: SIMD3<Float>) -> Lanes {
      multiplyAdd(place.u, Lanes(row.x), multiplyAdd(place.v, Lanes(row.y), Lanes(row.z)))
    }
    let x = apply(axis)
    guard let polar else { return x }
    let y = apply(polar.crossAxis)
    let measure = polar.isAngular ? angle(x: x, y: y) : (x * x + y * y).root
    return multiplyAdd(measure, Lanes(polar.scale), Lanes(polar.offset))
  }

  /// Holds every share within the footprint.
  @inline(__always)
  func shares(over footprint: Footprint) -> (least: Float, most: Float) {
    let x = footprint.along(axis)
    guard let polar else { return (x.lowest, x.highest) }
    guard !polar.isAngular else { return (0, 1) }
    let ends = distances(x: x, y: footprint.along(polar.crossAxis)) * polar.scale + polar.offset
    return (min(ends.x, ends.y), max(ends.x, ends.y))
  }

  /// Circles and spokes bend ever more sharply towards their centre, and an angle jumps where it comes full circle.
  @inline(__always)
  func roughness(over footprint: Footprint) -> Float {
    guard let polar else { return roughness }
    let x = footprint.along(axis)
    let y = footprint.along(polar.crossAxis)
    let crossesSeam = polar.isAngular && x.lowest < 0 && y.lowest <= 0 && y.highest >= 0
    guard footprint.isBounded, !crossesSeam else { return 1e12 }
    let nearest = max(distances(x: x, y: y).x, 1e-6)
    return polar.isAngular ? (roughness + polar.bend) / (nearest * nearest) : roughness + polar.bend / nearest
  }

  /// The least and the greatest from the origin to the box around four points.
  @inline(__always)
  private func distances(x: SIMD4<Float>, y: SIMD4<Float>) -> SIMD2<Float> {
    let across = SIMD2(max(x.lowest, -x.highest, 0), max(-x.lowest, x.highest))
    let down = SIMD2(max(y.lowest, -y.highest, 0), max(-y.lowest, y.highest))
    return (across * across + down * down).squareRoot()
  }

  /// atan2 without branches, to 0.00001 radians. The polynomial is 4.4.47 in Abramowitz and Stegun.
  @inline(__always)
  private func angle(x: Lanes, y: Lanes) -> Lanes {
    @inline(__always) func signed(_ value: Lanes, like other: Lanes) -> Lanes {
      unsafeBitCast(value.bits ^ (other.bits & Int32.min), to: Lanes.self)
    }
    let ratio = (x.magnitude - y.magnitude) / (x.magnitude + y.magnitude).atLeast(1e-20)
    let square = ratio * ratio
    var sum = multiplyAdd(square, Lanes(0.020_835_1), Lanes(-0.085_133))
    sum = multiplyAdd(sum, square, Lanes(0.180_141))
    sum = multiplyAdd(sum, square, Lanes(-0.330_299_5))
    sum = multiplyAdd(sum, square, Lanes(0.999_866))
    return signed(Lanes(.pi / 2) - signed(multiplyAdd(sum, ratio, Lanes(.pi / 4)), like: x), like: y)
  }
}

extension Footprint {
  @inline(__always)
  fileprivate func along(_ axis: SIMD3<Float>) -> SIMD4<Float> {
    u * axis.x + (v * axis.y + axis.z)
  }
}
