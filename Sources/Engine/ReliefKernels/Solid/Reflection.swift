import ReliefKernelTypes

// What a finish mirrors is in its table. Light is added up in linear values, with a colour's square taken as its light.
extension Reflection {
  /// A normal in the viewer's frame.
  @inline(__always)
  func facing(_ normal: Directions) -> Directions {
    Directions(x: normal.dot(turn.x), y: normal.dot(turn.y), z: normal.dot(turn.z))
  }

  /// Where a normal lies in a table.
  @inline(__always)
  func lean(of normal: Directions, at place: Place) -> Place {
    let domed = Directions(
      x: multiplyAdd(place.u - center.x, Lanes(doming.x), normal.x),
      y: multiplyAdd(place.v - center.y, Lanes(doming.y), normal.y), z: normal.z)
    return Place(u: domed.dot(across), v: domed.dot(down))
  }

  /// - Parameters:
  ///   - normal: In the solid's own space.
  ///   - place: Likewise.
  ///   - tables: Which to read, of those that follow one another in memory.
  @inline(__always)
  func position(of normal: Directions, at place: Place, in tables: Words) -> Texels.Position {
    Texels(of: table, at: lean(of: normal, at: place)).position.moved(by: tables &* (table.width &* table.height))
  }

  /// The light that a mirror sends to the eye, and as alpha that which a clear coat does.
  @inline(__always)
  func light(at position: Texels.Position, share: Lanes, towardsNext: Lanes? = nil) -> Colors {
    var roots = Texels(of: table, at: position).colors(of: table.texels)
    if let towardsNext, towardsNext.hasPositive {
      let next = Texels(of: table, at: position).colors(of: table.texels + 4 &* Int(table.width &* table.height))
      roots = Colors { roots[$0].mixed(with: next[$0], by: towardsNext) }
    }
    let gain = share * (Lighting.brightest * Lighting.brightest)
    return Colors { roots[$0] * roots[$0] * gain }
  }
}

extension Colors {
  /// This reflection on matte paint.
  @inline(__always)
  func coating(_ paint: Colors) -> Colors {
    let coat = alpha * paint.alpha * paint.alpha
    return Colors { $0 == 3 ? paint.alpha : multiplyAdd(paint[$0], paint[$0], coat).root.atMost(paint.alpha) }
  }

  /// This reflection in metal of some colour, and for the rest on matte paint.
  @inline(__always)
  func on(metal fill: Colors, share: Lanes, over paint: Colors) -> Colors {
    // Dim reflections have bounced twice, and are richer in colour. Light too bright for the fill spills into white.
    let (peak, direct) = (fill.red.atLeast(fill.green).atLeast(fill.blue), green.atMost(1))
    let twice = (1 - direct) * Lighting.richness
    let (plain, rich) = ((1 - twice) * share, twice * share / (peak * peak).atLeast(1e-6))
    let white = alpha.mixed(with: (green - direct) * Lighting.spill, by: share) * fill.alpha * fill.alpha
    return Colors { channel in
      guard channel < 3 else { return fill.alpha }
      let (color, matte) = (fill[channel] * fill[channel], paint[channel] * paint[channel])
      let metal = color * self[channel] * multiplyAdd(color, rich, plain)
      return (multiplyAdd(matte, 1 - share, white) + metal).root.atMost(fill.alpha)
    }
  }
}
