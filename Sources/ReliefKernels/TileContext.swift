import ReliefKernelTypes

/// One pass over one tile: what every stage starts from.
struct TileContext {
  let pass: UnsafePointer<Pass>
  let footprint: Footprint
  /// The tile's top left corner in the picture.
  let x: Float
  let y: Float
  let takesShortcuts: Bool

  @inline(__always)
  func cover(of texture: Texture) -> Cover {
    takesShortcuts ? footprint.cover(of: texture) : .some
  }

  @inline(__always)
  func lattice(roughness: Float) -> Lattice {
    takesShortcuts ? Lattice(roughness: roughness, over: self) : .everyPixel
  }
}
