import ReliefSystem

/// One line of a block with its pieces in place. Lines are arranged only when they are drawn or pointed at.
struct Line {
  /// The part of a piece that is on this line.
  struct Fragment {
    let piece: Int
    /// In UTF-8 bytes. It is empty for the hyphen of a broken word.
    let range: Range<Int>
    let advance: Int
    var level: UInt8
    /// Its left edge, in layout units.
    var x: Double = 0
  }

  /// In reading order.
  private(set) var fragments: [Fragment] = []
  /// Where the caret stands if there are no fragments.
  private(set) var left: Double = 0

  /// - Parameters:
  ///   - range: The line's bytes.
  ///   - width: The block's, in layout units.
  init(_ range: Range<Int>, of text: ShapedText, width: Int, alignment: Double, library: FontLibrary) {
    let pieces = text.pieces
    var index = pieces.firstIndexBySearch { $0.end > range.lowerBound }
    let isRightToLeft = (index < pieces.count ? pieces[index] : pieces.last)?.isInRightToLeftParagraph ?? false
    var endsParagraph = range.upperBound == text.text.utf8.count
    while index < pieces.count, case let part = text.range(ofPiece: index).clamped(to: range), !part.isEmpty {
      if pieces[index].kind == .newline {
        endsParagraph = true
      } else {
        let advance = text.advance(of: part, inPiece: index, library: library)
        fragments.append(Fragment(piece: index, range: part, advance: advance, level: pieces[index].level))
      }
      index += 1
    }

    if let last = fragments.last, let hyphen = text.hyphenAdvance(at: range.upperBound, library: library),
      fragments.reduce(hyphen, { $0 + $1.advance }) <= width
    {
      fragments.append(
        Fragment(piece: last.piece, range: range.upperBound..<range.upperBound, advance: hyphen, level: last.level))
    }

    // Spaces at the end follow the paragraph's direction, and hang outside the line where it was wrapped.
    let trailing = (fragments.lastIndex { pieces[$0.piece].kind == .word }.map { $0 + 1 } ?? 0)..<fragments.count
    for index in trailing { fragments[index].level = isRightToLeft ? 1 : 0 }
    let total = fragments.reduce(0) { $0 + $1.advance }
    let hanging = endsParagraph && total <= width ? 0 : fragments[trailing].reduce(0) { $0 + $1.advance }
    let slack = Double(width - total + hanging)
    left = isRightToLeft ? slack * (1 - alignment) - Double(hanging) : slack * alignment

    var x = left
    for index in ParagraphAnalysis.visualOrder(of: fragments.map(\.level)) {
      fragments[index].x = x
      x += Double(fragments[index].advance)
    }
  }
}
