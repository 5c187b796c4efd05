import ReliefKernelTypes

/// The points of a tile at which smooth shading is evaluated, as few as its roughness allows. The pixels between them
/// are interpolated.
struct Lattice {
  private(set) var samples: Samples
  /// Whether eight samples span a row of sixteen pixels.
  private let isWide: Bool
  private let rowStep: Int

  @inline(__always)
  init(over context: TileContext, roughness: Float, scratch: Scratch) {
    let span = context.footprint.pixelSpan
    let straightRun = context.footprint.straightRun
    let last = tileSide - 1
    // The squares of the spacings across and down share one allowance.
    let allowance = 1 / roughness
    let wideSpacing = Float(last) / 7
    let wideCost = wideSpacing * wideSpacing * span.x * span.x
    isWide = wideCost <= 0.6 * allowance && wideSpacing <= straightRun
    let spacing = min((isWide ? allowance - wideCost : allowance).squareRoot() / span.y, straightRun)
    rowStep = spacing >= Float(last) ? last : spacing >= 2 ? Int(spacing) : 1

    samples = Samples(in: scratch.runs, of: context.pass, pixelSpan: span)
    let xs = multiplyAdd(.steps, Lanes(isWide ? wideSpacing : 1), Lanes(context.x + 0.5))
    var next = 0
    while next < last &+ rowStep {
      let row = min(next, last)
      samples.add(x: xs, y: context.y + 0.5 + Float(row), slot: 2 &* row)
      if !isWide { samples.add(x: xs + Lanes(8), y: context.y + 0.5 + Float(row), slot: 2 &* row &+ 1) }
      next &+= rowStep
    }
  }

  /// Fills in the pixels between the samples.
  @inline(__always)
  func expand(_ pixels: UnsafeMutablePointer<Colors>) {
    if isWide { for index in 0..<samples.count { Self.widen(pixels + samples.runs[index].slot) } }
    var row = 0
    while rowStep > 1 && row < tileSide - 1 {
      Self.interpolate(pixels + 2 &* row, rows: min(rowStep, tileSide - 1 &- row))
      row &+= rowStep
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
