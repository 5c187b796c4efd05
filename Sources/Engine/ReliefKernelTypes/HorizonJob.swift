/// Finds, for each cell of a grid of heights, what most nearly hides the sun. Every cell looks the same way, so its
/// neighbours' lookups lie side by side in memory.
package struct HorizonJob {
  /// A place on the way to the sun. Farther ones read heights that are more blurred, which softens a shadow's sides.
  package struct Probe {
    package let heights: UnsafePointer<Float>
    /// In cells.
    package let offset: SIMD2<Float>
    /// How far away an edge that it finds counts as being, where 1 is the farthest that a horizon can be.
    package let distance: Float

    package init(heights: UnsafePointer<Float>, offset: SIMD2<Float>, distance: Float) {
      self.heights = heights
      self.offset = offset
      self.distance = distance
    }
  }

  /// The least height around each cell, from 0 to 1. Nine cells at each side of the grid are level.
  package let floors: UnsafePointer<Float>
  /// For each eight cells, whether anything rises above them.
  package let isSheltered: UnsafePointer<Bool>
  package let probes: UnsafeBufferPointer<Probe>
  /// Is added to each distance in choosing. What is near may tower over a cell's floor, yet not over most of the cell.
  package let handicap: Float
  /// The farthest that the whole range of heights can cast any shade.
  package let longestShadow: Float
  /// The width is a multiple of eight.
  package let width: Int
  package let height: Int

  package init(
    floors: UnsafePointer<Float>, isSheltered: UnsafePointer<Bool>, probes: UnsafeBufferPointer<Probe>, handicap: Float,
    longestShadow: Float, width: Int, height: Int
  ) {
    self.floors = floors
    self.isSheltered = isSheltered
    self.probes = probes
    self.handicap = handicap
    self.longestShadow = longestShadow
    self.width = width
    self.height = height
  }
}
