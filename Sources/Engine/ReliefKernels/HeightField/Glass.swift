import ReliefKernelTypes

extension Behind {
  /// What shows in glass: the picture behind it, bent and tinted, under its highlights and its rim.
  /// - Parameters:
  ///   - pixel: In the picture.
  ///   - tint: The glass's fill.
  ///   - height: Of its surface.
  ///   - normal: In the viewer's frame.
  ///   - coat: The light that it mirrors.
  @inline(never)
  func seen(from pixel: Place, through tint: Colors, height: Lanes, facing normal: Directions, coat: Lanes) -> Colors {
    // Snell's law, for a ray straight from the viewer.
    let (ratio, cosine) = (1 / Lighting.glassIndex, normal.z.saturated)
    let slant = 1 - cosine * cosine
    let pull = (1 - slant * (ratio * ratio)).root - cosine * ratio
    let reach = (height + gap).atLeast(0) * scale * pull / multiplyAdd(pull, cosine, Lanes(ratio))
    @inline(__always) func texels(_ channel: Int) -> Colors {
      let way = reach * (1 + Lighting.dispersion * Float(channel &- 1))
      let place = Place(u: pixel.u - normal.x * way, v: pixel.v - normal.y * way)
      return Texels(of: picture, at: place).colors(of: picture.texels)
    }
    let middle = texels(1)
    let seen = Colors { $0 == 0 ? texels(0).red : $0 == 2 ? texels(2).blue : middle[$0] }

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
