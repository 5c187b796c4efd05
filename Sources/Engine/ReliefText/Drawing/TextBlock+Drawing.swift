import ReliefGraphics

extension TextBlock {
  package var isExact: Bool { !text.styles.contains(where: \.face.isColored) }

  /// The outline of each line, by the height of its baseline, or nil if any word is in a colour font. A stencil differs
  /// from them only in putting baselines on whole pixels.
  package var outlinesByBaseline: [Double: Path]? {
    guard isExact else { return nil }
    var lines: [Double: Path] = [:]
    forEachWord(in: Rect(size: size).expanded(by: .infinity)) { word, origin, library in
      let outline = library.outline(of: word).mapPoints { ($0 + origin) * unit }
      lines[origin.y * unit, default: Path()].elements += outline.elements
    }
    return lines
  }

  package func stencil(scale: Point, region: PixelRect, keepingColors: Bool) -> Stencil {
    let pixelsPerUnit = scale * unit
    var painter = WordPainter(region: region, em: pixelsPerUnit * Double(Word.unitsPerEm))
    guard painter.canPaint else { return painter.stencil(keepingColors: keepingColors) }

    // The part of the layout box whose words can reach the region.
    let wanted = region.rect.expanded(by: 2).scaled(by: 1 / scale)
    let extent = Point(Double(width) * unit, Double(starts.count - 1) * lineHeight)
    let near = Rect(min: wanted.min - (bounds.max - extent), max: wanted.max - bounds.min)
    forEachWord(in: near) { word, origin, library in
      let start = origin * pixelsPerUnit
      // With the baseline on a whole pixel, the feet of the letters are sharp.
      painter.paint(word, at: Point(start.x, start.y.rounded()), library: library)
    }
    return painter.stencil(keepingColors: keepingColors)
  }

  /// Gives each word that is laid out in `area`, with the start of its baseline in layout units.
  private func forEachWord(in area: Rect, _ body: (Word, Point, FontLibrary) -> Void) {
    for index in stride(from: lineIndex(at: area.min.y), through: lineIndex(at: area.max.y), by: 1) {
      FontLibrary.use { library in
        for fragment in line(index, library: library).fragments where text.pieces[fragment.piece].kind == .word {
          guard fragment.x * unit < area.max.x, (fragment.x + Double(fragment.advance)) * unit > area.min.x else {
            continue
          }
          let word = fragment.range.isEmpty ? text.hyphen : text.word(fragment.range, of: text.pieces[fragment.piece])
          body(word, Point(fragment.x, Double(index * text.lineHeight + text.baseline)), library)
        }
      }
    }
  }
}
