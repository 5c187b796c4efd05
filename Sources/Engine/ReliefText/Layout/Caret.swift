import ReliefGraphics
import ReliefSystem

extension TextBlock {
  /// Where the caret stands before the character at `offset`: a line's height, and no width.
  package func caret(at offset: Int) -> Rect {
    let byte = text.text.prefix(max(offset, 0)).utf8.count
    let index = starts.firstIndexBySearch { $0 > byte } - 1
    let x = stops(onLine: index).last { $0.byte <= byte }?.x ?? 0
    let height = lineHeight - Double(text.lineSpacing) * unit
    return Rect(origin: Point(x, Double(index) * lineHeight), size: Size(width: 0, height: height))
  }

  /// How many characters come before the caret that is nearest to `point`.
  package func offset(nearest point: Point) -> Int {
    let index = lineIndex(at: point.y)
    let x = point.x.clamped(to: -size.width - lineHeight...2 * size.width + lineHeight)
    let stop = stops(onLine: index).min { abs($0.x - x) < abs($1.x - x) }
    return text[0..<(stop?.byte ?? 0)].count
  }

  /// Each place on a line where the caret can stand, in reading order. The end of a wrapped line is not one, as it is
  /// the start of the next.
  private func stops(onLine index: Int) -> [(byte: Int, x: Double)] {
    FontLibrary.use { library in
      let line = line(index, library: library)
      let range = range(ofLine: index)
      func edge(of fragment: Line.Fragment, after advance: Int) -> Double {
        (fragment.x + Double(fragment.level % 2 == 0 ? advance : fragment.advance - advance)) * unit
      }
      var stops: [(byte: Int, x: Double)] = []
      for fragment in line.fragments {
        var byte = fragment.range.lowerBound
        var advance = 0
        for cluster in text[fragment.range] {
          stops.append((byte, edge(of: fragment, after: advance)))
          byte += cluster.utf8.count
          // The start of a word may be wider alone than it is when joined to the rest.
          let alone = text.advance(of: fragment.range.lowerBound..<byte, inPiece: fragment.piece, library: library)
          advance = alone.clamped(to: advance...fragment.advance)
        }
      }
      guard let last = line.fragments.last else { return [(range.lowerBound, line.left * unit)] }
      let isWrapped = last.range.upperBound == range.upperBound && index + 1 < starts.count
      return isWrapped ? stops : stops + [(last.range.upperBound, edge(of: last, after: last.advance))]
    }
  }
}
