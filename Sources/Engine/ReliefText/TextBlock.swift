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
  /// In layout units, with the tracking after the last letter.
  let width: Int
  /// The points in a layout unit.
  let unit: Double

  init(_ text: ShapedText, lines: LineBreaker, alignment: Double, fontSize: Double) {
    self.text = text
    self.alignment = alignment
    starts = lines.starts
    width = lines.widest
    unit = fontSize / Double(Word.unitsPerEm)
    // Nothing is added after the last letter or the last line, so that spaced text is still centred.
    let trimmed = SIMD2(
      width == 0 ? 0 : max(width - text.tracking, 0), starts.count * text.lineHeight - text.lineSpacing)
    size = Size(Point(trimmed) * unit)
    let firstBaseline = Point(0, Double(text.baseline))
    let lastBaseline = firstBaseline + Point(SIMD2(width, (starts.count - 1) * text.lineHeight))
    // The margin allows for ink that is moved onto a pixel. The parts of a broken word may overhang anew.
    let margin = Point(lines.brokeWord ? 0.6 : 0.1, 0.1) * Double(Word.unitsPerEm)
    bounds = Rect(
      min: (firstBaseline + text.overhang.min - margin) * unit, max: (lastBaseline + text.overhang.max + margin) * unit)
  }

  package var string: String { text.text }

  /// Names the first character that no font has. The block shows an empty box there, which will do while it is being
  /// edited, but is a fault in any picture that is made of it.
  package var missingCharacter: ReliefError? { text.missingCharacter }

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
