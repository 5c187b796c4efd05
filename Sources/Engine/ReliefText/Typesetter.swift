import ReliefSystem
import Synchronization

/// Strings to blocks of text. Views ask afresh in every frame, so the answers are cached.
package enum Typesetter {
  private static let budget: Int = 32 << 20
  private static let cache: Mutex<Cache<Key, Entry>> = Mutex(Cache(budget: budget))

  /// Gives the same object whenever the lines come out the same, as the renderer caches masks by identity.
  /// - Parameters:
  ///   - width: Where lines wrap. Each holds at least one character.
  ///   - alignment: 0 is leading, 0.5 centred and 1 trailing. A right-to-left paragraph leads from the right.
  package static func layout(_ text: String, font: FontDescription, width: Double, alignment: Double)
    throws(ReliefError) -> TextBlock
  {
    var font = font
    font.size = font.size.clamped(to: 0...1e9)
    font.weight = font.weight.clamped(to: 1...1000)
    // A key with a NaN in it would never be found again.
    if font.tracking.isNaN { font.tracking = 0 }
    if font.lineSpacing.isNaN { font.lineSpacing = 0 }
    // The allowance lets a block's own width survive the rounding errors of whoever hands it back.
    let units = width / font.size * Double(Word.unitsPerEm) + Double(font.trackingUnits) + 0.01
    let limit = Int(units.isNaN ? 0x1p60 : units.clamped(to: 0...0x1p60))
    let alignment = alignment.clamped(to: 0...1)
    let key = Key(text: text, font: font)
    if let block = cache.withLock({ $0.value(for: key)?.block(limit: limit, alignment: alignment) }) { return block }

    guard text.utf8.count < Int32.max else { throw ReliefError("the text is over 2 GB long") }
    return try FontLibrary.use { library throws(ReliefError) in
      let known = cache.withLock { $0.value(for: key) }
      var entry = if let known { known } else { Entry(text: try ShapedText(key.text, font: font, library: library)) }
      let lines = LineBreaker.breaking(entry.text, at: limit, library: library)
      let block = entry.add(
        TextBlock(entry.text, lines: lines, alignment: alignment, fontSize: font.size),
        for: min(limit, lines.widest)..<lines.nextLimit)
      // Counted in full, one huge text and the small ones beside it would push each other out in every frame.
      cache.withLock { $0.insert(entry, for: key, bytes: min(entry.bytes, budget / 4)) }
      return block
    }
  }
}

/// Compares bytes, since `String` normalises as it hashes, which is slow.
private struct Key: Hashable {
  let text: String
  let font: FontDescription

  static func == (a: Key, b: Key) -> Bool {
    var first = a.text
    var second = b.text
    return a.font == b.font && first.utf8.count == second.utf8.count
      && first.withUTF8 { first in
        second.withUTF8 { second in
          guard let a = first.baseAddress, let b = second.baseAddress, a != b else { return true }
          return memcmp(a, b, first.count) == 0
        }
      }
  }

  func hash(into hasher: inout Hasher) {
    var text = text
    text.withUTF8 { bytes in
      hasher.combine(bytes.count)
      hasher.combine(bytes: UnsafeRawBufferPointer(rebasing: UnsafeRawBufferPointer(bytes).prefix(1024)))
    }
    hasher.combine(font)
  }
}

/// A text and its latest layouts, each with the limits on width that give it.
private struct Entry {
  let text: ShapedText
  private var layouts: [(limits: Range<Int>, block: TextBlock)] = []

  init(text: ShapedText) {
    self.text = text
  }

  var bytes: Int { layouts.reduce(text.bytes) { $0 + 200 + 4 * $1.block.starts.count } }

  func block(limit: Int, alignment: Double) -> TextBlock? {
    layouts.first { $0.limits.contains(limit) && $0.block.hasAlignment(alignment) }?.block
  }

  /// - Returns: An earlier block if it has the same lines, or else `block`.
  mutating func add(_ block: TextBlock, for limits: Range<Int>) -> TextBlock {
    let same = layouts.lazy.map(\.block).first {
      $0.width == block.width && $0.hasAlignment(block.alignment) && $0.starts == block.starts
    }
    // The narrowest and the widest are asked for in every frame, so they stay.
    if layouts.count >= 8 {
      layouts.remove(at: layouts.firstIndex { $0.limits.lowerBound > 0 && $0.limits.upperBound < .max } ?? 0)
    }
    layouts.append((limits, same ?? block))
    return same ?? block
  }
}

extension TextBlock {
  fileprivate func hasAlignment(_ alignment: Double) -> Bool {
    self.alignment == alignment || starts.count == 1
  }
}
