import ReliefGraphics
import ReliefSystem
import Synchronization

/// The fonts in use, and the words measured in them. All work in SDL2_ttf and fontconfig happens under its lock.
final class FontLibrary {
  private struct ChainKey: Hashable {
    let family: String?
    let weight: Int
  }

  private static let shared: Mutex<FontLibrary> = Mutex(FontLibrary())
  private static let mostOpen: Int = 24
  private static let mostSizesOfFace: Int = 4

  private var chains: Cache<ChainKey, FontChain> = Cache(budget: 64)
  private var measured: Cache<Word, Word.Metrics> = Cache(budget: 4 << 20)
  /// The last to be used is last.
  private var fonts: [OpenFont] = []

  static func use<Result: Sendable, Failure>(_ body: (FontLibrary) throws(Failure) -> Result) throws(Failure) -> Result
  {
    try shared.withLock { library throws(Failure) in try body(library) }
  }

  func chain(for font: FontDescription) throws(ReliefError) -> FontChain {
    let key = ChainKey(family: font.family, weight: font.weight)
    if let chain = chains.value(for: key) { return chain }
    let chain = try FontChain(family: font.family, weight: font.weight)
    _ = try measuringFont(chain.primary)
    chains.insert(chain, for: key, bytes: 1)
    return chain
  }

  func canOpen(_ face: Face) -> Bool {
    (try? measuringFont(face)) != nil
  }

  func metrics(of word: Word) -> Word.Metrics {
    if let metrics = measured.value(for: word) { return metrics }
    let metrics = (try? measuringFont(word.style.face))?.measure(word) ?? Word.Metrics()
    measured.insert(metrics, for: word, bytes: 160 + word.text.utf8.count)
    return metrics
  }

  /// - Parameter em: Pixels in an em, which a face of fixed size cannot choose.
  func draw(_ word: Word, em: Point, into body: (WordImage) -> Void) {
    let overhang = metrics(of: word).overhang
    try? open(word.style.face, em: em).draw(word, overhang: overhang, into: body)
  }

  private func measuringFont(_ face: Face) throws(ReliefError) -> OpenFont {
    try open(face, em: Point(repeating: face.fixedSize ?? Double(Word.unitsPerEm)))
  }

  private func open(_ face: Face, em: Point) throws(ReliefError) -> OpenFont {
    if let last = fonts.last, last.face == face, last.em == em { return last }
    // Resizing a font is much quicker than opening it again.
    let sizes = fonts.indices.filter { fonts[$0].face == face }
    let reusable = sizes.first { fonts[$0].em == em } ?? (sizes.count < Self.mostSizesOfFace ? nil : sizes.first)
    let font = if let reusable { fonts.remove(at: reusable) } else { try OpenFont(face) }
    if font.em != em { font.resize(to: em) }
    fonts.append(font)
    if fonts.count > Self.mostOpen { fonts.removeFirst() }
    return font
  }
}
