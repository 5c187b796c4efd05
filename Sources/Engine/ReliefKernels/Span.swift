import ReliefKernelTypes

/// Tiles that are painted as one: a lone tile, or several in a row over which the same passes are all smooth.
struct Span {
  var column: Int
  var row: Int
  var count: Int = 1
  /// The one that every pass uses, if there are several tiles.
  var lattice: Lattice = .coarsest
  var takesShortcuts: Bool

  /// Its first tile's place in the strip.
  @inline(__always) var lane: Int { column & (stripLength &- 1) }
}
