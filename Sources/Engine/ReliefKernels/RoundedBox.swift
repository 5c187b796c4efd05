import ReliefKernelTypes

// Cards and buttons are rounded rectangles, whose masks and narrow blurs would be large and slow to read.
extension RoundedBox {
  /// Beyond this distance from the outline, the level is 0 or 1.
  @inline(__always) var margin: Float { max(3.4 * sigma, 0.75) }

  /// How far inside the outline a point is, at these distances from the centre. Deep inside, it is at least the radius.
  @inline(__always)
  func distance(across: Lanes, down: Lanes) -> Lanes {
    let (x, y) = ((across - corner.x).atLeast(0), (down - corner.y).atLeast(0))
    return radius - multiplyAdd(x, x, y * y).root
  }

  /// - Parameter pixelSize: In the layer.
  @inline(__always)
  func level(x: Lanes, y: Lanes, pixelSize: Float) -> Lanes {
    let distance = distance(across: x.magnitude, down: y.magnitude)
    guard sigma > 0 else { return multiplyAdd(distance, Lanes(1 / pixelSize), Lanes(0.5)).saturated }
    // The normal distribution, to 0.0002.
    let z = (distance * (1 / sigma)).atLeast(-5).atMost(5)
    let square = z * z
    let tail = multiplyAdd(square, Lanes(0.002_159), Lanes(0.010_565))
    let stretched = z * multiplyAdd(square, multiplyAdd(square, tail, Lanes(0.124_75)), Lanes(0.797_05))
    return multiplyAdd(stretched / multiplyAdd(stretched, stretched, Lanes(1)).root, Lanes(0.5), Lanes(0.5))
  }
}
