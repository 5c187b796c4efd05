import ReliefGraphics
import ReliefSystem
import Synchronization

/// Draws words into a region.
///
/// SDL2_ttf puts each glyph on a whole pixel, which spaces small text unevenly. So words are drawn several times too
/// wide and then reduced. Words too large to draw whole, and emoji, which come in one size, are traced instead.
struct WordPainter {
  /// The largest em that SDL2_ttf is asked for, and the most pixels in one word.
  private static let largestEm: Double = 2000
  private static let largestArea: Double = 12e6
  private static let outlines: Mutex<Cache<Word, [[Point]]>> = Mutex(Cache(budget: 8 << 20))

  private let region: PixelRect
  private let em: Point
  private var mask: Mask
  private var polygons: [[Point]] = []

  /// Nil if `em`, in pixels, is too small to leave a mark, or not a number.
  init?(region: PixelRect, em: Point) {
    guard all(em .>= 0.25), all(em .< 1e12) else { return nil }
    (self.region, self.em) = (region, em)
    mask = Mask(size: region.size, filledWith: 0)
  }

  /// - Parameter origin: The left end of the word's baseline, in the figure's pixels.
  mutating func paint(_ word: Word, at origin: Point, library: FontLibrary) {
    let (metrics, origin) = (library.metrics(of: word), origin - region.origin)
    let area =
      Double(metrics.advance + 4 * metrics.overhang + Word.unitsPerEm) * Double(metrics.ascent + metrics.descent)
      / Double(Word.unitsPerEm * Word.unitsPerEm)
    let largest = min(Self.largestEm, (Self.largestArea / max(area, 1)).squareRoot())
    let samples = samples(for: word)
    let drawn = em * Point(samples)
    if word.style.face.fixedSize == nil && drawn.max() <= largest {
      let origin = SIMD2(
        Int(saturating: (origin.x * Double(samples.x)).rounded()), Int(saturating: origin.y) * samples.y)
      library.draw(word, em: drawn) { mask.add($0, at: origin, samples: samples) }
    } else {
      let outline = Self.outline(of: word, em: word.style.face.fixedSize ?? max(largest.rounded(), 1), library: library)
      polygons += outline.map { [em] in $0.map { $0 * em + origin } }
    }
  }

  consuming func finish() -> Mask {
    guard !polygons.isEmpty else { return mask }
    var traced = Mask(filling: polygons, size: region.size)
    traced.add(mask)
    return traced
  }

  /// How many times too large a word is drawn on each axis.
  private func samples(for word: Word) -> SIMD2<Int> {
    func samples(_ em: Double, atMost most: Int) -> Int {
      [1, 2, 4].first { Double($0) * em >= 192 || $0 == most } ?? most
    }
    // Glyphs leave the baseline only from U+0300 on, where the combining marks begin.
    let staysOnBaseline = word.text.utf8.allSatisfy { $0 < 0xCC } && em.y >= 4
    return SIMD2(samples(em.x, atMost: 8), staysOnBaseline ? 1 : samples(em.y, atMost: 4))
  }

  /// The word's outline in ems, traced from a drawing with `em` pixels to each.
  private static func outline(of word: Word, em: Double, library: FontLibrary) -> [[Point]] {
    if let outline = outlines.withLock({ $0.value(for: word) }) { return outline }
    var outline: [[Point]] = []
    library.draw(word, em: Point(repeating: em)) { image in
      outline = Tracer.polygons(around: image).map { $0.map { ($0 - Point(image.origin)) / em } }
    }
    let bytes = outline.reduce(200) { $0 + 32 + $1.count * MemoryLayout<Point>.stride }
    outlines.withLock { $0.insert(outline, for: word, bytes: bytes) }
    return outline
  }
}
