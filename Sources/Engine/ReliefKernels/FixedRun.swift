/// Eight opaque pixels, whose levels have eight bits of fraction. Two vectors hold them, where floats take four.
/// Neighbours on a lattice differ by far less than 128 levels, so their differences fit too.
struct FixedRun {
  let redBlue: Halves
  let alphaGreen: Halves

  /// A share of the way to `other`, in 32,768ths.
  @inline(__always)
  func mixed(with other: FixedRun, by shares: Halves) -> FixedRun {
    advanced(by: step(to: other, shares: shares))
  }

  @inline(__always)
  func step(to other: FixedRun, shares: Halves) -> FixedRun {
    FixedRun(
      redBlue: (other.redBlue &- redBlue).scaled(by: shares),
      alphaGreen: (other.alphaGreen &- alphaGreen).scaled(by: shares))
  }

  @inline(__always)
  func advanced(by step: FixedRun) -> FixedRun {
    FixedRun(redBlue: redBlue &+ step.redBlue, alphaGreen: alphaGreen &+ step.alphaGreen)
  }

  /// 0xAARRGGBB.
  @inline(__always)
  func packed(dither: Halves) -> Words {
    (redBlue &+ dither).interleavingHighBytes(with: alphaGreen &+ dither)
  }
}

extension FixedRun {
  @inline(__always)
  init(_ colors: Colors) {
    @inline(__always) func fixed(_ value: Lanes) -> Words { multiplyAdd(value, Lanes(255 * 256), Lanes(0x1.8p23)).bits }
    redBlue = Halves(fixed(colors.red) &<< 16 | fixed(colors.blue) & 0xFFFF)
    alphaGreen = Halves(fixed(colors.green) & 0xFFFF | Int32(bitPattern: 0xFF00_0000))
  }
}
