import ReliefInput

/// The text of a field while it is being typed in.
struct TextEntry {
  /// What the field held before.
  let original: String
  private(set) var text: String
  /// In characters from the start.
  private(set) var caret: Int
  /// Whether the next thing typed replaces it all.
  private(set) var isSelected: Bool
  /// What an input method is composing at the caret. It is shown, but is not yet part of the text.
  var composition: String = ""

  init(_ text: String) {
    original = text
    self.text = text
    caret = text.count
    isSelected = !text.isEmpty
  }

  mutating func moveCaret(to offset: Int) {
    caret = min(max(offset, 0), text.count)
    isSelected = false
  }

  mutating func insert(_ typed: String) {
    composition = ""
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
    case .character("a") where stroke.control: isSelected = !text.isEmpty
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
