import ReliefGraphics

extension Stencil {
  /// Where shapes abut, each is antialiased alone, and together they leave up to a third of a pixel uncovered.
  var withoutSeams: Stencil {
    let closed = coverage.combined(with: coverage.lowest(within: 1), coverage.highest(within: 1)) { value, low, high in
      low >= 172 && high == 255 ? 255 : value
    }
    return withCoverage(closed)
  }

  /// The same colours under a slightly different outline.
  func withCoverage(_ changed: Mask) -> Stencil {
    let refitted = ink?.combined(with: coverage, changed) { pixel, old, new -> UInt32 in
      guard old != new else { return pixel }
      guard new > old else { return pixel.faded(to: UInt8(truncatingIfNeeded: 255 * UInt32(new) / UInt32(old))) }
      return UInt32(channels: pixel.channels &* Int32(new) / Int32(max(old, 1)))
    }
    return Stencil(coverage: changed, ink: refitted)
  }
}
