/// Hands out memory for one frame, aligned to cache lines, which a vector would otherwise often straddle.
struct Arena {
  /// Each block starts with a pointer to the one before it.
  private var newest: UnsafeMutableRawPointer?

  mutating func take<Element>(_ count: Int) -> UnsafeMutablePointer<Element> {
    let block = UnsafeMutableRawPointer.allocate(byteCount: 64 + count * MemoryLayout<Element>.stride, alignment: 64)
    block.storeBytes(of: newest, as: UnsafeMutableRawPointer?.self)
    newest = block
    return (block + 64).bindMemory(to: Element.self, capacity: count)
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

/// Room for working out one pass over one tile.
struct Scratch {
  let runs: UnsafeMutablePointer<Samples.Run>
  let terms: UnsafeMutablePointer<ShadowStage.Term>
  /// How much of each pixel the pass shows in.
  let coverage: UnsafeMutablePointer<Lanes>
  /// The pass's own colours, before they are laid on the tile.
  let source: UnsafeMutablePointer<Colors>
  /// What is to be combined with those first: the fill of ink, or the shadows on it.
  let overlay: UnsafeMutablePointer<Colors>
  /// For solids: the clearances at each waypoint, what the bevel and the wall stop, and what the two planes show in.
  let clearances: UnsafeMutablePointer<Lanes>
  let hits: UnsafeMutablePointer<SideShader.Hit>
  let pendingHits: UnsafeMutablePointer<RunSet>
  let topShares: UnsafeMutablePointer<Lanes>
  let floorShares: UnsafeMutablePointer<Lanes>

  init(shadows: Int, in arena: inout Arena) {
    runs = arena.take(Tile.vectors)
    terms = arena.take(shadows)
    coverage = arena.take(Tile.capacity)
    source = arena.take(Tile.capacity)
    overlay = arena.take(Tile.capacity)
    clearances = arena.take(RayCaster.mostWaypoints * Tile.vectors)
    hits = arena.takeZeroed(2 * Tile.vectors)
    pendingHits = arena.takeZeroed(2)
    topShares = arena.take(Tile.vectors)
    floorShares = arena.take(Tile.vectors)
  }
}
