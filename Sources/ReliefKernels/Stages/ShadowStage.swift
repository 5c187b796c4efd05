import ReliefKernelTypes

/// Those of a layer's inner or drop shadows that show in a tile.
struct ShadowStage {
  struct Term {
    let shadow: UnsafePointer<BlurredShadow>
    /// Otherwise it is at full strength throughout.
    let varies: Bool
  }

  private let terms: UnsafeMutablePointer<Term>
  private(set) var count: Int = 0
  private(set) var roughness: Float = 0

  @inline(__always)
  init(_ shadows: UnsafeBufferPointer<BlurredShadow>, over context: TileContext, scratch: Scratch) {
    terms = scratch.terms
    for index in 0..<shadows.count {
      let shadow = shadows.baseAddress.unsafelyUnwrapped + index
      let cover = context.cover(of: shadow.pointee.blur)
      guard cover != (shadow.pointee.isInner ? .all : .none) else { continue }
      terms[count] = Term(shadow: shadow, varies: cover == .some)
      count &+= 1
      if cover == .some { roughness += shadow.pointee.roughness }
    }
  }

  /// For a tile in which none of them varies.
  @inline(__always)
  func flatColor(over fill: SIMD4<Float>) -> SIMD4<Float> {
    (0..<count).reduce(fill) { terms[$1].shadow.pointee.color.over($0) }
  }

  @inline(__always)
  func evaluate(at samples: Samples, over pixels: UnsafeMutablePointer<Colors>, cutBy coverage: UnsafePointer<Lanes>?) {
    for term in UnsafeBufferPointer(start: terms, count: count) {
      if term.varies { samples.sample(term.shadow.pointee.blur) }
      let (slope, base): (Float, Float) = !term.varies ? (0, 1) : term.shadow.pointee.isInner ? (-1, 1) : (1, 0)
      let color = Colors(term.shadow.pointee.color)
      for index in 0..<samples.count {
        let slot = samples.runs[index].slot
        let strength = multiplyAdd(term.varies ? samples.runs[index].level : .zero, Lanes(slope), Lanes(base))
        let shown = coverage.map { strength * $0[slot] } ?? strength
        let kept = Lanes(1) - strength * color.alpha
        pixels[slot] = Colors { multiplyAdd(color[$0], shown, pixels[slot][$0] * kept) }
      }
    }
  }
}

extension TileContext {
  @inline(__always)
  func paint(dropShadows shadows: UnsafeBufferPointer<BlurredShadow>, on tile: inout Tile, scratch: Scratch) {
    if let backdrop = tile.flat, pass.pointee.cuts.isEmpty {
      // A flat backdrop needs no blending: it serves as the shadows' fill.
      return Shader(.color(backdrop), shadows: shadows, over: self, scratch: scratch).shade(&tile)
    }
    var source = Tile(pixels: scratch.source)
    Shader(.color(.zero), shadows: shadows, over: self, scratch: scratch).shade(&source)
    Coverage(context: self, scratch: scratch).lay(source, on: &tile, isMasked: false)
  }
}
