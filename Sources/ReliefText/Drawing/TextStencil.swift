import ReliefGraphics

extension TextBlock {
  package func stencil(scale: Point, region: PixelRect, keepingColors: Bool) -> Stencil {
    let pixelsPerUnit = scale * unit
    var painter = WordPainter(region: region, em: pixelsPerUnit * Double(Word.unitsPerEm))
    guard painter.canPaint else { return painter.stencil(keepingColors: keepingColors) }

    // The part of the layout box whose words can reach the region.
    let wanted = Rect(origin: region.origin, size: Size(region.size.diagonal)).expanded(by: 2).scaled(by: 1 / scale)
    let near = Rect(min: wanted.min - (bounds.max - size.diagonal), max: wanted.max - bounds.min)
    for index in stride(from: lineIndex(at: near.min.y), through: lineIndex(at: near.max.y), by: 1) {
      // On a whole pixel, the feet of the letters are sharp.
      let baseline = (Double(index * text.lineHeight + text.baseline) * pixelsPerUnit.y).rounded()
      FontLibrary.use { library in
        for run in line(index, library: library).runs where text.pieces[run.piece].kind == .word {
          guard run.x * unit < near.max.x, (run.x + Double(run.advance)) * unit > near.min.x else { continue }
          let word = run.range.isEmpty ? text.hyphen : text.word(run.range, of: text.pieces[run.piece])
          painter.paint(word, at: Point(run.x * pixelsPerUnit.x, baseline), library: library)
        }
      }
    }
    return painter.stencil(keepingColors: keepingColors)
  }
}
