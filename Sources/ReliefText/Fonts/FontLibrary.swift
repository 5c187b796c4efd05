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
  private static let mostCopiesOfFace: Int = 4
  /// Resizing a font is much quicker than opening another copy, but empties its glyph cache. So a face gets a further
  /// copy only when those that it has were each resized this often.
  private static let resizingsBeforeCopy: Int = 8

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
    let copies = fonts.indices.filter { fonts[$0].face == face }
    let needsCopy =
      copies.count < Self.mostCopiesOfFace && copies.allSatisfy { fonts[$0].resizings >= Self.resizingsBeforeCopy }
    let font: OpenFont
    if let reusable = copies.first(where: { fonts[$0].em == em }) ?? (needsCopy ? nil : copies.first) {
      font = fonts.remove(at: reusable)
    } else {
      font = try OpenFont(face, in: copies.isEmpty ? FontFile(face.path) : fonts[copies[0]].file)
    }
    if font.em != em { font.resize(to: em) }
    fonts.append(font)
    if fonts.count > Self.mostOpen { fonts.removeFirst() }
    return font
  }
}
