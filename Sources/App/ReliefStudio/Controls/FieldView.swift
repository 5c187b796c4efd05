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
    guard !entry.composition.isEmpty else { return entry.text }
    return entry.text.prefix(entry.selection.lowerBound) + entry.composition
      + entry.text.dropFirst(entry.selection.upperBound)
  }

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

  /// The selection, or else the caret and a line under the composition.
  @ViewBuilder private var marks: some View {
    if let entry, let block = Self.block(shown, width: width) {
      let start = entry.selection.lowerBound
      if entry.composition.isEmpty && !entry.selection.isEmpty {
        ForEach(Self.lines(of: entry.selection, in: block)) { mark($0, color: Theme.accent.opacity(0.25)) }
      } else {
        let caret = block.caret(at: start + entry.composition.count)
        mark(Rect(min: caret.min, max: [caret.min.x + 1, caret.max.y]), color: Theme.accent)
        ForEach(Self.lines(of: start..<start + entry.composition.count, in: block)) {
          mark(Rect(min: [$0.min.x, $0.max.y - 1], max: $0.max), color: Theme.text)
        }
      }
    }
  }

  private func mark(_ area: Rect, color: Color) -> some View {
    color.frame(width: area.size.width, height: area.size.height).padding(.leading, area.min.x).padding(
      .top, area.min.y)
  }

  /// Around some characters, line by line, as far as a panel could show them.
  private static func lines(of range: Range<Int>, in block: TextBlock) -> [Rect] {
    let carets = (range.lowerBound...range.upperBound).prefix(2000).map { block.caret(at: $0) }
    return Dictionary(grouping: carets, by: \.min.y).sorted { $0.key < $1.key }.map {
      Rect(around: $0.value.flatMap { [$0.min, $0.max] })
    }
  }
}
