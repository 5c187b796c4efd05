import ReliefGraphics
import ReliefScene
import ReliefText
import ReliefUI
import ReliefWindow

struct FieldView: View {
  let id: String
  let field: Field
  let width: Double
  /// Set while the field is being typed in.
  let entry: TextEntry?
  let isFocused: Bool

  /// Where the text starts within the field.
  static func textOrigin(of field: Field) -> Point {
    Point(field.swatch == nil ? 8 : 27, (Theme.rowHeight - 1.21 * Theme.fontSize) / 2)
  }

  /// The text as the field lays it out, for placing the caret.
  static func block(of text: String, in field: Field, width: Double) -> TextBlock? {
    let font = FontDescription(size: Theme.fontSize)
    return try? Typesetter.layout(text, font: font, width: width - textOrigin(of: field).x - 8, alignment: 0)
  }

  var body: some View {
    let origin = Self.textOrigin(of: field)
    text
      .padding(EdgeInsets(top: origin.y, leading: origin.x, bottom: origin.y, trailing: 8))
      .frame(minWidth: width, maxWidth: width, alignment: .leading)
      .overlay(alignment: .topLeading) {
        if let fill = field.swatch {
          SwatchView(fill: fill).frame(width: 14, height: 14).padding(5).padding(.leading, 2)
        }
      }
      .overlay(alignment: .trailing) {
        if let note = field.note { Text(note).foregroundStyle(Theme.quietText).padding(.trailing, 8) }
      }
      .background(Theme.sunken, in: Theme.corner)
      .focusRing(isFocused || entry != nil)
      .region(Inspector.Target.control(id))
  }

  private var text: some View {
    Text(entry?.text ?? field.text)
      .background { if entry?.isSelected == true { Theme.accent.opacity(0.25) } }
      .overlay(alignment: .topLeading) {
        if let entry, !entry.isSelected,
          let caret = Self.block(of: entry.text, in: field, width: width)?.caret(at: entry.caret)
        {
          Theme.accent.frame(width: 1, height: caret.size.height).padding(.leading, caret.min.x).padding(
            .top, caret.min.y)
        }
      }
  }
}
