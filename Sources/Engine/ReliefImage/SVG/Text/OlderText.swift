import ReliefGraphics
import ReliefSystem
import ReliefText

/// Kinds of text that browsers do not draw, but that editors have saved for years.
extension SVGElement {
  /// Makes Inkscape's `<flowRoot>` a `<text>` with a span for each line.
  func becomeLines(with typesetter: inout SVGTypesetter) throws(ReliefError) {
    let region = children.first { $0.name == "flowRegion" }?.children.first { $0.name != Self.textName }
    guard !wholeText.allSatisfy(\.isWhitespace) else { return become("g") }
    guard let region, region.name == "rect", let box = region.placedBounds else {
      if let region { assign((region.bounds ?? Rect(size: viewport)).attributes) }
      throw Undrawable("text that flows into a shape (<flowRoot>)", fix: "Convert it to plain text or to a path.").error
    }
    var top = box.min.y
    let paragraphs = elements.filter { $0.name == "flowPara" }
    for paragraph in paragraphs {
      for span in paragraph.elements { span.name = "tspan" }
      let align = TextStyle.shareBefore(alignment: paragraph.inherited("text-align"))
      let characters = TextContent(of: paragraph, isVertical: false).characters
      let letters = try typesetter.letters(of: characters, isRightToLeft: false)
      let width = letters.reduce(0) {
        $0 + $1.advance * characters[$1.index].style.size + characters[$1.index].style.letterSpacing
      }
      if width > box.size.width {
        paragraph.undrawables.append(
          Undrawable("text that flows over several lines (<flowRoot>)", fix: "Convert it to plain text or to a path."))
      }
      let style = characters.first?.style ?? TextStyle(of: paragraph)
      let (ascent, descent) = try typesetter.extent(of: style.font)
      let given = paragraph.inherited("line-height")
      let height =
        given.flatMap { Double($0) } ?? CSS.number(given, whole: style.size, em: style.size).map { $0 / style.size }
        ?? ascent + descent
      paragraph["x"] = (box.min.x + align * (box.size.width - width)).description
      paragraph["y"] = (top + (height + ascent - descent) / 2 * style.size).description
      paragraph["text-anchor"] = "start"
      top += height * style.size
    }
    become("text", holding: paragraphs)
  }
}

extension [SVGElement] {
  /// The letters from the SVG `<font>` of one of these `<font-face>` elements, as CorelDRAW and older Illustrator embed.
  /// Nil unless they are all there.
  func letters(of characters: some Collection<TextCharacter>) -> [Lettering.Letter]? {
    let letters = characters.enumerated().compactMap { index, character -> Lettering.Letter? in
      let wanted = character.style.font
      let faces = filter { CSS.unquoted($0["font-family"] ?? "") == wanted.families[0] }
      let face =
        faces.first {
          ($0["font-weight"] == "bold" || CSS.number($0["font-weight"]) ?? 400 > 500) == (wanted.weight > 500)
        } ?? faces.first
      guard let face, let font = face.parent,
        let glyph = font.children.first(where: { $0["unicode"] == String(character.character) })
      else { return nil }
      let em = Swift.max(CSS.number(face["units-per-em"]) ?? 1000, 1)
      let outline = Path(glyph.elements.flatMap { [Contour](pathData: $0["d"] ?? "") }, fillRule: .nonZero)
      let advance = CSS.number(glyph["horiz-adv-x"] ?? font["horiz-adv-x"]) ?? 0
      return Lettering.Letter(index: index, advance: advance / em, outline: outline.mapPoints { $0 * [1, -1] / em })
    }
    return letters.count == characters.count ? letters : nil
  }
}
