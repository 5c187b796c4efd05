import ReliefGraphics

/// The pixels along a picture's four sides, which tell what it was drawn on.
struct Border {
  /// Colours of less contrast than this count as the same.
  static let tolerance: UInt8 = 28

  let pixels: [UInt32]
  private let sides: [[UInt32]]

  init(of picture: Picture, inset: Int = 0) {
    let columns = inset...picture.width - 1 - inset
    let rows = inset...picture.height - 1 - inset
    sides =
      [rows.lowerBound, rows.upperBound].map { y in columns.map { picture[$0, y] } }
      + [columns.lowerBound, columns.upperBound].map { x in rows.map { picture[x, $0] } }
    pixels = Array(sides.joined())
  }

  /// Nil where the border is mostly clear.
  var median: UInt32? {
    let opaque = pixels.filter { $0.alpha >= MaskRule.opaque }
    return opaque.count * 2 > pixels.count ? Self.median(of: opaque) : nil
  }

  /// The white in the gaps of artwork that was cropped so tightly that its ink takes up most of the border.
  /// White that reaches all four sides is no such gap: it is itself ink, trimmed on a dark backdrop.
  var whiteOfGaps: UInt32? {
    func isWhite(_ pixel: UInt32) -> Bool { Self.matches(pixel, .white) }
    let white = share(of: .white)
    let isTwoColored = white > 0.03 && white + (median.map(share) ?? 0) > 0.85
    guard white > 0.35 || isTwoColored && !sides.allSatisfy({ $0.contains(where: isWhite) }) else { return nil }
    return Self.median(of: pixels.filter(isWhite))
  }

  func share(of color: UInt32) -> Double {
    Double(pixels.count { Self.matches($0, color) }) / Double(pixels.count)
  }

  func isPlain(_ color: UInt32) -> Bool { share(of: color) > 0.8 }

  static func matches(_ pixel: UInt32, _ color: UInt32) -> Bool {
    pixel.alpha >= MaskRule.opaque && pixel.contrast(on: color) < tolerance
  }

  private static func median(of pixels: [UInt32]) -> UInt32 {
    [0, 8, 16].reduce(.black) { (color: UInt32, shift: UInt32) in
      color | pixels.map { $0 & (255 << shift) }.sorted()[pixels.count / 2]
    }
  }
}
