import ReliefGraphics

/// What the colours of some artwork mean for the fill and the page that suit it.
package struct Palette: Sendable {
  private static let mostSamplesAlongSide: Int = 512
  /// An outline that shows less than this is lost on its page.
  static let leastShowing: Int32 = 44

  /// The artwork's colour, if it has only one. A change of opacity is no change of colour.
  package let soleColor: RGBA?
  /// False for an icon that is meant to be given a colour: one that names none, or only `currentColor`.
  package let hasOwnColors: Bool
  package let isPhotograph: Bool
  /// The premultiplied colours just inside the outline, each with its share of the outline's length.
  private let outline: [(color: UInt32, share: Double)]

  /// - Parameters:
  ///   - stencil: With its colours.
  ///   - backdrop: What was cut away from around it.
  ///   - isLossy: Whether it was compressed with loss.
  ///   - namesBlack: Whether black in it was chosen, and is not merely what a shape has by default.
  init(of stencil: Stencil, on backdrop: Backdrop?, isLossy: Bool, namesBlack: Bool) {
    // Colours may be off in a JPEG or a scan, above all near an outline.
    let isNoisy = isLossy || backdrop?.isNoisy == true
    let coverage = stencil.coverage
    let step = (max(coverage.width, coverage.height) - 1) / Self.mostSamplesAlongSide + 1
    func lowest(around x: Int, _ y: Int, by reach: Int) -> UInt8 {
      guard x >= reach, y >= reach, x + reach < coverage.width, y + reach < coverage.height else { return 0 }
      return min(coverage[x - reach, y], coverage[x + reach, y], coverage[x, y - reach], coverage[x, y + reach])
    }
    var inside: [UInt32] = []
    var edge: [UInt32: Int] = [:]
    for y in stride(from: 0, to: coverage.height, by: step) {
      for x in stride(from: 0, to: coverage.width, by: step) where coverage[x, y] >= 192 {
        guard let pixel = stencil.ink?[x, y], pixel.alpha >= 32 else { continue }
        if lowest(around: x, y, by: step + 1) < 128 { edge[pixel & 0xF8F8_F8F8, default: 0] += 1 }
        let isSolid = coverage[x, y] >= MaskRule.opaque && (!isNoisy || lowest(around: x, y, by: 3) == 255)
        if isSolid { inside.append(pixel.opaque) }
      }
    }
    let length = Double(edge.values.reduce(0, +))
    outline = edge.sorted { $0.key < $1.key }.map { ($0.key, Double($0.value) / length) }

    let usual = inside.isEmpty ? .black : inside.sorted()[inside.count / 2]
    let others = inside.count { $0.difference(from: usual) > (isNoisy ? 40 : 12) }
    let levels = SIMD4<Double>(usual.channels) / 255
    soleColor =
      others > inside.count / (isNoisy ? 100 : 1_000) ? nil : RGBA(SIMD3(levels.z, levels.y, levels.x), alpha: 1)
    hasOwnColors = namesBlack || soleColor.map { $0.rgb.max() > 0.02 } ?? true
    // Without the flat backdrop around it, a compressed logo would pass for one.
    isPhotograph = backdrop == nil && stencil.ink?.isPhotograph() == true
  }

  /// The share of the outline that cannot be told from an opaque page of this colour.
  package func hiddenShare(on page: RGBA) -> Double {
    outline.reduce(0) { $0 + ($1.color.showing(on: page.pixel) < Self.leastShowing ? $1.share : 0) }
  }

  /// The first of `pages` on which the artwork shows in its own colours, or else the one that hides the least.
  package func bestPage<Page>(of pages: [Page], color: (Page) -> RGBA) -> Page? {
    pages.min { max(hiddenShare(on: color($0)), 0.1) < max(hiddenShare(on: color($1)), 0.1) }
  }
}

extension RGBA {
  /// Without its transparency.
  var pixel: UInt32 { UInt32(channels: SIMD4(SIMD4(blue, green, red, 1) * 255, rounding: .toNearestOrEven)) }
}

extension UInt32 {
  /// How well a shape of this premultiplied colour shows on a page, in levels. Its lightness counts for most, so navy
  /// is lost on black where yellow still shows on white. A look's shade takes away much of what is lighter than its page.
  func showing(on page: UInt32) -> Int32 {
    let step = (opaque.channels &- page.channels)[SIMD3(0, 1, 2)]
    let lighter = (step &* SIMD3(15, 75, 38)).wrappedSum() / 128
    let levels = abs(lighter) + (step.max() - step.min()) / 5
    return lighter > 0 ? levels * 3 / 5 : levels
  }
}
