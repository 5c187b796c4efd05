import ReliefGraphics
import ReliefSystem

/// Text broken into lines, measured in points. It is as wide as its widest line.
package final class TextBlock: Figure {
  package let size: Size
  package let bounds: Rect

  let text: ShapedText
  /// Where each line starts, in UTF-8 bytes.
  let starts: [Int32]
  let alignment: Double
  /// In layout units.
  let width: Int
  /// The points in a layout unit.
  let unit: Double

  init(_ text: ShapedText, lines: LineBreaker, alignment: Double, fontSize: Double) {
    (self.text, starts, width, self.alignment) = (text, lines.starts, lines.widest, alignment)
    unit = fontSize / Double(Word.unitsPerEm)
    size = Size(Point(Double(width), Double(starts.count * text.lineHeight)) * unit)
    let lastBaseline = (starts.count - 1) * text.lineHeight + text.baseline
    // The margin allows for ink that is moved onto a pixel. The parts of a broken word may overhang anew.
    let margin = Word.unitsPerEm / 10
    let overhang = text.reach.overhang + (lines.brokeWord ? 5 * margin : 0)
    bounds = Rect(
      min: Point(SIMD2(-overhang, text.baseline - text.reach.ascent) &- margin) * unit,
      max: Point(SIMD2(width + overhang, lastBaseline + text.reach.descent) &+ margin) * unit)
  }

  var lineHeight: Double { Double(text.lineHeight) * unit }

  func range(ofLine index: Int) -> Range<Int> {
    Int(starts[index])..<(index + 1 < starts.count ? Int(starts[index + 1]) : text.text.utf8.count)
  }

  func line(_ index: Int, library: FontLibrary) -> Line {
    Line(range(ofLine: index), of: text, width: width, alignment: alignment, library: library)
  }

  /// The line at a height, or the nearest one.
  func lineIndex(at y: Double) -> Int {
    Int(saturating: y / lineHeight).clamped(to: 0...starts.count - 1)
  }
}
