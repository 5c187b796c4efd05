import ReliefKernelTypes

extension Survey {
  /// - Returns: The tiles in which any of the pass's shadows shows.
  @inline(__always)
  mutating func examineShadows(over footprints: Footprints) -> LaneSet {
    var shaded: LaneSet = 0
    for (index, shadow) in pass.pointee.shadows.enumerated() {
      var strength = footprints.cover(of: shadow.blur)
      if shadow.isInner { strength.all = ~strength.any }
      shadows[index] = strength
      setApart(strength.all)
      setApart(strength.some)
      shaded |= strength.any
      if shadow.isSmooth {
        roughness += Lanes(shadow.roughness).keeping(strength.some)
      } else {
        detailed |= strength.some
      }
    }
    return shaded
  }
}

extension BlurredShadow {
  /// Whether a lattice would save anything.
  @inline(__always) fileprivate var isSmooth: Bool { roughness < 0.2 }
}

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
      let strength = context.survey.pointee.shadows[index]
      guard context.isAmong(strength.any) else { continue }
      let varies = context.isAmong(strength.some)
      if smoothCount == count && (shadow.pointee.isSmooth || !varies) {
        smoothCount &+= 1
        smoothRoughness += varies ? shadow.pointee.roughness : 0
      }
      terms[count] = Term(shadow: shadow, varies: varies)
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
    for index in 0..<smoothCount { terms[index].evaluate(at: samples, over: tile.pixels, scratch: scratch) }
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
      term.evaluate(at: Samples(varying, over: context, scratch: scratch), over: tile.pixels, scratch: scratch)
    }
  }

  /// For colours that are already cut to an outline, so that the shadows on them must be cut to match.
  @inline(__always)
  func evaluate(
    at samples: Samples, over pixels: UnsafeMutablePointer<Colors>, cutBy coverage: UnsafePointer<Lanes>,
    scratch: Scratch
  ) {
    for index in 0..<count { terms[index].evaluate(at: samples, over: pixels, cutBy: coverage, scratch: scratch) }
  }
}

extension ShadowStage.Term {
  @inline(__always)
  fileprivate func evaluate(
    at samples: Samples, over pixels: UnsafeMutablePointer<Colors>, cutBy coverage: UnsafePointer<Lanes>? = nil,
    scratch: Scratch
  ) {
    let levels = scratch.levels
    let color = Colors(shadow.pointee.color)
    let (slope, base): (Float, Float) = !varies ? (0, 1) : shadow.pointee.isInner ? (-1, 1) : (1, 0)
    // What an earlier shadow left in the levels does no harm at a slope of 0.
    if varies { samples.sample(shadow.pointee.blur, into: levels) }
    for index in 0..<samples.count {
      let slot = samples.runs[index].slot
      let strength = multiplyAdd(levels[slot], Lanes(slope), Lanes(base))
      let (shown, kept) = (coverage.map { strength * $0[slot] } ?? strength, 1 - strength * color.alpha)
      pixels[slot] = Colors { multiplyAdd(color[$0], shown, pixels[slot][$0] * kept) }
    }
  }
}

extension TileContext {
  @inline(__always)
  func paintDropShadows(on tile: inout Tile, scratch: Scratch) {
    let shadows = ShadowStage(pass.pointee.shadows, over: self, scratch: scratch)
    // A tile that is known at every pixel is cheaper to blend with a lattice than to evaluate smooth shadows on.
    let isCoarse = tile.lattice.columns == 1 || span.pointee.count > 1
    if pass.pointee.cuts.isEmpty && (isCoarse || shadows.smoothRoughness == 0) {
      return shadows.lay(on: &tile, over: self, shown: .all, scratch: scratch)
    }
    var source = Tile(pixels: scratch.source, flat: .zero)
    shadows.lay(on: &source, over: self, shown: .all, scratch: scratch)
    Coverage(context: self, scratch: scratch).lay(source, on: &tile, isMasked: false)
  }
}

extension Pass {
  @inline(__always) var shadows: UnsafeBufferPointer<BlurredShadow> {
    switch stage {
    case .dropShadows(let shadows): shadows
    case .shape(let shape): shape.pointee.innerShadows
    case .solid(let solid): solid.pointee.shape.innerShadows
    case .field, .beginGroup, .beginMask, .endGroup, .endBlend: UnsafeBufferPointer(start: nil, count: 0)
    }
  }
}
