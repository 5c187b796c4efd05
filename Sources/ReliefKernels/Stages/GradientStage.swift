import ReliefKernelTypes

extension GradientFill {
  @inline(__always)
  func sample(at samples: Samples, into pixels: UnsafeMutablePointer<Colors>) {
    // Where a steep gradient bends, the middle of a pixel is not its mean.
    let span = max(2 / roughness.squareRoot(), 0.3)
    @inline(__always) func each(_ colors: (Lanes) -> Colors) {
      samples.average(span: span, into: pixels) { place in
        colors(
          multiplyAdd(place.u, Lanes(axis.x), multiplyAdd(place.v, Lanes(axis.y), Lanes(axis.z))).atLeast(0).atMost(1))
      }
    }
    guard let entries = UnsafeRawPointer(table.baseAddress) else {
      let (start, step) = (Colors(first), Colors(last - first))
      return each { share in Colors { multiplyAdd(step[$0], share, start[$0]).atMost(last.w) } }
    }
    each { share in
      let offsets = (share * Lanes(Float(table.count &- 1))).nearest.words &<< 3
      let (low, high) = (Words(gathering: entries, at: offsets), Words(gathering: entries + 4, at: offsets))
      return Colors { ($0 < 2 ? low : high).field(at: $0 & 1 == 0 ? 0 : 16, mask: 0xFFFF) * Lanes(1 / 65535) }
    }
  }

  /// The colour at one end, if the whole footprint lies beyond it.
  @inline(__always)
  func flatColor(over footprint: Footprint) -> SIMD4<Float>? {
    guard footprint.isBounded else { return nil }
    let shares = footprint.u * axis.x + (footprint.v * axis.y + axis.z)
    return shares.lowest >= 1 ? last : shares.highest <= 0 ? lesser(first, SIMD4(repeating: first.w)) : nil
  }
}
