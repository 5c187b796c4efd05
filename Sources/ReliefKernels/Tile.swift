import ReliefKernelTypes

/// A tile being painted. It stays one flat colour, and after that a lattice, for as long as it can.
struct Tile {
  /// Vectors in a tile: the left and right halves of each row in turn. A vector is also called a run of pixels.
  @inline(__always) static var vectors: Int { 2 * tileSide }
  /// A lattice has one more row.
  @inline(__always) static var capacity: Int { vectors + 2 }

  let pixels: UnsafeMutablePointer<Colors>
  /// The colour of every pixel, in place of `pixels`.
  var flat: SIMD4<Float>?
  /// Which of `pixels` are known.
  var lattice: Lattice = .coarsest
  /// Whether a gradient or a blur shows, which is what gets dithered.
  var hasRamp: Bool = false

  @inline(__always)
  mutating func fill(with color: SIMD4<Float>) {
    flat = color
    lattice = .coarsest
    hasRamp = false
  }

  /// Says that the pixels have been set on a lattice.
  @inline(__always)
  mutating func replace(on lattice: Lattice, hasRamp: Bool) {
    flat = nil
    self.lattice = lattice
    self.hasRamp = hasRamp
  }

  /// Makes the pixels known on a lattice that is at least as fine as the present one.
  @inline(__always)
  mutating func refine(to finer: Lattice) {
    if let flat {
      finer.forEachSlot { pixels[$0] = Colors(flat) }
    } else if finer != lattice {
      lattice.refine(pixels, to: finer)
    }
    replace(on: finer, hasRamp: hasRamp)
  }

  /// Lays `source` over this tile, faded by `opacity`.
  @inline(__always)
  mutating func add(_ source: Tile, opacity: Float = 1) {
    if let top = source.flat, let backdrop = flat {
      flat = (top * opacity).over(backdrop)
    } else {
      blend(source, opacity: opacity)
    }
  }

  /// Lays `source` over this tile, faded by a coverage for each pixel.
  @inline(never)
  mutating func add(_ source: Tile, coverage: UnsafeMutablePointer<Lanes>) {
    blend(source, on: .everyPixel) { coverage[$0] }
  }

  @inline(never)
  private mutating func blend(_ source: Tile, opacity: Float) {
    blend(source, on: lattice.merged(with: source.lattice)) { _ in Lanes(opacity) }
  }

  @inline(__always)
  private mutating func blend(_ source: Tile, on lattice: Lattice, share: (Int) -> Lanes) {
    var source = source
    let pixels = pixels
    // A flat colour stays in registers.
    @inline(__always) func blend(_ top: (Int) -> Colors, _ backdrop: (Int) -> Colors) {
      lattice.forEachSlot { pixels[$0] = top($0).faded(by: share($0)).over(backdrop($0)) }
    }
    if flat == nil { refine(to: lattice) }
    if source.flat == nil { source.refine(to: lattice) }
    switch (source.flat, flat) {
    case (let top?, let backdrop?): blend({ _ in Colors(top) }, { _ in Colors(backdrop) })
    case (let top?, nil): blend({ _ in Colors(top) }, { pixels[$0] })
    case (nil, let backdrop?): blend({ source.pixels[$0] }, { _ in Colors(backdrop) })
    case (nil, nil): blend({ source.pixels[$0] }, { pixels[$0] })
    }
    replace(on: lattice, hasRamp: hasRamp || source.hasRamp)
  }
}
