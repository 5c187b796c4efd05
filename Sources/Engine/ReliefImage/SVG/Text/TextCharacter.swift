import ReliefGraphics
import ReliefText

/// One character of a `<text>`, on its way to being an outline. In upright writing, `x` runs down the column.
struct TextCharacter {
  var character: Character
  /// The text that it is part of, which becomes the path that draws it.
  let node: SVGElement
  /// The element that holds that text.
  let span: SVGElement
  var style: TextStyle
  /// Where the file puts it.
  var x: Double?
  var y: Double?
  var step: Point = .zero
  var degrees: Double = 0

  /// Nil if it is drawn as part of another.
  var letter: Lettering.Letter?
  /// The user units in an em, across and down.
  var scale: Point = .one
  var advance: Double = 0
  /// Of its font, in ems.
  var ascent: Double = 0
  var descent: Double = 0
  /// From its own baseline, in user units, to the element's coordinates. Nil if it is not drawn.
  var placement: Matrix?

  var textPath: SVGElement? { span.lineage.prefix { $0.name != "text" }.first { $0.name == "textPath" } }
}

/// The characters of a `<text>` with its white space collapsed, and with the places that its attributes give them.
struct TextContent {
  private(set) var characters: [TextCharacter] = []
  /// Each element with the characters in it, outer ones first.
  private(set) var spans: [(span: SVGElement, range: Range<Int>)] = []
  /// Whether a space here would be collapsed into the one before.
  private var followsSpace: Bool = true

  init(of text: SVGElement, isVertical: Bool) {
    collect(text)
    if followsSpace, let last = characters.last, !Self.keepsSpaces(last.span) { characters.removeLast() }
    spans = spans.map { ($0.span, $0.range.clamped(to: characters.indices)) }
    for (span, range) in spans where span.name != "textPath" {
      func list(_ name: String) -> [Double] {
        let whole = name.hasSuffix("x") ? span.viewport.width : span.viewport.height
        return span[name].flatMap { CSS.numbers($0, whole: whole, em: span.fontSize) } ?? []
      }
      let sign: Double = isVertical ? -1 : 1
      for (index, x) in zip(range, list(isVertical ? "y" : "x")) { characters[index].x = x }
      for (index, y) in zip(range, list(isVertical ? "x" : "y")) { characters[index].y = y * sign }
      for (index, x) in zip(range, list(isVertical ? "dy" : "dx")) { characters[index].step.x = x }
      for (index, y) in zip(range, list(isVertical ? "dx" : "dy")) { characters[index].step.y = y * sign }
      let turns = list("rotate")
      for index in range where !turns.isEmpty {
        characters[index].degrees = turns[min(index - range.lowerBound, turns.count - 1)]
      }
    }
  }

  private mutating func collect(_ span: SVGElement) {
    let (index, start) = (spans.count, characters.count)
    spans.append((span, start..<start))
    let style = TextStyle(of: span)
    for child in span.children {
      if child.name == "tref" {
        child.become("tspan", holding: [SVGElement(text: child.target()?.wholeText ?? "")])
      }
      if ["tspan", "textPath", "a", "altGlyph"].contains(child.name), child["display"] != "none" { collect(child) }
      if child.name == SVGElement.textName { collect(child, in: span, style: style) }
    }
    spans[index].range = start..<characters.count
  }

  private mutating func collect(_ node: SVGElement, in span: SVGElement, style: TextStyle) {
    let (transform, keepsSpaces) = (span.inherited("text-transform"), Self.keepsSpaces(span))
    for written in node.text {
      let isSpace = written.isNewline || written == " " || written == "\t"
      if isSpace && followsSpace && !keepsSpaces { continue }
      let isRaised = transform == "uppercase" || transform == "capitalize" && followsSpace
      let shown =
        isSpace
        ? " " : isRaised ? written.uppercased() : transform == "lowercase" ? written.lowercased() : String(written)
      characters += shown.map { TextCharacter(character: $0, node: node, span: span, style: style) }
      followsSpace = isSpace
    }
  }

  private static func keepsSpaces(_ span: SVGElement) -> Bool {
    span.inherited("white-space").map(["pre", "pre-wrap", "break-spaces"].contains)
      ?? (span.inherited("xml:space") == "preserve")
  }
}
