import ReliefKernelTypes

// What a finish and a substance look like is in their tables. `lit` in Assets/web/solid.glsl reads them the same way.
extension LitSolid {
  /// Whether it shows only its fill, times its brightness.
  @inline(__always) var isPlain: Bool { reflection == nil && grain == nil && hiders.isEmpty }

  /// Adds a share of the lit solid to eight pixels.
  /// `brightness` is that of matte paint in the same place, so shadows fall on every finish.
  @inline(__always)
  func add(
    _ share: Lanes, at place: Place, depth: Lanes, normal: Directions, brightness: Lanes,
    to pixels: UnsafeMutablePointer<Colors>
  ) {
    var fill = shape.colors(at: place)
    if let grain {
      let tone = grain.pointee.tone(at: place, depth: depth, sun: sun)
      fill = Colors { $0 == 3 ? fill.alpha : fill[$0] * tone }
    }
    let lit =
      if let reflection { reflection.pointee.light(fill, at: place, normal: normal, brightness: brightness) } else {
        Colors { $0 == 3 ? fill.alpha : fill[$0] * brightness }
      }
    let share = hiders.isEmpty ? share : share * hiders.shareInView(at: place, depth: depth, drift: drift)
    pixels.pointee = Colors { multiplyAdd(lit[$0].atMost(fill.alpha), share, pixels.pointee[$0]) }
  }
}

extension Reflection {
  /// Adds up the matte light, what metal mirrors and what its coat does. A colour's square is taken as its light.
  @inline(__always)
  fileprivate func light(_ fill: Colors, at place: Place, normal: Directions, brightness: Lanes) -> Colors {
    let domed = Directions(
      x: multiplyAdd(place.u - center.x, Lanes(doming.x), normal.x),
      y: multiplyAdd(place.v - center.y, Lanes(doming.y), normal.y), z: normal.z)
    let texels = Texels(of: table, at: Place(u: domed.dot(across), v: domed.dot(down)))
    let open = brightness.atMost(1) * (Lighting.brightest * Lighting.brightest)
    @inline(__always) func entry() -> Colors {
      let roots = texels.colors(of: table.texels)
      return Colors { roots[$0] * roots[$0] * open }
    }
    let matte = brightness * brightness * diffuse
    // Paint has only the coat, and needs a quarter of the table.
    guard diffuse < 1 else {
      let coat = entry().alpha * fill.alpha * fill.alpha
      return Colors { $0 == 3 ? fill.alpha : multiplyAdd(fill[$0] * fill[$0], matte, coat).root }
    }
    let mirrored = entry()
    let coat = mirrored.alpha * fill.alpha * fill.alpha
    // Dim reflections in metal have bounced twice, and are richer in colour.
    let (peak, direct) = (fill.red.atLeast(fill.green).atLeast(fill.blue), mirrored.green.atMost(1))
    let twice = (1 - direct) / (peak * peak).atLeast(1e-6)
    return Colors { channel in
      guard channel < 3 else { return fill.alpha }
      let color = fill[channel] * fill[channel]
      return multiplyAdd(color, multiplyAdd(mirrored[channel], multiplyAdd(color, twice, direct), matte), coat).root
    }
  }
}

extension Grain {
  /// What the fill is multiplied by. The table has a tint, and a slope across and down, each counted from its middle.
  @inline(__always)
  fileprivate func tone(at place: Place, depth: Lanes, sun: Sun) -> Lanes {
    @inline(__always) func wrapped(_ position: Lanes, _ offset: Float) -> Lanes {
      let repeats = multiplyAdd(multiplyAdd(depth, Lanes(Lighting.grainSlant), position), Lanes(scale), Lanes(offset))
      return repeats - repeats.nearest.lanes
    }
    let entry = Texels(of: table, at: Place(u: wrapped(place.u, offset.x), v: wrapped(place.v, offset.y)))
      .colors(of: table.texels)
    return (entry.red + 0.5 + (entry.green - 0.5) * sun.direction.x + (entry.blue - 0.5) * sun.direction.y).atLeast(0)
  }
}
