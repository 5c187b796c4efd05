import ReliefKernelTypes

extension Behind {
  /// Mixes in what shows in glass: this picture, bent and tinted, under the highlights and the rim. The spots' normals
  /// must be in the viewer's frame.
  @inline(never)
  func show(in runs: RunSet, of rays: UnsafePointer<Ray>, on pixels: UnsafeMutablePointer<Colors>, scratch: Scratch) {
    let spots = scratch.field.spots
    for run in runs {
      // Snell's law, for a ray straight from the viewer.
      let (ratio, normal) = (1 / Lighting.glassIndex, spots[run].normal)
      let cosine = normal.z.saturated
      let pull = (1 - (1 - cosine * cosine) * (ratio * ratio)).root - cosine * ratio
      let reach = (rays[run].level + gap).atLeast(0) * scale * pull / multiplyAdd(pull, cosine, Lanes(ratio))
      spots[run].place = Place(u: normal.x * reach, v: normal.y * reach)
    }
    @inline(__always) func look(for channel: Int, _ take: (_ run: Int, Colors) -> Void) {
      let spread = 1 + Lighting.dispersion * Float(channel &- 1)
      @inline(__always) func place(_ run: Int) -> Place {
        rays[run].pixel - Place(u: spots[run].place.u * spread, v: spots[run].place.v * spread)
      }
      picture.lookUp(runs, scratch: scratch, at: place) { take($0, $1.colors(of: picture.texels)) }
    }
    look(for: 1) { spots[$0].seen = $1 }
    look(for: 0) { spots[$0].seen.red = $1.red }
    look(for: 2) { spots[$0].seen.blue = $1.blue }
    for run in runs {
      let glass = Self.glass(at: spots + run)
      pixels[run] = Colors { pixels[run][$0].mixed(with: glass[$0], by: spots[run].clarity) }
    }
  }

  @inline(__always)
  private static func glass(at spot: UnsafePointer<Spot>) -> Colors {
    let (seen, tint, normal, coat) = (
      spot.pointee.seen, spot.pointee.fill, spot.pointee.normal, spot.pointee.mirrored.alpha
    )
    let slant = 1 - normal.z.saturated * normal.z.saturated
    // The rim is brightest towards the light, and opposite it, where the light comes out again. Between, it is dark.
    let towards = multiplyAdd(normal.x, Lanes(Lighting.usualX), normal.y * Lighting.usualY)
    let edge = slant * slant
    let lit = towards * towards * multiplyAdd(towards, Lanes(0.5), Lanes(1.1))
    let white = (multiplyAdd(slant, lit * 0.5, multiplyAdd(edge, lit * 0.6, coat.root)) + Lighting.haze).atMost(1)
    let dark = edge * (0.4 - lit).atLeast(0)
    let pigment = (tint.alpha - tint.red.atMost(tint.green).atMost(tint.blue)) * Lighting.pigment
    return Colors { channel in
      let tinted = (seen[channel] * tint.alpha.mixed(with: tint[channel], by: Lanes(0.5)))
        .mixed(with: tint[channel], by: pigment)
      return tinted.mixed(with: channel == 3 ? tint.alpha : .zero, by: dark).mixed(with: tint.alpha, by: white)
    }
  }
}

/// A thin film's colours go round the spectrum as it leans.
@inline(__always)
func rainbow(on fill: Colors, lean: Place, share: Lanes) -> Colors {
  let hue = multiplyAdd(lean.v, Lanes(0.7), lean.u) * Lighting.rainbows
  return Colors { channel in
    guard channel < 3 else { return fill.alpha }
    let turns = hue + Float(channel) / 3
    let dip = (turns - turns.nearest.lanes).magnitude.smoothstep(0.12, 0.5)
    return fill[channel] * (1 - dip * share * Lighting.rainbowDepth)
  }
}
