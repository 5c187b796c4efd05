import ReliefKernelTypes

/// Light leaving a surface: its fill times `tint`, and then white over it at `glint`.
private struct Radiance {
  var tint: Lanes
  var glint: Lanes = .zero
}

extension Solid {
  // `==` on an enum of another module would be a call.
  @inline(__always) var isMatte: Bool { if case .matte = material { true } else { false } }
  @inline(__always) private var isMetal: Bool { if case .metal = material { true } else { false } }

  /// Adds a share of the lit surface to eight pixels.
  /// `brightness` is that of a matte surface in the same place, so shadows fall on every material.
  @inline(__always)
  func add(
    _ share: Lanes, at place: Place, normal: Directions, brightness: Lanes, to pixels: UnsafeMutablePointer<Colors>
  ) {
    let fill = face.colors(at: place)
    var lit = Colors { $0 == 3 ? fill.alpha : (fill[$0] * brightness).atMost(fill.alpha) }
    if !isMatte {
      let light = radiance(at: place, normal: normal, brightness: brightness)
      // Light that metal has reflected more than once is tinted more than once, so its shadows are richer than its fill.
      let richness = isMetal ? (1 - light.tint).saturated * 0.9 : .zero
      let brightest = 1 / fill.red.atLeast(fill.green).atLeast(fill.blue).atLeast(1e-6)
      lit = Colors { channel in
        let color = fill[channel] * light.tint * Lanes(1).mixed(with: fill[channel] * brightest, by: richness)
        return channel == 3 ? fill.alpha : color.atMost(fill.alpha).mixed(with: fill.alpha, by: light.glint)
      }
    }
    pixels.pointee = Colors { multiplyAdd(lit[$0], share, pixels.pointee[$0]) }
  }

  @inline(__always)
  private func radiance(at place: Place, normal: Directions, brightness: Lanes) -> Radiance {
    let toEye = Directions(
      x: multiplyAdd(Lanes(eye.center.x) - place.u, Lanes(eye.parallax.x), Lanes(eye.direction.x)),
      y: multiplyAdd(Lanes(eye.center.y) - place.v, Lanes(eye.parallax.y), Lanes(eye.direction.y)),
      z: Lanes(eye.direction.z)
    ).normalized
    let facing = normal.dot(toEye).saturated
    let twice = facing + facing
    let mirrored = Directions(
      x: twice * normal.x - toEye.x, y: twice * normal.y - toEye.y, z: twice * normal.z - toEye.z)
    // Only curved parts catch the key light whole. On a flat face it would white everything out at once.
    let key = mirrored.dot(sun.direction).smoothstep(0.74, 1) * (1 - normal.z).smoothstep(0, 0.03)
    let lit = brightness.smoothstep(0.6, 1)
    // From −1 away from the light to 1 towards it.
    let bearing = multiplyAdd(mirrored.x, Lanes(sun.bearing.x), mirrored.y * sun.bearing.y)

    guard isMetal else {
      let grazing = (1 - facing) * (1 - facing)
      let fresnel = grazing * multiplyAdd(bearing, Lanes(0.2), Lanes(0.3))
      let sheen = bearing.smoothstep(0, 0.7) * 0.14
      return Radiance(tint: brightness, glint: (multiplyAdd(key * key, Lanes(0.85), sheen) * lit + fresnel).saturated)
    }
    let band = bearing.smoothstep(-0.42, 0.16) * multiplyAdd(bearing.smoothstep(0.12, 0.55), Lanes(-0.42), Lanes(1))
    let dark = bearing.smoothstep(-0.35, -0.65) * 0.26
    let rim = bearing.smoothstep(-0.72, -0.98)
    let studio = 0.56 + 0.72 * band - dark + 0.75 * rim + 0.55 * key
    // What faces the page mirrors something dark.
    let shade = multiplyAdd(mirrored.z.smoothstep(-0.7, 0), Lanes(0.4), Lanes(0.6))
    let tint = studio * shade * multiplyAdd(brightness.atMost(1), Lanes(0.45), Lanes(0.55))
    return Radiance(tint: tint, glint: ((tint - 1).atLeast(0) * 1.2 + key * key * 0.3 * lit).saturated)
  }
}
