import ReliefGraphics

/// The pixels along a picture's four sides, which tell what it was drawn on.
struct Border {
  /// Colours of less contrast than this count as the same.
  static let tolerance: UInt8 = 28

  let pixels: [UInt32]
  private let sides: [[UInt32]]

  init(of picture: Picture, inset: Int = 0) {
    self.init(of: picture, around: PixelRect(picture.size).expanded(by: -inset))
  }

  private init(of picture: Picture, around area: PixelRect) {
    let columns = area.x...area.x + area.width - 1
    let rows = area.y...area.y + area.height - 1
    sides =
      [rows.lowerBound, rows.upperBound].map { y in columns.map { picture[$0, y] } }
      + [columns.lowerBound, columns.upperBound].map { x in rows.map { picture[x, $0] } }
    pixels = Array(sides.joined())
  }

  /// A picture has a backdrop if it is opaque, or is so but for a thin margin around a white one.
  init?(ofBackdropIn picture: Picture) {
    let (whole, shorter) = (PixelRect(picture.size), min(picture.width, picture.height))
    guard picture.isOpaque(in: whole) else {
      let inset = min(max(picture.width, picture.height) / 40 + 1, shorter / 8)
      self.init(ofWhitePage: whole.expanded(by: -inset), in: picture)
      return
    }
    // Where a crop meets the ink, the outermost pixels are a blend of ink and backdrop.
    let outermost = Border(of: picture)
    let isPlain = outermost.median.map(outermost.share) ?? 0 > 0.8
    self.init(of: picture, inset: isPlain ? 0 : min(2, shorter / 16))
  }

  /// Of a white page that reaches two opposite sides of the picture, and leaves clear bands along the others.
  init?(ofLetterboxIn picture: Picture) {
    guard let page = picture.map({ $0.alpha }).inkedRegion, min(page.width, page.height) > 8,
      page.width == picture.width || page.height == picture.height
    else { return nil }
    self.init(ofWhitePage: page.expanded(by: -1), in: picture)
  }

  private init?(ofWhitePage page: PixelRect, in picture: Picture) {
    guard picture.isOpaque(in: page) else { return nil }
    self.init(of: picture, around: page)
    // A white square with nothing on it is a shape.
    let isBlank = picture.cropped(to: page, outside: 0).pixels.allSatisfy { Self.matches($0, .white) }
    if isBlank || share(of: .white) <= 0.5 { return nil }
  }

  /// The white or cream that artwork is on. A mark that only just runs off a coloured tile is none.
  var paper: UInt32? {
    let color = whiteOfGaps.flatMap { share(of: $0) > 0.08 ? $0 : nil } ?? median
    return color?.isPaper == true ? color : nil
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
    guard median.map(isWhite) != true else { return nil }
    let white = share(of: .white)
    let isTwoColored = white > 0.03 && white + (median.map(share) ?? 0) > 0.85
    guard white > 0.35 || isTwoColored && !sides.allSatisfy({ $0.contains(where: isWhite) }) else { return nil }
    return Self.median(of: pixels.filter(isWhite))
  }

  func share(of color: UInt32) -> Double {
    Double(pixels.count { Self.matches($0, color) }) / Double(pixels.count)
  }

  static func matches(_ pixel: UInt32, _ color: UInt32) -> Bool {
    pixel.alpha >= MaskRule.opaque && pixel.contrast(on: color) < tolerance
  }

  private static func median(of pixels: [UInt32]) -> UInt32 {
    [0, 8, 16].reduce(.black) { (color: UInt32, shift: UInt32) in
      color | pixels.map { $0 & (255 << shift) }.sorted()[pixels.count / 2]
    }
  }
}

extension Bitmap<UInt32> {
  fileprivate func isOpaque(in area: PixelRect) -> Bool {
    (area.y..<area.y + area.height).allSatisfy { y in
      pixels[(y * width + area.x)...].prefix(area.width).allSatisfy { $0.alpha >= MaskRule.opaque }
    }
  }
}
