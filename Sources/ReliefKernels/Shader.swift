import ReliefKernelTypes

/// Works out a pass's fill and shadows over one tile, before they are cut to its outline.
///
/// Gradients and blurs are smooth, so they are evaluated on a lattice as coarse as their roughness allows, and the
/// pixels between are interpolated. Those that do not vary within the tile are not looked up at all.
struct Shader {
  /// A shadow that shows in the tile.
  struct Term {
    let cast: UnsafePointer<Cast>
    /// Nil where the shadow is at full strength throughout.
    let taps: Taps?
  }

  private let pass: UnsafePointer<Pass>
  private let terms: UnsafeMutablePointer<Term>
  private var termCount: Int = 0
  private let stretch: SIMD2<Float>
  /// The fill, if it is one colour throughout the tile.
  private var fill: SIMD4<Float>?
  /// The sum over all that varies.
  private var roughness: Float = 0

  /// `terms` is room for one for each of the pass's casts.
  @inline(__always)
  init(_ pass: UnsafePointer<Pass>, over footprint: Footprint, terms: UnsafeMutablePointer<Term>, shortcuts: Bool) {
    (self.pass, self.terms, stretch, fill) = (pass, terms, footprint.stretch, pass.pointee.color)
    if let gradient = pass.pointee.gradient {
      fill = shortcuts ? gradient.flatColor(over: footprint) : nil
      if fill == nil { roughness += gradient.roughness }
    }
    let unlit: Cover = pass.pointee.mask == nil ? .none : .all
    for index in 0..<pass.pointee.casts.count {
      let cast = pass.pointee.casts.baseAddress.unsafelyUnwrapped + index
      let cover = shortcuts ? footprint.cover(of: cast.pointee.blur) : .some
      guard cover != unlit else { continue }
      terms[termCount] = Term(cast: cast, taps: cover == .some ? Taps(for: cast.pointee.blur, stretch: stretch) : nil)
      termCount &+= 1
      if cover == .some { roughness += cast.pointee.roughness }
    }
    if pass.pointee.ink != nil || !shortcuts && roughness > 0 { roughness = .infinity }
  }

  /// Replaces the contents of `tile`, whose top left corner is at (x, y).
  @inline(__always)
  func shade(_ tile: inout Tile, x: Float, y: Float) {
    if var color = fill, roughness == 0 {
      for index in 0..<termCount { color = terms[index].cast.pointee.color.over(color) }
      tile.fill(with: color)
    } else {
      (tile.flat, tile.hasRamp) = (nil, fill == nil || termCount > 0)
      shadeLattice(tile.pixels, x: x + 0.5, y: y + 0.5)
    }
  }

  @inline(never)
  private func shadeLattice(_ pixels: UnsafeMutablePointer<Colors>, x: Float, y: Float) {
    // The squares of the spacings across and down share one allowance. Eight samples span a row if they can.
    let last = tileSide - 1
    let (allowance, wideSpacing) = (1 / roughness, Float(last) / 7)
    let wideCost = wideSpacing * wideSpacing * stretch.x * stretch.x
    let isWide = wideCost <= 0.6 * allowance
    let spacing = (isWide ? allowance - wideCost : allowance).squareRoot() / stretch.y
    let rowStep = spacing >= Float(last) ? last : spacing >= 2 ? Int(spacing) : 1

    var (row, above) = (0, 0)
    while true {
      for half in 0..<(isWide ? 1 : 2) {
        let xs = multiplyAdd(.steps, Lanes(isWide ? wideSpacing : 1), Lanes(x + Float(8 &* half)))
        pixels[2 &* row &+ half] = colors(at: Points(in: pass, x: xs, y: y + Float(row)))
      }
      if isWide { Self.widen(pixels + 2 &* row) }
      if row &- above > 1 { Self.interpolate(pixels + 2 &* above, rows: row &- above) }
      if row == last { return }
      (above, row) = (row, min(row &+ rowStep, last))
    }
  }

  @inline(__always)
  private func colors(at points: Points) -> Colors {
    var colors = Colors(fill ?? .zero)
    if fill == nil, let gradient = pass.pointee.gradient { colors = points.sample(gradient) }

    // Ink comes already cut to the outline, so the shadows on it are cut here to match.
    var coverage = Lanes(1)
    if let ink = pass.pointee.ink, let mask = pass.pointee.mask {
      let taps = Taps(for: mask, stretch: stretch)
      let tint = points.sample(ink: ink, like: mask, taps: taps)
      (colors, coverage) = (Colors { colors[$0] * tint[$0] }, points.sample(mask, taps: taps))
    }

    for index in 0..<termCount {
      let cast = terms[index].cast
      var strength = Lanes(1)
      if let taps = terms[index].taps {
        let blur = points.sample(cast.pointee.blur, taps: taps)
        strength = pass.pointee.mask == nil ? blur : strength - blur
      }
      let (shadow, showing) = (Colors(cast.pointee.color), Lanes(1) - strength * Lanes(cast.pointee.color.w))
      colors = Colors { multiplyAdd(shadow[$0], strength * coverage, colors[$0] * showing) }
    }
    return colors
  }

  /// Spreads eight samples over the sixteen pixels of a row. Pixel i lies at sample 7·i/15.
  @inline(__always)
  private static func widen(_ row: UnsafeMutablePointer<Colors>) {
    let samples = row.pointee
    row[0] = Colors {
      let s = samples[$0]
      return Lanes(s[0], s[0], s[0], s[1], s[1], s[2], s[2], s[3])
        .mixed(with: Lanes(s[1], s[1], s[1], s[2], s[2], s[3], s[3], s[4]), by: Lanes(0, 7, 14, 6, 13, 5, 12, 4) / 15)
    }
    row[1] = Colors {
      let s = samples[$0]
      return Lanes(s[3], s[4], s[4], s[5], s[5], s[6], s[6], s[6])
        .mixed(with: Lanes(s[4], s[5], s[5], s[6], s[6], s[7], s[7], s[7]), by: Lanes(11, 3, 10, 2, 9, 1, 8, 15) / 15)
    }
  }

  /// Fills the rows between the first and the one that is `rows` below it.
  @inline(__always)
  private static func interpolate(_ pixels: UnsafeMutablePointer<Colors>, rows: Int) {
    let share = Lanes(1 / Float(rows))
    for half in 0..<2 {
      var colors = pixels[half]
      let end = pixels[2 &* rows &+ half]
      let step = Colors { (end[$0] - colors[$0]) * share }
      for row in 1..<rows {
        colors = Colors { colors[$0] + step[$0] }
        pixels[2 &* row &+ half] = colors
      }
    }
  }
}

extension GradientFill {
  /// The colour at one end, if the whole footprint lies beyond it.
  @inline(__always)
  fileprivate func flatColor(over footprint: Footprint) -> SIMD4<Float>? {
    let (indices, last) = (footprint.u * index.x + (footprint.v * index.y + index.z), table.count &- 1)
    guard footprint.isBounded, indices.highest <= 0 || indices.lowest >= Float(last) else { return nil }
    let entry = table[indices.highest <= 0 ? 0 : last]
    return SIMD4(Float(entry.x), Float(entry.y), Float(entry.z), Float(entry.w)) / 65535
  }
}
