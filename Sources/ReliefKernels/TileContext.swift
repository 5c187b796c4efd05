import ReliefKernelTypes

/// One pass over one tile: what every stage starts from. It is only a pointer, since it is handed on so often.
struct TileContext {
  struct Facts {
    let pass: UnsafePointer<Pass>
    let footprint: Footprint
    /// The tile's top left corner in the picture.
    let x: Float
    let y: Float
    /// Of the pass's outline.
    let cover: Cover
    let takesShortcuts: Bool
  }

  let facts: UnsafePointer<Facts>

  @inline(__always) var pass: UnsafePointer<Pass> { facts.pointee.pass }
  @inline(__always) var footprint: Footprint { facts.pointee.footprint }
  @inline(__always) var x: Float { facts.pointee.x }
  @inline(__always) var y: Float { facts.pointee.y }
  @inline(__always) var takesShortcuts: Bool { facts.pointee.takesShortcuts }

  @inline(__always)
  func cover(of texture: Texture) -> Cover {
    takesShortcuts ? footprint.cover(of: texture) : .some
  }

  @inline(__always)
  func lattice(roughness: Float) -> Lattice {
    takesShortcuts ? Lattice(roughness: roughness, over: self) : .everyPixel
  }
}
