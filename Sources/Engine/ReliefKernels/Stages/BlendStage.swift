import ReliefKernelTypes

extension Tile {
  /// Combines a finished group with this tile, which lies behind it.
  @inline(never)
  mutating func combine(with source: Tile, by blend: Blend) {
    if case .destinationIn = blend {
      // Most of a mask is empty or full.
      if source.flat?.w == 1 { return }
      if source.flat?.w == 0 { return fill(with: .zero) }
    } else if source.flat == .zero {
      return
    }
    switch blend {
    case .destinationIn: combine(with: source) { top, back in back.faded(by: top.alpha) }
    case .destinationOut: combine(with: source) { top, back in back.faded(by: Lanes(1) - top.alpha) }
    case .sourceAtop:
      combine(with: source) { top, back in Colors { top[$0] * back.alpha + back[$0] * (Lanes(1) - top.alpha) } }
    case .multiply: mix(with: source) { top, back, channel in top[channel] * back[channel] }
    case .screen: combine(with: source) { top, back in Colors { top[$0] + back[$0] - top[$0] * back[$0] } }
    case .overlay:
      if flat == nil { refine(to: .everyPixel) }
      mix(with: source) { top, back, channel in
        let screened = top.alpha * back.alpha - 2 * (top.alpha - top[channel]) * (back.alpha - back[channel])
        return screened.replacing(with: 2 * top[channel] * back[channel], where: 2 * back[channel] .<= back.alpha)
      }
    }
  }

  /// Where only one of the two is there, it shows as it is. `overlap` gives the rest.
  @inline(__always)
  private mutating func mix(with source: Tile, overlap: (_ top: Colors, _ back: Colors, _ channel: Int) -> Lanes) {
    combine(with: source) { top, back in
      Colors { top[$0] * (Lanes(1) - back.alpha) + back[$0] * (Lanes(1) - top.alpha) + overlap(top, back, $0) }
    }
  }

  @inline(__always)
  private mutating func combine(with source: Tile, _ result: (_ top: Colors, _ back: Colors) -> Colors) {
    hasRamp = hasRamp || source.hasRamp
    if let top = source.flat, let back = flat {
      let color = result(Colors(top), Colors(back))
      flat = SIMD4(color.red[0], color.green[0], color.blue[0], color.alpha[0])
      return
    }
    let lattice = lattice.merged(with: source.lattice)
    var source = source
    source.refine(to: lattice)
    refine(to: lattice)
    lattice.forEachSlot { pixels[$0] = result(source.pixels[$0], pixels[$0]) }
  }
}
