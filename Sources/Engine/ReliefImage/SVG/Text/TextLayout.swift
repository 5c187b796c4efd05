import ReliefGraphics
import ReliefSystem
import ReliefText

/// Places the letters of one `<text>`, as the standard's algorithm does.
struct TextLayout {
  private(set) var characters: [TextCharacter]
  let spans: [(span: SVGElement, range: Range<Int>)]
  private let isVertical: Bool

  init(of text: SVGElement, typesetter: inout SVGTypesetter) throws(ReliefError) {
    isVertical = ["tb", "ve"].contains(text.inherited("writing-mode")?.prefix(2))
    let content = TextContent(of: text, isVertical: isVertical)
    (characters, spans) = (content.characters, content.spans)

    // A chunk runs from one absolute position to the next. Each is shaped and anchored by itself.
    let starts = characters.indices.filter { index in
      let (character, path) = (characters[index], characters[index].textPath)
      return index == 0 || character.x != nil || character.y != nil && path == nil
        || path != characters[index - 1].textPath
    }
    var chunks: [[Int]] = []
    for (start, end) in zip(starts, starts.dropFirst() + [characters.count]) {
      chunks.append(try shape(start..<end, with: &typesetter))
    }
    for (span, range) in spans.reversed() { fit(range, to: span) }
    var pen = Point.zero
    for (start, chunk) in zip(starts, chunks) { try place(chunk, from: start, pen: &pen, typesetter: &typesetter) }
  }

  /// - Returns: The characters that have letters, from left to right.
  private mutating func shape(_ chunk: Range<Int>, with typesetter: inout SVGTypesetter) throws(ReliefError) -> [Int] {
    for index in chunk {
      var character = characters[index]
      character.scale = Point(repeating: character.style.size)
      (character.ascent, character.descent) = try typesetter.extent(of: character.style.font)
      if isVertical { character.style.font.features.append("vert") }
      if character.style.hasSmallCaps, try typesetter.hasSmallCaps(character.style.font) {
        character.style.font.features.append("smcp")
      } else if character.style.hasSmallCaps && character.character.isLowercase {
        character.character = character.character.uppercased().first ?? character.character
        character.scale *= 0.7
      }
      characters[index] = character
    }
    let isRightToLeft = characters[chunk.lowerBound].span.inherited("direction") == "rtl"
    return try typesetter.letters(of: characters[chunk], isRightToLeft: isRightToLeft).map { letter in
      let index = chunk.lowerBound + letter.index
      let character = characters[index]
      let spacing =
        (letter.isCursive ? 0 : character.style.letterSpacing)
        + (character.character.isWhitespace ? character.style.wordSpacing : 0)
      characters[index].letter = letter
      characters[index].advance = (isUpright(character) ? 1 : letter.advance) * character.scale.x + spacing
      return index
    }
  }

  private mutating func fit(_ range: Range<Int>, to span: SVGElement) {
    let letters = range.filter { characters[$0].letter != nil }
    guard let wanted = CSS.number(span["textLength"], whole: span.viewport.width, em: span.fontSize), wanted > 0 else {
      return
    }
    let natural = letters.reduce(0) { $0 + characters[$1].advance }
    for index in letters where span["lengthAdjust"] == "spacingAndGlyphs" && natural > 0 {
      characters[index].advance *= wanted / natural
      characters[index].scale.x *= wanted / natural
    }
    for index in letters.dropLast() where span["lengthAdjust"] != "spacingAndGlyphs" {
      characters[index].advance += (wanted - natural) / Double(letters.count - 1)
    }
  }

  private mutating func place(_ chunk: [Int], from start: Int, pen: inout Point, typesetter: inout SVGTypesetter)
    throws(ReliefError)
  {
    let first = characters[start]
    let track = first.textPath.map(Track.init)
    if let track, start == 0 || characters[start - 1].textPath != first.textPath { pen = Point(track.startOffset, 0) }
    pen = Point(first.x.map { $0 + (track?.startOffset ?? 0) } ?? pen.x, track == nil ? first.y ?? pen.y : pen.y)
    let left = pen.x + first.step.x
    var origins: [Point] = []
    for index in chunk {
      pen += characters[index].step
      origins.append(pen + Point(0, try drop(of: characters[index], typesetter: &typesetter)))
      pen.x += characters[index].advance
    }
    let anchor = TextStyle.shareBefore(alignment: first.span.inherited("text-anchor"))
    let shift = (left - pen.x) * (first.span.inherited("direction") == "rtl" ? 1 - anchor : anchor)
    let widths = chunk.map { (characters[$0].letter?.advance ?? 0) * characters[$0].scale.x }
    let shifted = origins.map { $0 + Point(shift, 0) }
    let placements = track?.placements(at: shifted, widths: widths) ?? shifted.map { Matrix(translation: $0) }
    for (index, placement) in zip(chunk, placements) {
      var turn = Matrix(degrees: characters[index].degrees)
      if isUpright(characters[index]) {
        let middle = Point(0.5, (characters[index].descent - characters[index].ascent) / 2) * characters[index].scale
        let centering = Point((1 - (characters[index].letter?.advance ?? 1)) / 2 * characters[index].scale.x, 0)
        turn = turn * Matrix(degrees: -90).about(middle) * Matrix(translation: centering)
      }
      characters[index].placement = placement.map { Matrix(degrees: isVertical && track == nil ? 90 : 0) * $0 * turn }
    }
    if let track, chunk.contains(where: endsPath) { pen = track.end }
  }

  private func endsPath(at index: Int) -> Bool {
    index + 1 < characters.count && characters[index + 1].textPath != characters[index].textPath
  }

  /// How far its own baseline lies below the one that its position is on.
  private func drop(of character: TextCharacter, typesetter: inout SVGTypesetter) throws(ReliefError) -> Double {
    let (span, size) = (character.span, character.style.size)
    let (ascent, descent) = (character.ascent, character.descent)
    let given = [span["alignment-baseline"], span.inherited("dominant-baseline")].first {
      !["auto", "baseline", nil].contains($0)
    }
    let ems: Double =
      switch given ?? (isVertical ? "central" : nil) {
      case "central": (ascent - descent) / 2
      case "middle": try typesetter.xHeight(of: character.style.font) / 2
      case "hanging": 0.8 * ascent
      case "mathematical": ascent / 2
      case "text-before-edge", "before-edge", "text-top": ascent
      case "text-after-edge", "after-edge", "text-bottom", "ideographic": -descent
      default: 0
      }
    return span.lineage.prefix { $0.name != "g" && $0.name != "svg" }.reduce(ems * size) { drop, span in
      guard let shift = span["baseline-shift"] else { return drop }
      let half = (ascent + descent) * span.fontSize / 2
      return drop
        - (["sub": -half, "super": half][shift] ?? CSS.number(shift, whole: span.fontSize, em: span.fontSize) ?? 0)
    }
  }

  /// In a column, East Asian characters stand upright and the rest lie on their side.
  private func isUpright(_ character: TextCharacter) -> Bool {
    guard isVertical else { return false }
    let orientation = character.span.inherited("text-orientation")
    return orientation == "upright" || orientation != "sideways" && character.character >= "\u{2E80}"
  }
}
