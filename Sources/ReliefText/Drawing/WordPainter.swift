import ReliefGraphics
import ReliefSystem

/// Draws words into a region.
struct WordPainter {
  /// The pixels in an em at which SDL2_ttf draws plain words. It is quicker than filling outlines, as it keeps glyphs.
  private static let readingSizes: Range<Double> = 4..<64

  private let region: PixelRect
  private let em: Point
  private var drawn: Mask
  private var polygons: [[Point]] = []
  private var emoji: [(picture: Emoji, origin: Point)] = []

  /// - Parameter em: In pixels.
  init(region: PixelRect, em: Point) {
    self.region = region
    self.em = em
    drawn = Mask(size: region.size, filledWith: 0)
  }

  /// False if the text is too small to leave a mark, or its size makes no sense.
  var canPaint: Bool { all(em .>= 0.25) && all(em .< 1e12) }

  /// - Parameter origin: The left end of the word's baseline, in the figure's pixels.
  mutating func paint(_ word: Word, at origin: Point, library: FontLibrary) {
    let origin = origin - region.origin
    if word.style.face.isColored {
      if let picture = library.emoji(for: word) { emoji.append((picture, origin)) }
    } else if Self.readingSizes ~= em.x && Self.readingSizes ~= em.y && library.metrics(of: word).isPlain {
      // SDL2_ttf puts each glyph on a whole pixel, which spaces text unevenly. So it draws several times too wide.
      let samples = em.x < 16 ? 8 : 4
      let start = SIMD2(Int(saturating: (origin.x * Double(samples) + 0.5).rounded(.down)), Int(saturating: origin.y))
      library.draw(word, em: em * Point(Double(samples), 1)) { drawn.add($0, at: start, samples: samples) }
    } else {
      polygons += library.outline(of: word).polygons(scale: em / Double(Word.unitsPerEm), offset: origin)
    }
  }

  func stencil(keepingColors: Bool) -> Stencil {
    var coverage = drawn
    if !polygons.isEmpty { coverage.add(Mask(filling: polygons, size: region.size)) }
    guard !emoji.isEmpty else { return Stencil(coverage: coverage) }

    let letters: UInt32 = keepingColors ? 0x0100_0000 : 0x0101_0101
    var ink = Picture(width: region.width, height: region.height, pixels: coverage.pixels.map { UInt32($0) * letters })
    for (picture, origin) in emoji {
      picture.paint(on: &ink, coverage: &coverage, at: origin, size: em, keepingColors: keepingColors)
    }
    return Stencil(coverage: coverage, ink: ink)
  }
}
