import ReliefKernelTypes

/// Those of a layer's inner or drop shadows that show in a tile.
///
/// The first ones are smooth, and are evaluated on a lattice. From the first narrow one on they are evaluated at each
/// pixel, but only in the blocks where they vary.
struct ShadowStage {
  struct Term {
    let shadow: UnsafePointer<BlurredShadow>
    /// Otherwise it is at full strength throughout.
    let varies: Bool
  }

  private let terms: UnsafeMutablePointer<Term>
  private(set) var count: Int = 0
  private var smoothCount: Int = 0
  private(set) var smoothRoughness: Float = 0

  /// That of all of them together.
  @inline(__always) var roughness: Float { smoothCount == count ? smoothRoughness : .infinity }

  @inline(__always)
  init(_ shadows: UnsafeBufferPointer<BlurredShadow>, over context: TileContext, scratch: Scratch) {
    terms = scratch.terms
    for index in 0..<shadows.count {
      let shadow = shadows.baseAddress.unsafelyUnwrapped + index
      let cover = context.cover(of: shadow.pointee.blur)
      guard cover != (shadow.pointee.isInner ? .all : .none) else { continue }
      let roughness = cover == .some ? shadow.pointee.roughness : 0
      if smoothCount == count && roughness < 0.2 {
        smoothCount &+= 1
        smoothRoughness += roughness
      }
      terms[count] = Term(shadow: shadow, varies: cover == .some)
      count &+= 1
    }
  }

  /// For a tile in which none of them varies.
  @inline(__always)
  func flatColor(over fill: SIMD4<Float>) -> SIMD4<Float> {
    (0..<count).reduce(fill) { terms[$1].shadow.pointee.color.over($0) }
  }

  @inline(__always)
  func lay(on tile: inout Tile, over context: TileContext, shown: RunSet, scratch: Scratch) {
    guard count > 0 else { return }
    if let color = tile.flat, roughness == 0 { return tile.fill(with: flatColor(over: color)) }
    layOnLattice(&tile, over: context, shown: shown, scratch: scratch)
  }

  @inline(never)
  private func layOnLattice(_ tile: inout Tile, over context: TileContext, shown: RunSet, scratch: Scratch) {
    guard smoothCount > 0 else { return layNarrow(on: &tile, over: context, shown: shown, scratch: scratch) }
    let lattice = context.lattice(roughness: smoothRoughness).merged(with: tile.lattice)
    tile.refine(to: lattice)
    lay(on: &tile, at: lattice.samples(over: context, scratch: scratch), over: context, shown: shown, scratch: scratch)
  }

  /// `samples` are those of the tile's lattice.
  @inline(__always)
  func lay(on tile: inout Tile, at samples: Samples, over context: TileContext, shown: RunSet, scratch: Scratch) {
    for index in 0..<smoothCount { terms[index].evaluate(at: samples, over: tile.pixels, cutBy: nil) }
    tile.hasRamp = true
    if smoothCount < count { layNarrow(on: &tile, over: context, shown: shown, scratch: scratch) }
  }

  @inline(never)
  private func layNarrow(on tile: inout Tile, over context: TileContext, shown: RunSet, scratch: Scratch) {
    let blocks = Blocks(over: context)
    for term in UnsafeBufferPointer(start: terms + smoothCount, count: count &- smoothCount) {
      var (full, varying) = (shown, RunSet(bits: 0))
      if term.varies {
        let cover = blocks.cover(of: term.shadow.pointee.blur)
        varying = cover.some.intersection(shown)
        full = term.shadow.pointee.isInner ? shown.subtracting(cover.all).subtracting(varying) : cover.all
      }
      guard !full.isEmpty || !varying.isEmpty else { continue }
      tile.refine(to: .everyPixel)
      tile.hasRamp = true
      for slot in full { tile.pixels[slot] = Colors(term.shadow.pointee.color).over(tile.pixels[slot]) }
      term.evaluate(at: Samples(varying, over: context, scratch: scratch), over: tile.pixels, cutBy: nil)
    }
  }

  /// For colours that are already cut to an outline, so that the shadows on them must be cut to match.
  @inline(__always)
  func evaluate(at samples: Samples, over pixels: UnsafeMutablePointer<Colors>, cutBy coverage: UnsafePointer<Lanes>) {
    for index in 0..<count { terms[index].evaluate(at: samples, over: pixels, cutBy: coverage) }
  }
}

extension ShadowStage.Term {
  @inline(__always)
  fileprivate func evaluate(
    at samples: Samples, over pixels: UnsafeMutablePointer<Colors>, cutBy coverage: UnsafePointer<Lanes>?
  ) {
    if varies { samples.sample(shadow.pointee.blur) }
    let (slope, base): (Float, Float) = !varies ? (0, 1) : shadow.pointee.isInner ? (-1, 1) : (1, 0)
    let color = Colors(shadow.pointee.color)
    for index in 0..<samples.count {
      let slot = samples.runs[index].slot
      let strength = multiplyAdd(varies ? samples.runs[index].level : .zero, Lanes(slope), Lanes(base))
      let shown = coverage.map { strength * $0[slot] } ?? strength
      let kept = Lanes(1) - strength * color.alpha
      pixels[slot] = Colors { multiplyAdd(color[$0], shown, pixels[slot][$0] * kept) }
    }
  }
}

extension TileContext {
  @inline(__always)
  func paint(dropShadows: UnsafeBufferPointer<BlurredShadow>, on tile: inout Tile, scratch: Scratch) {
    let shadows = ShadowStage(dropShadows, over: self, scratch: scratch)
    // A tile that is known at every pixel is cheaper to blend with a lattice than to evaluate smooth shadows on.
    if pass.pointee.cuts.isEmpty && (tile.lattice.isWide || shadows.smoothRoughness == 0) {
      return shadows.lay(on: &tile, over: self, shown: .all, scratch: scratch)
    }
    var source = Tile(pixels: scratch.source, flat: .zero)
    shadows.lay(on: &source, over: self, shown: .all, scratch: scratch)
    Coverage(context: self, scratch: scratch).lay(source, on: &tile, isMasked: false)
  }
}
