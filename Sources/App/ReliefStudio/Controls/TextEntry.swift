import ReliefInput

/// The text of a field while it is being typed in. Offsets are in characters from the start.
struct TextEntry: Equatable {
  /// What the field held before.
  let original: String
  private(set) var text: String
  private(set) var caret: Int
  /// What an input method is composing in place of the selection. It is shown, but is not yet part of the text.
  var composition: String = ""
  /// The other end of the selection.
  private var anchor: Int = 0

  /// With all of the text selected.
  init(_ text: String) {
    original = text
    self.text = text
    caret = text.count
  }

  /// What the next thing typed replaces.
  var selection: Range<Int> { min(anchor, caret)..<max(anchor, caret) }
  var selectedText: String { String(text.dropFirst(selection.lowerBound).prefix(selection.count)) }
  /// With what an input method is composing in its place.
  var shown: String {
    composition.isEmpty ? text : text.prefix(selection.lowerBound) + composition + text.dropFirst(selection.upperBound)
  }

  mutating func moveCaret(to offset: Int, selecting: Bool = false) {
    caret = min(max(offset, 0), text.count)
    if !selecting { anchor = caret }
  }

  mutating func insert(_ typed: String) {
    composition = ""
    let before = text.prefix(selection.lowerBound) + typed
    text = String(before + text.dropFirst(selection.upperBound))
    // A combining mark joins the letter before it, so the caret is found by counting again.
    moveCaret(to: before.count)
  }

  mutating func press(_ stroke: Keystroke) {
    let steps = stroke.shift || selection.isEmpty
    switch stroke.key {
    case .left: moveCaret(to: steps ? caret - 1 : selection.lowerBound, selecting: stroke.shift)
    case .right: moveCaret(to: steps ? caret + 1 : selection.upperBound, selecting: stroke.shift)
    case .home: moveCaret(to: 0, selecting: stroke.shift)
    case .end: moveCaret(to: .max, selecting: stroke.shift)
    case .backspace, .delete:
      if selection.isEmpty { moveCaret(to: caret + (stroke.key == .delete ? 1 : -1), selecting: true) }
      insert("")
    case .character("x") where stroke.control: insert("")
    case .character("a") where stroke.control:
      anchor = 0
      caret = text.count
    default: break
    }
  }
}
