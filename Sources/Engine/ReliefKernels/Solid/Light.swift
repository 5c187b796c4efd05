import ReliefKernelTypes

/// Eight directions.
struct Directions {
  var x: Lanes
  var y: Lanes
  var z: Lanes

  @inline(__always) static var up: Directions { Directions(x: .zero, y: .zero, z: Lanes(1)) }

  @inline(__always) var normalized: Directions {
    let scale = 1 / dot(self).atLeast(1e-12).root
    return Directions(x: x * scale, y: y * scale, z: z * scale)
  }

  @inline(__always)
  func dot(_ other: Directions) -> Lanes {
    multiplyAdd(x, other.x, multiplyAdd(y, other.y, z * other.z))
  }

  @inline(__always)
  func dot(_ other: SIMD3<Float>) -> Lanes {
    dot(Directions(x: Lanes(other.x), y: Lanes(other.y), z: Lanes(other.z)))
  }
}

/// What a fill is multiplied by, under so much of the sky and the sun: their mix, to the power of 1/2.2.
@inline(__always)
func brightness(sky: Lanes, sun: Lanes) -> Lanes {
  let level = multiplyAdd(sky, Lanes(Lighting.skyShare), sun * (1 - Lighting.skyShare)).atLeast(0)
  let root = level.root
  // Exact at 1, and within half a percent from 0.1 to 4.
  return multiplyAdd(root, Lanes(0.892), multiplyAdd(root.root, Lanes(0.1325), level * -0.0245))
}

/// The share of the light's disc that shows, given the least clearance along the way in radii of the penumbra.
@inline(__always)
func sunlight(leastClearance: Lanes) -> Lanes {
  leastClearance.smoothstep(-1, 1)
}
