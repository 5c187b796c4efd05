import ReliefKernelTypes

/// What one pass does to each tile of a strip, found for all eight at once. Each stage fills in its own part.
struct Survey {
  var pass: UnsafePointer<Pass>
  /// The tiles in which it shows.
  var reached: LaneSet
  /// Those that its outline covers.
  var covered: LaneSet
  /// Those that must be painted alone, since some of their pixels need working out one by one.
  var detailed: LaneSet
  /// Those that need other work than their neighbour to the left.
  private(set) var changes: LaneSet
  /// Those that lie before a gradient's start, and past its end.
  var beforeRamp: LaneSet
  var pastRamp: LaneSet
  /// Those whose ink is all one colour, which is then in `inks`.
  var flatInk: LaneSet
  /// Those in which a solid's floor is not fully lit.
  var shadedFloor: LaneSet
  /// For each of its shadows, where that is at full strength and where it varies.
  var shadows: UnsafeMutablePointer<Cover>
  var inks: Words
  /// Like a `BlurredShadow`'s: that of its gradient, and that of all its smooth shading.
  var gradientRoughness: Lanes
  var roughness: Lanes
  var pixels: PixelShapes

  /// The fields that it leaves are read only where the pass's stage has set them.
  @inline(__always)
  mutating func begin(_ pass: UnsafePointer<Pass>, reached: LaneSet, shadows: UnsafeMutablePointer<Cover>) {
    self.pass = pass
    self.reached = reached
    self.shadows = shadows
    covered = 0
    detailed = pass.pointee.cuts.isEmpty ? 0 : 0xFF
    changes = 0
    roughness = .zero
  }

  /// Keeps these tiles and the others out of one span.
  @inline(__always)
  mutating func setApart(_ tiles: LaneSet) {
    changes |= tiles ^ tiles &<< 1
  }
}
