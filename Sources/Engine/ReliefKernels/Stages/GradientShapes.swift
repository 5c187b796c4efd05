import ReliefKernelTypes

// How far along its ramp a gradient is at each point, and how quickly that bends.
extension GradientFill {
  /// Below 0 before the ramp's start, and above 1 past its end.
  @inline(__always)
  func share(at place: Place) -> Lanes {
    let x = place.along(axis)
    guard let polar else { return x }
    let y = place.along(polar.crossAxis)
    let measure = polar.isAngular ? angle(x: x, y: y) : (x * x + y * y).root
    return multiplyAdd(measure, Lanes(polar.scale), Lanes(polar.offset))
  }

  /// For each tile, a range that holds all of its shares, and its roughness.
  @inline(__always)
  func extent(over footprints: Footprints) -> (least: Lanes, most: Lanes, roughness: Lanes) {
    let x = footprints.range { $0.along(axis) }
    guard let polar else { return (x.least, x.most, Lanes(roughness)) }
    let y = footprints.range { $0.along(polar.crossAxis) }
    @inline(__always) func length(_ x: Lanes, _ y: Lanes) -> Lanes { multiplyAdd(x, x, y * y).root }
    let nearest = length(x.least.atLeast(0 - x.most).atLeast(0), y.least.atLeast(0 - y.most).atLeast(0))
    let farthest = length(x.most.atLeast(0 - x.least), y.most.atLeast(0 - y.least))

    // Circles and spokes bend ever more sharply towards their centre, and an angle jumps where it comes full circle.
    let curvature = 1 / nearest.atLeast(1e-6)
    guard polar.isAngular else {
      let (a, b) = (nearest * polar.scale + polar.offset, farthest * polar.scale + polar.offset)
      let bend = roughness + polar.bend * curvature
      return (a.atMost(b), a.atLeast(b), bend.atLeast(Lanes(1e12).keeping(~footprints.bounded)))
    }
    let seam = (0 - x.least).positiveLanes & ~y.least.atLeast(0 - y.most).positiveLanes
    let bend = (roughness + polar.bend) * curvature * curvature
    return (.zero, Lanes(1), bend.atLeast(Lanes(1e12).keeping(seam | ~footprints.bounded)))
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
