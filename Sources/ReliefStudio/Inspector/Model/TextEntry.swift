import ReliefInput

/// The text of a field while it is being typed in.
struct TextEntry {
  private(set) var text: String
  /// In characters from the start.
  private(set) var caret: Int
  /// Whether the next thing typed replaces it all.
  private(set) var isSelected: Bool

  init(_ text: String, selected: Bool) {
    self.text = text
    caret = text.count
    isSelected = selected && !text.isEmpty
  }

  mutating func moveCaret(to offset: Int) {
    caret = min(max(offset, 0), text.count)
    isSelected = false
  }

  mutating func insert(_ typed: String) {
    replace(caret..<caret, with: typed)
  }

  mutating func press(_ stroke: Keystroke) {
    switch stroke.key {
    case .left: moveCaret(to: isSelected ? 0 : caret - 1)
    case .right: moveCaret(to: caret + 1)
    case .home: moveCaret(to: 0)
    case .end: moveCaret(to: .max)
    case .backspace: replace(max(caret - 1, 0)..<caret, with: "")
    case .delete: replace(caret..<min(caret + 1, text.count), with: "")
    case .character("a") where stroke.control: self = TextEntry(text, selected: true)
    default: break
    }
  }

  private mutating func replace(_ range: Range<Int>, with typed: String) {
    let range = isSelected ? 0..<text.count : range
    let before = text.prefix(range.lowerBound) + typed
    text = String(before + text.dropFirst(range.upperBound))
    // A combining mark joins the letter before it, so the caret is found by counting again.
    moveCaret(to: before.count)
  }
}
