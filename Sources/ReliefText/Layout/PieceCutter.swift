import ReliefSystem

/// Cuts text wherever a line may break or the face, script or direction changes, and measures the pieces.
struct PieceCutter {
  /// A longer word is shaped in parts, so that measuring and drawing cost no more than what is shown.
  private static let mostClusters: Int = 32

  private(set) var pieces: [ShapedText.Piece] = []
  private(set) var styles: [Word.Style]
  private(set) var reach: Word.Metrics
  let space: Word.Metrics
  private let chain: FontChain
  private let library: FontLibrary
  private var offset: Int = 0

  init(chain: FontChain, library: FontLibrary) {
    (self.chain, self.library) = (chain, library)
    styles = [Word.Style(face: chain.primary, script: .latin, isRightToLeft: false)]
    space = library.metrics(of: Word(" ", style: styles[0]))
    reach = Word.Metrics()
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
    var script = paragraph.lazy.compactMap(Script.init(of:)).first ?? .latin
    var open: (piece: ShapedText.Piece, start: String.Index, clusters: Int, scalars: Int)?
    var unit = 0
    for index in paragraph.indices {
      let cluster = paragraph[index]
      let (kind, level, scalars) = (Self.kind(of: cluster), analysis.levels[unit], cluster.unicodeScalars.count)
      script = Script(of: cluster) ?? script
      let style = kind == .word ? styleIndex(for: cluster, script: script, level: level) : 0
      let continues = open.map {
        ($0.piece.kind, $0.piece.style, $0.piece.level) == (kind, style, level) && !analysis.mayStartLine[unit]
          && $0.clusters < Self.mostClusters && $0.scalars + scalars <= Word.longest
      }
      if continues != true {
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

  private mutating func styleIndex(for cluster: Character, script: Script, level: UInt8) -> UInt16 {
    let face = chain.face(for: cluster, canOpen: library.canOpen)
    let style = Word.Style(face: face, script: script, isRightToLeft: level % 2 == 1)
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
      reach.overhang = max(reach.overhang, metrics.overhang)
      reach.ascent = max(reach.ascent, metrics.ascent)
      reach.descent = max(reach.descent, metrics.descent)
    } else if piece.kind == .space {
      let widths = text.unicodeScalars.lazy.map { [space] in
        $0 == " " ? space.advance : $0 == "\t" ? 4 * space.advance : Word.unitsPerEm
      }
      piece.advance = Int32(clamping: widths.reduce(0, +))
    }
    pieces.append(piece)
  }
}
