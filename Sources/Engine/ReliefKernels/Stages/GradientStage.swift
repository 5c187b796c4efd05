import ReliefKernelTypes

extension Survey {
  @inline(__always)
  mutating func examine(_ gradient: UnsafePointer<GradientFill>, over footprints: Footprints) {
    let extent = gradient.pointee.extent(over: footprints)
    beforeRamp = ~extent.most.positiveLanes & footprints.trusted
    pastRamp = ~(1 - extent.least).positiveLanes & footprints.trusted
    setApart(beforeRamp)
    setApart(pastRamp)
    gradientRoughness = extent.roughness
    roughness += extent.roughness.keeping(~(beforeRamp | pastRamp))
  }
}

extension TileContext {
  @inline(__always) var gradientRoughness: Float { survey.pointee.gradientRoughness[lane] }

  /// The colour at one end, if the whole span lies beyond it.
  @inline(__always)
  func flatColor(of gradient: UnsafePointer<GradientFill>) -> SIMD4<Float>? {
    if isAmong(survey.pointee.pastRamp) { return gradient.pointee.last }
    guard isAmong(survey.pointee.beforeRamp) else { return nil }
    let first = gradient.pointee.first
    return SIMD4(min(first.x, first.w), min(first.y, first.w), min(first.z, first.w), first.w)
  }
}

extension GradientFill {
  @inline(__always)
  func sample(at samples: Samples, roughness: Float, into pixels: UnsafeMutablePointer<Colors>) {
    // Where a steep gradient bends, the middle of a pixel is not its mean.
    samples.average(span: max(2 / roughness.squareRoot(), 0.3), into: pixels, colors)
  }

  @inline(__always)
  func colors(at place: Place) -> Colors {
    let share = share(at: place).saturated
    guard let entries = table.baseAddress else {
      return Colors { multiplyAdd(Lanes(last[$0] - first[$0]), share, Lanes(first[$0])).atMost(last.w) }
    }
    let indices = (share * Lanes(Float(table.count &- 1))).nearest.words
    let (low, high) = Words.pairs(gathering: entries, at: indices)
    return Colors { ($0 < 2 ? low : high).field(at: $0 & 1 == 0 ? 0 : 16, mask: 0xFFFF) * Lanes(1 / 65535) }
  }
}
