import ReliefGraphics
import ReliefSystem

/// Cuts text wherever a line may break or the face, script or direction changes, and measures the pieces.
struct Segmenter {
  /// A longer word is shaped in parts, so that measuring and drawing cost no more than what is shown. A part runs
  /// on for as long as its letters join.
  private static let mostClusters: Int = 32

  private(set) var pieces: [ShapedText.Piece] = []
  private(set) var styles: [Word.Style]
  private(set) var overhang: Rect = .zero
  private(set) var missing: Unicode.Scalar?
  /// What shows where a line is broken at a soft hyphen.
  let hyphen: Word
  private let space: Int
  private let tracking: Int
  private let chain: FallbackChain
  private let library: FontLibrary
  private var offset: Int = 0
  /// The last cluster of the last piece.
  private var lastCluster: Character?

  init(chain: FallbackChain, tracking: Int, library: FontLibrary) {
    self.chain = chain
    self.tracking = tracking
    self.library = library
    styles = [Word.Style(face: chain.primary, tracking: tracking, isSlanted: chain.needsSlant(chain.primary))]
    func word(_ sign: Character) -> Word {
      let face = chain.face(for: sign, canOpen: library.canOpen)
      return Word("\(sign)", style: Word.Style(face: face, tracking: tracking, isSlanted: chain.needsSlant(face)))
    }
    space = library.metrics(of: word(" ")).advance
    hyphen = word("-")
  }

  mutating func cut(_ text: String) {
    var rest = text[...]
    while !rest.isEmpty {
      let paragraph = rest.prefix { !$0.isNewline }
      let level = cut(paragraph: paragraph)
      guard let newline = text[paragraph.endIndex...].first else { return }
      offset += newline.utf8.count
      pieces.append(
        ShapedText.Piece(
          end: Int32(offset), style: 0, level: level, kind: .newline, mayStartLine: false,
          isInRightToLeftParagraph: level == 1))
      rest = text[paragraph.endIndex...].dropFirst()
    }
  }

  /// - Returns: The paragraph's own level.
  private mutating func cut(paragraph: Substring) -> UInt8 {
    let analysis = ParagraphAnalysis(paragraph)
    var script = paragraph.lazy.compactMap(\.unicodeScalars.first?.script).first ?? styles[0].script
    var open: (piece: ShapedText.Piece, start: String.Index, clusters: Int, scalars: Int)?
    var unit = 0
    for index in paragraph.indices {
      let cluster = paragraph[index]
      let kind = Self.kind(of: cluster)
      let level = analysis.levels[unit]
      let scalars = cluster.unicodeScalars.count
      script = cluster.unicodeScalars.first?.script ?? script
      let style = kind == .word ? styleIndex(for: cluster, after: open?.piece, script: script, level: level) : 0
      // SDL2_ttf cannot space the glyphs of a word, so those of a colour font are each a word.
      let standsAlone = tracking != 0 && kind == .word && styles[Int(style)].face.isColored
      let continues = open.map {
        ($0.piece.kind, $0.piece.style, $0.piece.level) == (kind, style, level) && !analysis.mayStartLine[unit]
          && ($0.clusters < Self.mostClusters || paragraph[..<index].last?.unicodeScalars.first?.joinsNext == true)
          && $0.scalars + scalars <= Word.longest
      }
      if continues != true || standsAlone {
        if let open { close(open.piece, text: paragraph[open.start..<index]) }
        let piece = ShapedText.Piece(
          end: 0, style: style, level: level, kind: kind, mayStartLine: analysis.mayStartLine[unit],
          isInRightToLeftParagraph: analysis.baseLevel == 1)
        open = (piece, index, 0, 0)
      }
      open?.clusters += 1
      open?.scalars += scalars
      unit += cluster.isASCII ? 1 : cluster.utf16.count
    }
    if let open { close(open.piece, text: paragraph[open.start...]) }
    return analysis.baseLevel
  }

  private static func kind(of cluster: Character) -> ShapedText.Piece.Kind {
    switch cluster.unicodeScalars.first?.value ?? 0 {
    case 0x09, 0x20, 0x3000: cluster.unicodeScalars.count == 1 ? .space : .word
    case 0..<0x20, 0x7F..<0xA0: .invisible
    default: .word
    }
  }

  private mutating func styleIndex(for cluster: Character, after piece: ShapedText.Piece?, script: String, level: UInt8)
    -> UInt16
  {
    let face = chain.face(for: cluster, after: piece.map { styles[Int($0.style)].face }, canOpen: library.canOpen)
    let style = Word.Style(
      face: face, script: script, isRightToLeft: level % 2 == 1, tracking: tracking, isSlanted: chain.needsSlant(face))
    if let index = styles.lastIndex(of: style) { return UInt16(index) }
    guard styles.count <= UInt16.max else { return 0 }
    styles.append(style)
    return UInt16(styles.count - 1)
  }

  private mutating func close(_ open: ShapedText.Piece, text: Substring) {
    var piece = open
    offset += text.utf8.count
    piece.end = Int32(offset)
    if piece.kind == .word {
      let metrics = library.metrics(of: Word(text, style: styles[Int(piece.style)]))
      piece.advance = Int32(clamping: metrics.advance)
      missing = missing ?? metrics.missing
      overhang.min = pointwiseMin(overhang.min, metrics.box.min)
      overhang.max = pointwiseMax(overhang.max, metrics.box.max - Point(Double(metrics.advance), 0))
    } else if piece.kind == .space {
      let widths = text.unicodeScalars.lazy.map { [space] in
        $0 == " " ? space : $0 == "\t" ? 4 * space : Word.unitsPerEm
      }
      piece.advance = Int32(clamping: widths.reduce(0, +))
    }
    pieces.append(piece)
    if let lastCluster, let first = text.first { kernSpace(between: lastCluster, and: first) }
    lastCluster = text.last
  }

  /// Words are shaped apart, so where the last two pieces are a word and a space, the space takes up their kerning.
  private mutating func kernSpace(between first: Character, and second: Character) {
    let last = pieces.count - 1
    let blank = first == " " ? last - 1 : last
    let word = first == " " ? last : last - 1
    let letter = first == " " ? second : first
    let style = styles[Int(pieces[word].style)]
    guard first == " " || second == " ", pieces[blank].kind == .space, pieces[word].kind == .word,
      pieces[blank].level == pieces[word].level, style.face == chain.primary,
      String(letter).composingAccents.utf8.count <= 4
    else { return }
    let pair = library.metrics(of: Word("\(first)\(second)", style: style))
    let kerning = pair.advance - library.metrics(of: Word("\(letter)", style: style)).advance - space
    // Each measurement may be a unit out.
    if abs(kerning) > 2 { pieces[blank].advance = Int32(clamping: max(Int(pieces[blank].advance) + kerning, 0)) }
  }
}
