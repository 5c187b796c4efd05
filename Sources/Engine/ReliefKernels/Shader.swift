import ReliefKernelTypes

extension TileContext {
  /// Replaces the contents of `tile` by a fill and the shadows on it, not yet cut to an outline. What does not vary
  /// within the tile is not looked up at all, and runs that are not `shown` may be left wrong.
  @inline(__always)
  func shade(_ tile: inout Tile, fill: Fill, shadows: ShadowStage, shown: RunSet = .all, scratch: Scratch) {
    switch fill {
    case .color(let color): tile.fill(with: color)
    case .gradient(let gradient):
      guard let color = flatColor(of: gradient) else {
        return shade(&tile, gradient: gradient, shadows: shadows, shown: shown, scratch: scratch)
      }
      tile.fill(with: color)
    }
    shadows.lay(on: &tile, over: self, shown: shown, scratch: scratch)
  }

  /// The gradient and the smooth shadows share a lattice.
  @inline(never)
  private func shade(
    _ tile: inout Tile, gradient: UnsafePointer<GradientFill>, shadows: ShadowStage, shown: RunSet, scratch: Scratch
  ) {
    let lattice = lattice(roughness: gradientRoughness + shadows.smoothRoughness)
    let samples = lattice.samples(over: self, scratch: scratch)
    gradient.pointee.sample(at: samples, roughness: gradientRoughness, into: tile.pixels)
    tile.replace(on: lattice, hasRamp: true)
    shadows.lay(on: &tile, at: samples, over: self, shown: shown, scratch: scratch)
  }
}
