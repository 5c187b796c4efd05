import ReliefKernelTypes

/// Works out a pass's fill and shadows over one tile, before they are cut to its outline.
///
/// Gradients and blurs are smooth, so they are evaluated on a lattice as coarse as their roughness allows, and the
/// pixels between are interpolated. Those that do not vary within the tile are not looked up at all.
struct Shader {
  /// A shadow that shows in the tile.
  struct Term {
    let cast: UnsafePointer<Cast>
    /// Otherwise it is at full strength throughout.
    let varies: Bool
  }

  private let pass: UnsafePointer<Pass>
  private let scratch: Scratch
  private var termCount: Int = 0
  private let stretch: SIMD2<Float>
  private let straightRun: Float
  /// The fill, if it is one colour throughout the tile.
  var fill: SIMD4<Float>?
  /// The sum over all that varies.
  private var roughness: Float = 0

  @inline(__always)
  init(_ pass: UnsafePointer<Pass>, over footprint: Footprint, scratch: Scratch, shortcuts: Bool) {
    (self.pass, self.scratch, stretch, fill) = (pass, scratch, footprint.stretch, pass.pointee.color)
    straightRun = footprint.straightRun
    if let gradient = pass.pointee.gradient {
      fill = shortcuts ? gradient.flatColor(over: footprint) : nil
      if fill == nil { roughness += gradient.roughness }
    }
    let unlit: Cover = pass.pointee.mask == nil ? .none : .all
    for index in 0..<pass.pointee.casts.count {
      let cast = pass.pointee.casts.baseAddress.unsafelyUnwrapped + index
      let cover = shortcuts ? footprint.cover(of: cast.pointee.blur) : .some
      guard cover != unlit else { continue }
      scratch.terms[termCount] = Term(cast: cast, varies: cover == .some)
      termCount &+= 1
      if cover == .some { roughness += cast.pointee.roughness }
    }
    if pass.pointee.ink != nil || !shortcuts && roughness > 0 { roughness = .infinity }
  }

  /// Replaces the contents of `tile`, whose top left corner is at (x, y).
  @inline(__always)
  func shade(_ tile: inout Tile, x: Float, y: Float) {
    if var color = fill, roughness == 0 {
      for index in 0..<termCount { color = scratch.terms[index].cast.pointee.color.over(color) }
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
    let isWide = wideCost <= 0.6 * allowance && wideSpacing <= straightRun
    let spacing = min((isWide ? allowance - wideCost : allowance).squareRoot() / stretch.y, straightRun)
    let rowStep = spacing >= Float(last) ? last : spacing >= 2 ? Int(spacing) : 1

    var samples = Samples(in: scratch.runs, of: pass, stretch: stretch)
    let xs = multiplyAdd(.steps, Lanes(isWide ? wideSpacing : 1), Lanes(x))
    var next = 0
    while next < last &+ rowStep {
      let row = min(next, last)
      samples.add(x: xs, y: y + Float(row), slot: 2 &* row)
      if !isWide { samples.add(x: xs + Lanes(8), y: y + Float(row), slot: 2 &* row &+ 1) }
      next &+= rowStep
    }

    addFill(to: pixels, at: samples)
    addShadows(to: pixels, at: samples)
    if isWide { for index in 0..<samples.count { Self.widen(pixels + samples.runs[index].slot) } }
    var row = 0
    while rowStep > 1 && row < last {
      Self.interpolate(pixels + 2 &* row, rows: min(rowStep, last &- row))
      row &+= rowStep
    }
  }

  @inline(__always)
  private func addFill(to pixels: UnsafeMutablePointer<Colors>, at samples: Samples) {
    if let fill {
      for index in 0..<samples.count { pixels[samples.runs[index].slot] = Colors(fill) }
    } else {
      pass.pointee.gradient?.sample(at: samples, into: pixels)
    }
    guard let ink = pass.pointee.ink, let mask = pass.pointee.mask else { return }
    let tints = scratch.tints
    samples.average(span: mask.tapSpan, into: tints) { Texels(of: mask, at: $0).colors(of: ink) }
    for slot in 0..<Tile.vectors { pixels[slot] = Colors { pixels[slot][$0] * tints[slot][$0] } }
  }

  @inline(__always)
  private func addShadows(to pixels: UnsafeMutablePointer<Colors>, at samples: Samples) {
    for term in UnsafeBufferPointer(start: scratch.terms, count: termCount) {
      if term.varies { samples.sample(term.cast.pointee.blur) }
      // An inner shadow's strength is one less the blur, and a drop shadow's is the blur.
      let (slope, base): (Float, Float) = !term.varies ? (0, 1) : pass.pointee.mask == nil ? (1, 0) : (-1, 1)
      let (color, isInked) = (Colors(term.cast.pointee.color), pass.pointee.ink != nil)
      for index in 0..<samples.count {
        let (slot, level) = (samples.runs[index].slot, term.varies ? samples.runs[index].level : .zero)
        let strength = multiplyAdd(level, Lanes(slope), Lanes(base))
        // Ink comes already cut to the outline, so the shadows on it are cut here to match.
        let (shown, kept) = (isInked ? strength * scratch.coverage[slot] : strength, Lanes(1) - strength * color.alpha)
        pixels[slot] = Colors { multiplyAdd(color[$0], shown, pixels[slot][$0] * kept) }
      }
    }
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
      for row in stride(from: 1, to: rows, by: 1) {
        colors = Colors { colors[$0] + step[$0] }
        pixels[2 &* row &+ half] = colors
      }
    }
  }
}
