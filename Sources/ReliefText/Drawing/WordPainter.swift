import ReliefGraphics
import ReliefSystem

/// Draws words into a region.
///
/// SDL2_ttf puts each glyph on a whole pixel, which spaces small text unevenly. So words are drawn several times too
/// wide and then reduced. Words too large to draw whole, and emoji, which come in one size, are traced instead.
struct WordPainter {
  /// The largest em that SDL2_ttf is asked for, in pixels. FreeType has trouble with CFF outlines past it.
  private static let largestEm: Double = 2000
  /// The most pixels in a word that is drawn for one stencil, and in one that is drawn once to be traced.
  private static let mostPixels: (drawn: Double, traced: Double) = (3e6, 12e6)

  private let region: PixelRect
  private let em: Point
  private var mask: Mask
  private var traced: [(word: TracedWord, origin: Point)] = []

  /// - Parameter em: In pixels.
  init(region: PixelRect, em: Point) {
    (self.region, self.em) = (region, em)
    mask = Mask(size: region.size, filledWith: 0)
  }

  /// False if the text is too small to leave a mark, or its size makes no sense.
  var canPaint: Bool { all(em .>= 0.25) && all(em .< 1e12) }

  /// - Parameter origin: The left end of the word's baseline, in the figure's pixels.
  mutating func paint(_ word: Word, at origin: Point, library: FontLibrary) {
    let (metrics, face, origin) = (library.metrics(of: word), word.style.face, origin - region.origin)
    let sides = SIMD2(metrics.advance + 3 * metrics.overhang + Word.unitsPerEm, metrics.ascent + metrics.descent)
    let squareEms = max(Double(sides.x * sides.y) / Double(Word.unitsPerEm * Word.unitsPerEm), 1)
    let samples = samples(for: word)
    let drawn = em * Point(samples)
    if face.isColored || drawn.max() > Self.largestEm || squareEms * drawn.x * drawn.y > Self.mostPixels.drawn {
      let largest = (Self.mostPixels.traced / squareEms).squareRoot().rounded()
      let em = face.fixedSize ?? largest.clamped(to: 1...(face.isColored ? 512 : Self.largestEm))
      traced.append((TracedWord.tracing(word, em: em, library: library), origin))
    } else {
      let start = (origin * Point(samples) + 0.5).rounded(.down)
      library.draw(word, em: drawn) {
        mask.add($0, at: SIMD2(Int(saturating: start.x), Int(saturating: start.y)), samples: samples)
      }
    }
  }

  func stencil(keepingColors: Bool) -> Stencil {
    guard !traced.isEmpty else { return Stencil(coverage: mask) }
    let polygons = traced.flatMap { word, origin in word.outline.map { $0.map { $0 * em + origin } } }
    var coverage = Mask(filling: polygons, size: region.size)
    coverage.add(mask)
    guard traced.contains(where: { $0.word.emoji != nil }) else { return Stencil(coverage: coverage) }

    let letters: UInt32 = keepingColors ? 0x0100_0000 : 0x0101_0101
    var ink = Picture(width: region.width, height: region.height, pixels: coverage.pixels.map { UInt32($0) * letters })
    for (word, origin) in traced {
      word.emoji?.paint(on: &ink, within: coverage, at: origin, size: em, keepingColors: keepingColors)
    }
    return Stencil(coverage: coverage, ink: ink)
  }

  /// How many times too large a word is drawn on each axis.
  private func samples(for word: Word) -> SIMD2<Int> {
    func samples(_ em: Double) -> Int { em < 16 ? 8 : em < 64 ? 4 : em < 192 ? 2 : 1 }
    // Glyphs leave the baseline only from U+0300 on, where the combining marks begin.
    let staysOnBaseline = word.text.utf8.allSatisfy { $0 < 0xCC } && em.y >= 4
    return SIMD2(samples(em.x), staysOnBaseline ? 1 : min(samples(em.y), 4))
  }
}
