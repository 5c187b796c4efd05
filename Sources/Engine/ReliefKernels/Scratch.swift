import ReliefKernelTypes

/// Hands out memory for one frame, aligned to cache lines, which a vector would otherwise often straddle.
struct Arena {
  /// Each block starts with a pointer to the one before it.
  private var newest: UnsafeMutableRawPointer?

  mutating func take<Element>(_ count: Int) -> UnsafeMutablePointer<Element> {
    let block = UnsafeMutableRawPointer.allocate(byteCount: 64 + count * MemoryLayout<Element>.stride, alignment: 16)
    block.storeBytes(of: newest, as: UnsafeMutableRawPointer?.self)
    newest = block
    return (block + (64 - Int(bitPattern: block) & 63)).bindMemory(to: Element.self, capacity: count)
  }

  mutating func takeZeroed<Element>(_ count: Int) -> UnsafeMutablePointer<Element> {
    let start: UnsafeMutablePointer<Element> = take(count)
    UnsafeMutableRawPointer(start).initializeMemory(
      as: UInt8.self, repeating: 0, count: count * MemoryLayout<Element>.stride)
    return start
  }

  mutating func release() {
    while let block = newest {
      newest = block.load(as: UnsafeMutableRawPointer?.self)
      block.deallocate()
    }
  }
}

/// Room for working out one pass over one span. It is only a pointer, since it is handed on so often.
struct Scratch {
  /// What only solids need.
  struct SolidParts {
    /// Those of each waypoint in turn.
    let clearances: UnsafeMutablePointer<Lanes>
    /// What the bevel stops, and then the wall.
    let hits: UnsafeMutablePointer<SideShader.Hit>
    let pendingHits: UnsafeMutablePointer<RunSet>
    /// How much of each pixel the two planes show in.
    let topShares: UnsafeMutablePointer<Lanes>
    let floorShares: UnsafeMutablePointer<Lanes>
    /// How much darker than its fill the floor is.
    let floorShade: UnsafeMutablePointer<Lanes>
  }

  /// What only height fields need.
  struct FieldParts {
    let rays: UnsafeMutablePointer<Ray>
    let spots: UnsafeMutablePointer<Spot>
    /// For each pixel of a tile, and those all round it.
    let levels: UnsafeMutablePointer<Float>
    /// Pixels of a tile, counted row by row.
    let brinks: UnsafeMutablePointer<Int>
  }

  private struct Parts {
    let runs: UnsafeMutablePointer<Samples.Run>
    let positions: UnsafeMutablePointer<Texels.Position>
    let terms: UnsafeMutablePointer<ShadowStage.Term>
    let coverage: UnsafeMutablePointer<Lanes>
    let levels: UnsafeMutablePointer<Lanes>
    let source: UnsafeMutablePointer<Colors>
    let overlay: UnsafeMutablePointer<Colors>
    let solid: SolidParts
    let field: FieldParts
  }

  private let parts: UnsafeMutablePointer<Parts>

  init(shadows: Int, in arena: inout Arena) {
    let solid = SolidParts(
      clearances: arena.take(RayCaster.mostWaypoints * Tile.vectors), hits: arena.takeZeroed(2 * Tile.vectors),
      pendingHits: arena.takeZeroed(2), topShares: arena.take(Tile.vectors), floorShares: arena.take(Tile.vectors),
      floorShade: arena.take(Tile.vectors))
    let field = FieldParts(
      rays: arena.take(Tile.vectors), spots: arena.takeZeroed(Tile.vectors),
      levels: arena.take((tileSide + 2) * (tileSide + 2)), brinks: arena.take(tileSide * tileSide))
    parts = arena.take(1)
    parts.pointee = Parts(
      runs: arena.take(Tile.capacity), positions: arena.take(Tile.capacity), terms: arena.take(shadows),
      coverage: arena.take(Tile.capacity),
      levels: arena.takeZeroed(Tile.capacity), source: arena.take(Tile.capacity), overlay: arena.take(Tile.capacity),
      solid: solid, field: field)
  }

  @inline(__always) var runs: UnsafeMutablePointer<Samples.Run> { parts.pointee.runs }
  @inline(__always) var positions: UnsafeMutablePointer<Texels.Position> { parts.pointee.positions }
  @inline(__always) var terms: UnsafeMutablePointer<ShadowStage.Term> { parts.pointee.terms }
  /// How much of each pixel the pass shows in.
  @inline(__always) var coverage: UnsafeMutablePointer<Lanes> { parts.pointee.coverage }
  /// Those of the shadow at hand.
  @inline(__always) var levels: UnsafeMutablePointer<Lanes> { parts.pointee.levels }
  /// The pass's own colours, before they are laid on the tile.
  @inline(__always) var source: UnsafeMutablePointer<Colors> { parts.pointee.source }
  /// What is to be combined with those first: the fill of ink, or the shadows on it.
  @inline(__always) var overlay: UnsafeMutablePointer<Colors> { parts.pointee.overlay }
  @inline(__always) var solid: SolidParts { parts.pointee.solid }
  @inline(__always) var field: FieldParts { parts.pointee.field }
}
