import ReliefGraphics
import ReliefSystem

/// A string cut into measured pieces, which is all of layout that does not depend on the width.
final class ShapedText: Sendable {
  /// A word, a run of spaces or a line's end. It is kept small, since a long text has a million.
  struct Piece: Sendable {
    enum Kind: UInt8 {
      case word, space, invisible, newline
    }

    /// In UTF-8 bytes. A piece starts where the one before it ends.
    var end: Int32
    var advance: Int32 = 0
    var style: UInt16
    var level: UInt8
    var kind: Kind
    var mayStartLine: Bool
    var isInRightToLeftParagraph: Bool
  }

  let text: String
  let pieces: [Piece]
  let styles: [Word.Style]
  let hyphen: Word
  /// How far any word's box reaches: `min` from the start of its baseline, and `max` from the end.
  let overhang: Rect
  let missingCharacter: ReliefError?
  let isHeading: Bool
  let tracking: Int
  let lineSpacing: Int
  /// From one baseline to the next.
  let lineHeight: Int
  /// From the top of a line.
  let baseline: Int

  init(_ text: String, font: FontDescription, library: FontLibrary) throws(ReliefError) {
    isHeading = font.isHeading
    tracking = font.trackingUnits
    lineSpacing = font.lineSpacingUnits
    var segmenter = Segmenter(chain: try library.chain(for: font), tracking: tracking, library: library)
    segmenter.cut(text)
    self.text = text
    pieces = segmenter.pieces
    styles = segmenter.styles
    hyphen = segmenter.hyphen
    overhang = segmenter.overhang
    missingCharacter = segmenter.missing.map(ReliefError.noFont)

    // Lines are 1.2 em apart, like the system font's in SwiftUI. A face of over 1.5 em plainly needs more: the chosen
    // one gets all that it asks for, and a fallback 1.5 em.
    let boxes = styles.map { library.metrics(of: Word(" ", style: $0)).box }
    let heights = boxes.map { Int(saturating: $0.size.height) }
    let tall = Word.unitsPerEm * 3 / 2
    let natural = heights.contains { $0 > tall } ? max(heights[0], tall) : Word.unitsPerEm * 6 / 5
    lineHeight = natural + lineSpacing
    baseline = Int(saturating: Double(natural) / 2 - boxes[0].center.y)
  }

  var bytes: Int { 400 + text.utf8.count + pieces.count * MemoryLayout<Piece>.stride }

  func range(ofPiece index: Int) -> Range<Int> {
    (index == 0 ? 0 : Int(pieces[index - 1].end))..<Int(pieces[index].end)
  }

  subscript(range: Range<Int>) -> Substring {
    let start = text.utf8.index(text.startIndex, offsetBy: range.lowerBound)
    return text[start..<text.utf8.index(start, offsetBy: range.count)]
  }

  func word(_ range: Range<Int>, of piece: Piece) -> Word {
    Word(self[range], style: styles[Int(piece.style)])
  }

  /// The width of the hyphen that a line gains by ending at `offset`, or nil if no soft hyphen is there.
  func hyphenAdvance(at offset: Int, library: FontLibrary) -> Int? {
    let bytes = text.utf8
    guard offset >= 2, offset < bytes.count, bytes.dropFirst(offset - 2).starts(with: "\u{AD}".utf8) else {
      return nil
    }
    return library.metrics(of: hyphen).advance
  }

  /// The width of some of a piece.
  func advance(of range: Range<Int>, inPiece index: Int, library: FontLibrary) -> Int {
    let piece = pieces[index]
    let whole = self.range(ofPiece: index)
    if range == whole { return Int(piece.advance) }
    return piece.kind == .word
      ? library.metrics(of: word(range, of: piece)).advance : Int(piece.advance) * range.count / whole.count
  }
}
