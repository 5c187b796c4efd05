import ReliefKernelTypes

/// Works out a fill and the shadows on it over one tile, before they are cut to an outline. What does not vary within
/// the tile is not looked up at all.
struct Shader {
  private let context: TileContext
  private let scratch: Scratch
  private let shadows: ShadowStage
  private var fill: Fill
  /// The sum over all that varies.
  private var roughness: Float

  @inline(__always)
  init(_ fill: Fill, shadows: UnsafeBufferPointer<BlurredShadow>, over context: TileContext, scratch: Scratch) {
    self.context = context
    self.scratch = scratch
    self.shadows = ShadowStage(shadows, over: context, scratch: scratch)
    self.fill = fill
    roughness = self.shadows.roughness
    if case .gradient(let gradient) = fill {
      if context.takesShortcuts, let color = gradient.pointee.flatColor(over: context.footprint) {
        self.fill = .color(color)
      } else {
        roughness += gradient.pointee.roughness(over: context.footprint)
      }
    }
    if !context.takesShortcuts && roughness > 0 { roughness = .infinity }
  }

  /// Replaces the contents of `tile`.
  @inline(__always)
  func shade(_ tile: inout Tile) {
    if case .color(let color) = fill, roughness == 0 { return tile.fill(with: shadows.flatColor(over: color)) }
    shade(&tile, roughness: roughness, inkedBy: nil)
  }

  /// Likewise, with the fill multiplied by a face's ink. The face's coverage must have been sampled.
  @inline(__always)
  func shade(_ tile: inout Tile, inkedBy face: UnsafePointer<Face>) {
    shade(&tile, roughness: .infinity, inkedBy: face)
  }

  @inline(never)
  private func shade(_ tile: inout Tile, roughness: Float, inkedBy face: UnsafePointer<Face>?) {
    let lattice = Lattice(over: context, roughness: roughness, scratch: scratch)
    let samples = lattice.samples
    let pixels = tile.pixels
    tile.flat = nil
    switch fill {
    case .color(let color):
      for index in 0..<samples.count { pixels[samples.runs[index].slot] = Colors(color) }
      tile.hasRamp = shadows.count > 0
    case .gradient(let gradient):
      gradient.pointee.sample(at: samples, over: context.footprint, into: pixels)
      tile.hasRamp = true
    }
    face?.pointee.applyInk(to: pixels, at: samples, scratch: scratch)
    // Ink comes already cut to the outline, so the shadows on it are cut to match.
    shadows.evaluate(at: samples, over: pixels, cutBy: face == nil ? nil : scratch.coverage)
    lattice.expand(pixels)
  }
}
