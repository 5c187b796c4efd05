import ReliefGraphics
import ReliefSystem
import Synchronization

/// The fonts in use, and what is known of words in them. The font libraries are called only under its lock.
final class FontLibrary {
  private struct ChainKey: Hashable {
    let family: String?
    let style: FaceStyle
  }

  private static let shared: Mutex<FontLibrary> = Mutex(FontLibrary())

  private var chains: Cache<ChainKey, FallbackChain> = Cache(budget: 64)
  private var shapers: Cache<Face, Shaper> = Cache(budget: 24)
  private var rasterizers: Cache<Face, Rasterizer> = Cache(budget: 24)
  private var measured: Cache<Word, Word.Metrics> = Cache(budget: 4 << 20)
  private var outlines: Cache<Word, Path> = Cache(budget: 4 << 20)
  private var emoji: Cache<Word, Emoji> = Cache(budget: 8 << 20)

  static func use<Result: Sendable, Failure>(_ body: (FontLibrary) throws(Failure) -> Result) throws(Failure) -> Result
  {
    try shared.withLock { library throws(Failure) in try body(library) }
  }

  func chain(for font: FontDescription) throws(ReliefError) -> FallbackChain {
    let key = ChainKey(family: font.family, style: FaceStyle(weight: font.weight, isItalic: font.isItalic))
    if let chain = chains.value(for: key) { return chain }
    let chain = try FallbackChain(family: font.family, style: key.style)
    _ = try shaper(for: chain.primary)
    chains.insert(chain, for: key, bytes: 1)
    return chain
  }

  func canOpen(_ face: Face) -> Bool {
    (try? shaper(for: face)) != nil
  }

  func metrics(of word: Word) -> Word.Metrics {
    if let metrics = measured.value(for: word) { return metrics }
    let metrics = (try? shaper(for: word.style.face))?.metrics(of: word) ?? Word.Metrics()
    measured.insert(metrics, for: word, bytes: 180 + word.text.utf8.count)
    return metrics
  }

  /// In layout units, from the start of the baseline.
  func outline(of word: Word) -> Path {
    if let path = outlines.value(for: word) { return path }
    let path = (try? shaper(for: word.style.face))?.outline(of: word) ?? Path()
    outlines.insert(path, for: word, bytes: 180 + path.elements.count * MemoryLayout<Path.Element>.stride)
    return path
  }

  /// - Parameter em: Pixels in an em, across and down.
  func draw(_ word: Word, em: Point, into body: (WordImage) -> Void) {
    let face = word.style.face
    guard let rasterizer = rasterizers.value(for: face) ?? newRasterizer(for: face) else { return }
    rasterizers.insert(rasterizer, for: face, bytes: 1)
    rasterizer.draw(word, box: metrics(of: word).box, em: em, into: body)
  }

  /// The picture of a word in a colour font.
  func emoji(for word: Word) -> Emoji? {
    if let known = emoji.value(for: word) { return known }
    let em = word.style.face.fixedSize ?? 512
    let box = metrics(of: word).box
    var picture = (try? shaper(for: word.style.face))?.painting(of: word, box: box, em: em)
    if picture == nil {
      // This rasterizer is not kept, as it would hold a second copy of each large glyph.
      newRasterizer(for: word.style.face)?.draw(word, box: box, em: Point(repeating: em)) {
        picture = Emoji($0, em: em)
      }
    }
    if let picture { emoji.insert(picture, for: word, bytes: 200 + 4 * picture.colors.size.area) }
    return picture
  }

  func isLight(_ face: Face) -> Bool {
    let isVariable = (try? shaper(for: face))?.isVariable == true
    return (isVariable ? face.variations["wght"] : nil) ?? Double(face.style.weight) <= 500
  }

  func letters(of text: [Character], style: Word.Style) -> [Lettering.Letter] {
    ((try? shaper(for: style.face))?.letters(of: text, style: style) ?? []).map { shaped in
      var letter = shaped
      guard style.face.isColored, let emoji = emoji(for: Word("\(text[shaped.index])", style: style)) else {
        return letter
      }
      letter.outline = Path()
      letter.picture = (emoji.colors, emoji.frame)
      return letter
    }
  }

  private func shaper(for face: Face) throws(ReliefError) -> Shaper {
    if let shaper = shapers.value(for: face) { return shaper }
    let shaper = try Shaper(face)
    shapers.insert(shaper, for: face, bytes: 1)
    return shaper
  }

  private func newRasterizer(for face: Face) -> Rasterizer? {
    (try? shaper(for: face)).flatMap { Rasterizer(face, in: $0.file) }
  }
}
