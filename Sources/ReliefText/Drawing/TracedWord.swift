import ReliefGraphics
import ReliefSystem
import Synchronization

/// A word's outline, which can be filled at any size, and its colours if it is an emoji.
struct TracedWord: Sendable {
  private static let cache: Mutex<Cache<Word, TracedWord>> = Mutex(Cache(budget: 8 << 20))

  /// In ems, from the start of the baseline.
  private(set) var outline: [[Point]] = []
  private(set) var emoji: Emoji?

  /// - Parameter em: The pixels in an em of the drawing that is traced, which must be the same for a word each time.
  static func tracing(_ word: Word, em: Double, library: FontLibrary) -> TracedWord {
    if let traced = cache.withLock({ $0.value(for: word) }) { return traced }
    var (traced, bytes) = (TracedWord(), 200)
    library.draw(word, em: Point(repeating: em)) { image in
      let origin = Point(image.origin)
      traced.outline = Tracer.polygons(around: image).map { $0.map { ($0 - origin) / em } }
      traced.emoji = image.colors.map { Emoji($0, origin: origin, em: em) }
      bytes += 4 * (image.colors?.pixels.count ?? 0)
    }
    bytes = traced.outline.reduce(bytes) { $0 + 32 + $1.count * MemoryLayout<Point>.stride }
    cache.withLock { $0.insert(traced, for: word, bytes: bytes) }
    return traced
  }
}
