import ReliefGraphics
import ReliefSystem

extension TextBlock {
  package func stencil(scale: Point, region: PixelRect, keepingColors: Bool) -> Stencil {
    let pixelsPerUnit = scale * unit
    guard var painter = WordPainter(region: region, em: pixelsPerUnit * Double(Word.unitsPerEm)) else {
      return Stencil(coverage: Mask(size: region.size, filledWith: 0))
    }
    let wanted = Rect(origin: region.origin, size: Size(region.size.diagonal)).expanded(by: 1).scaled(by: 1 / scale)
    let below = size.height - bounds.max.y
    let overhang = Double(text.reach.overhang + Word.unitsPerEm / 2)
    for index in lineIndex(
      at: wanted.min.y + below)...lineIndex(at: max(wanted.max.y - bounds.min.y, wanted.min.y + below))
    {
      // On a whole pixel, the feet of the letters are sharp.
      let baseline = (Double(index * text.lineHeight + text.baseline) * pixelsPerUnit.y).rounded()
      FontLibrary.use { library in
        for run in line(index, library: library).runs where text.pieces[run.piece].kind == .word {
          guard (run.x - overhang) * unit < wanted.max.x, (run.x + Double(run.advance) + overhang) * unit > wanted.min.x
          else { continue }
          let word = text.word(run.range, of: text.pieces[run.piece])
          painter.paint(word, at: Point(run.x * pixelsPerUnit.x, baseline), library: library)
        }
      }
    }
    return Stencil(coverage: painter.finish())
  }
}
