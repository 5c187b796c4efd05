import ReliefGraphics
import ReliefText
import ReliefUI
import ReliefWindow

extension ControlState {
  func field(_ id: ControlID, _ field: Field, help: String, width: Double, nudge: ((Int) -> Action)? = nil) -> some View
  {
    FieldView(field: field, width: width, entry: entry(in: id))
      .ring(focus == id && takesText && !showsFocus).focusRing(isMarked(id))
      .region(Hotspot(id: id, help: help, behavior: .type(field), isCurrent: true, nudge: nudge))
  }
}

struct FieldView: View {
  /// Where the text starts within the field.
  static let inset: Point = Point(7, (Theme.rowHeight - 1.21 * Theme.fontSize) / 2)

  let field: Field
  let width: Double
  /// Set while the field is being typed in.
  let entry: TextEntry?

  /// The text as the field lays it out, for placing the caret.
  static func block(_ text: String, width: Double) -> TextBlock? {
    try? Typesetter.layout(text, font: FontDescription(size: Theme.fontSize), width: width - 2 * inset.x, alignment: 0)
  }

  private var shown: String { entry?.shown ?? String(field.text.prefix(300)) }

  var body: some View {
    Text(shown.isEmpty ? field.placeholder + " " : shown)
      .foregroundStyle(shown.isEmpty ? Theme.quietText.opacity(0.7) : Theme.text)
      .overlay(alignment: .topLeading) { marks }
      .padding(.horizontal, Self.inset.x)
      .padding(.vertical, Self.inset.y)
      .frame(width: width, alignment: .leading)
      .overlay(alignment: .trailing) { Text(field.mark).foregroundStyle(Theme.quietText).padding(.trailing, 7) }
      .background(Theme.sunken, in: Theme.corner)
  }

  @ViewBuilder private var marks: some View {
    if let entry, let block = Self.block(shown, width: width) {
      ForEach(entry.marks(in: block, thickness: 1)) { area, color in
        color.frame(width: area.size.width, height: area.size.height)
          .padding(.leading, area.min.x)
          .padding(.top, area.min.y)
      }
    }
  }
}

extension TextEntry {
  /// The selection, or else the caret and a line under the composition.
  func marks(in block: TextBlock, thickness: Double) -> [(area: Rect, color: Color)] {
    guard selection.isEmpty || !composition.isEmpty else {
      return Self.lines(of: selection, in: block).map { ($0, Theme.accent.opacity(0.25)) }
    }
    let composed = selection.lowerBound..<selection.lowerBound + composition.count
    let caret = block.caret(at: composed.upperBound)
    return [(Rect(min: caret.min, max: [caret.min.x + thickness, caret.max.y]), Theme.accent)]
      + Self.lines(of: composed, in: block).map {
        (Rect(min: [$0.min.x, $0.max.y - thickness], max: $0.max), Theme.text)
      }
  }

  /// Around some characters, line by line, as far as a panel could show them.
  private static func lines(of range: Range<Int>, in block: TextBlock) -> [Rect] {
    let carets = (range.lowerBound...range.upperBound).prefix(2000).map { block.caret(at: $0) }
    return Dictionary(grouping: carets, by: \.min.y).sorted { $0.key < $1.key }.map {
      Rect(around: $0.value.flatMap { [$0.min, $0.max] })
    }
  }
}
