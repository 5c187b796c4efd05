import ReliefKernelTypes

/// A span being painted. It stays one flat colour, and after that a lattice, for as long as it can.
struct Tile {
  /// Vectors in a tile: the left and right halves of each row in turn. A vector is also called a run of pixels.
  @inline(__always) static var vectors: Int { 2 * tileSide }
  /// A lattice has one more row, of up to eight vectors.
  @inline(__always) static var capacity: Int { vectors + 8 }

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
      interpolate(to: finer)
    }
    replace(on: finer, hasRamp: hasRamp)
  }

  @inline(never)
  private func interpolate(to finer: Lattice) {
    let pixels = pixels
    lattice.interpolate(pixels, to: finer) { pixels[$0] = $1 }
  }

  /// Lays `source` over this tile, faded by `opacity`.
  @inline(__always)
  mutating func add(_ source: Tile, opacity: Float = 1) {
    if let top = source.flat, let behind = flat {
      flat = (top * opacity).over(behind)
    } else {
      withUnsafePointer(to: Lanes(opacity)) {
        blend(source, on: lattice.merged(with: source.lattice), shares: $0, stride: 0)
      }
    }
  }

  /// Lays `source` over this tile, faded by a coverage for each pixel.
  @inline(__always)
  mutating func add(_ source: Tile, coverage: UnsafePointer<Lanes>) {
    blend(source, on: .everyPixel, shares: coverage, stride: 1)
  }

  /// - Parameter stride: From the share of one slot to that of the next.
  @inline(never)
  private mutating func blend(_ source: Tile, on lattice: Lattice, shares: UnsafePointer<Lanes>, stride: Int) {
    let pixels = pixels
    @inline(__always) func lay(_ top: Colors, over behind: Colors, at slot: Int) {
      pixels[slot] = top.faded(by: shares[slot &* stride]).over(behind)
    }
    if flat == nil { refine(to: lattice) }
    // A flat colour stays in registers, and so does a lattice while it is interpolated.
    switch (source.flat, flat) {
    case (let top?, let behind?): lattice.forEachSlot { lay(Colors(top), over: Colors(behind), at: $0) }
    case (let top?, nil): lattice.forEachSlot { lay(Colors(top), over: pixels[$0], at: $0) }
    case (nil, let behind?) where source.lattice == lattice:
      lattice.forEachSlot { lay(source.pixels[$0], over: Colors(behind), at: $0) }
    case (nil, nil) where source.lattice == lattice:
      lattice.forEachSlot { lay(source.pixels[$0], over: pixels[$0], at: $0) }
    case (nil, let behind?):
      source.lattice.interpolate(source.pixels, to: lattice) { lay($1, over: Colors(behind), at: $0) }
    case (nil, nil): source.lattice.interpolate(source.pixels, to: lattice) { lay($1, over: pixels[$0], at: $0) }
    }
    replace(on: lattice, hasRamp: hasRamp || source.hasRamp)
  }
}
