import ReliefKernelTypes

extension GradientFill {
  @inline(__always)
  func sample(at samples: Samples, over footprint: Footprint, into pixels: UnsafeMutablePointer<Colors>) {
    // Where a steep gradient bends, the middle of a pixel is not its mean.
    let span = max(2 / roughness(over: footprint).squareRoot(), 0.3)
    samples.average(span: span, into: pixels, colors)
  }

  @inline(__always)
  func colors(at place: Place) -> Colors {
    let share = share(at: place).saturated
    guard let entries = UnsafeRawPointer(table.baseAddress) else {
      return Colors { multiplyAdd(Lanes(last[$0] - first[$0]), share, Lanes(first[$0])).atMost(last.w) }
    }
    let offsets = (share * Lanes(Float(table.count &- 1))).nearest.words &<< 3
    let (low, high) = Words.pairs(gathering: entries, at: offsets)
    return Colors { ($0 < 2 ? low : high).field(at: $0 & 1 == 0 ? 0 : 16, mask: 0xFFFF) * Lanes(1 / 65535) }
  }

  /// The colour at one end, if the whole footprint lies beyond it.
  @inline(__always)
  func flatColor(over footprint: Footprint) -> SIMD4<Float>? {
    guard footprint.isBounded else { return nil }
    let shares = shares(over: footprint)
    return shares.least >= 1 ? last : shares.most <= 0 ? lesser(first, SIMD4(repeating: first.w)) : nil
  }
}
