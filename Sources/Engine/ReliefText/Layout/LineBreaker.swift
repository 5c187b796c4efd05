/// Fills lines one after another. A word moves down whole, and is broken only if no line could hold it.
struct LineBreaker {
  /// Anything wider is an address or a code, which even a heading breaks.
  private static let widestWholeWord: Int = 24 * Word.unitsPerEm

  private let text: ShapedText
  private let library: FontLibrary
  private let limit: Int
  /// Where each line starts, in UTF-8 bytes.
  private(set) var starts: [Int32] = [0]
  private(set) var widest: Int = 0
  /// The least limit above this one at which some line might take more.
  private(set) var nextLimit: Int = .max
  private(set) var brokeWord: Bool = false
  /// How far the current line has come, with the spaces at its end.
  private var pen: Int = 0

  /// No limit is taken as narrower than what cannot be broken, or the lines would differ at their own width.
  static func breaking(_ text: ShapedText, at limit: Int, library: FontLibrary) -> LineBreaker {
    var lines = LineBreaker(text, limit: limit, library: library)
    while lines.widest > lines.limit { lines = LineBreaker(text, limit: lines.widest, library: library) }
    return lines
  }

  private init(_ text: ShapedText, limit: Int, library: FontLibrary) {
    self.text = text
    self.limit = limit
    self.library = library
    let pieces = text.pieces
    var first = 0
    while first < pieces.count {
      let end = makeRoom(from: first)
      place(first..<end)
      first = end
      // Spaces hang past the end of a wrapped line, but count at the end of a paragraph if there is room.
      let isNewline = pieces[end - 1].kind == .newline
      if (isNewline || end == pieces.count) && fits(pen) { widest = max(widest, pen) }
      if isNewline { startLine(at: Int(pieces[end - 1].end)) }
    }
  }

  /// Starts a line unless the pieces from `first` fit on this one, up to some place where it can end.
  /// - Returns: The piece after those to place.
  private mutating func makeRoom(from first: Int) -> Int {
    let next = nextBreak(after: first)
    // Even a word with no advance must fit, as it may be a lone mark.
    guard pen > 0, text.pieces[first..<next].contains(where: { $0.kind == .word }) else { return next }
    var end = next
    var width = pen + advance(of: first..<next)
    while fits(width) {
      guard let hyphen = text.hyphenAdvance(at: Int(text.pieces[end - 1].end), library: library),
        !fits(width + hyphen)
      else { return end }
      // The rest of the word may be narrower than a hyphen.
      let rest = end..<nextBreak(after: end)
      end = rest.upperBound
      width += advance(of: rest)
    }
    startLine(at: text.range(ofPiece: first).lowerBound)
    return next
  }

  private func nextBreak(after first: Int) -> Int {
    let pieces = text.pieces
    var end = first + 1
    while end < pieces.count && !pieces[end].mayStartLine && pieces[end - 1].kind != .newline { end += 1 }
    return end
  }

  /// Without the spaces at their end.
  private func advance(of range: Range<Int>) -> Int {
    guard let lastWord = text.pieces[range].lastIndex(where: { $0.kind == .word }) else { return 0 }
    return text.pieces[range.lowerBound...lastWord].reduce(0) { $0 + Int($1.advance) }
  }

  private mutating func place(_ unbroken: Range<Int>) {
    let pieces = text.pieces
    let staysWhole = text.isHeading && advance(of: unbroken) <= Self.widestWholeWord
    for index in unbroken {
      let advance = Int(pieces[index].advance)
      if pieces[index].kind != .word {
        pen += advance
      } else if staysWhole || fits(pen + advance) {
        add(advance)
      } else {
        placeClusters(ofPiece: index)
      }
    }
  }

  /// Each cluster counts for its width alone, which takes time in proportion to the length of the word.
  private mutating func placeClusters(ofPiece index: Int) {
    brokeWord = true
    let range = text.range(ofPiece: index)
    var start = range.lowerBound
    for cluster in text[range] {
      let end = start + cluster.utf8.count
      let advance = text.advance(of: start..<end, inPiece: index, library: library)
      if pen > 0 && !fits(pen + advance) { startLine(at: start) }
      add(advance)
      start = end
    }
  }

  private mutating func fits(_ width: Int) -> Bool {
    if width > limit { nextLimit = min(nextLimit, width) }
    return width <= limit
  }

  private mutating func add(_ advance: Int) {
    pen += advance
    widest = max(widest, pen)
  }

  private mutating func startLine(at offset: Int) {
    if let hyphen = text.hyphenAdvance(at: offset, library: library), fits(pen + hyphen) { add(hyphen) }
    starts.append(Int32(offset))
    pen = 0
  }
}
