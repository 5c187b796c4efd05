import ReliefGraphics
import ReliefText
import ReliefUI
import ReliefWindow

extension Controls {
  func field(_ id: String, _ field: Field, help: String, width: Double, nudge: ((Int) -> Void)? = nil) -> some View {
    FieldView(field: field, width: width, entry: focus == id ? entry : nil)
      .ring(isMarked(id) || focus == id && takesText)
      .region(Hotspot(id: id, help: help, action: .type(field), isCurrent: true, nudge: nudge))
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

  /// With what an input method is composing in its place.
  private var shown: String {
    guard let entry else { return String(field.text.prefix(300)) }
    guard !entry.isSelected else { return entry.composition.isEmpty ? entry.text : entry.composition }
    return entry.text.prefix(entry.caret) + entry.composition + entry.text.dropFirst(entry.caret)
  }

  var body: some View {
    Text(shown.isEmpty ? field.placeholder + " " : shown)
      .foregroundStyle(shown.isEmpty ? Theme.quietText.opacity(0.7) : Theme.text)
      .background { if entry?.isSelected == true && entry?.composition == "" { Theme.accent.opacity(0.25) } }
      .overlay(alignment: .topLeading) { marks }
      .padding(.horizontal, Self.inset.x)
      .padding(.vertical, Self.inset.y)
      .frame(width: width, alignment: .leading)
      .overlay(alignment: .trailing) { Text(field.mark).foregroundStyle(Theme.quietText).padding(.trailing, 7) }
      .background(Theme.sunken, in: Theme.corner)
  }

  /// The caret, and a line under the composition.
  @ViewBuilder private var marks: some View {
    if let entry, !entry.isSelected || !entry.composition.isEmpty, let block = Self.block(shown, width: width) {
      let offset = entry.isSelected ? 0 : entry.caret
      let start = block.caret(at: offset)
      let caret = block.caret(at: offset + entry.composition.count)
      let left = start.min.y == caret.min.y ? min(start.min.x, caret.min.x) : 0
      let right = start.min.y == caret.min.y ? max(start.min.x, caret.min.x) : caret.min.x
      Theme.accent.frame(width: 1, height: caret.size.height).padding(.leading, caret.min.x).padding(.top, caret.min.y)
      Theme.text.frame(width: right - left, height: 1).padding(.leading, left).padding(.top, caret.max.y - 1)
    }
  }
}
