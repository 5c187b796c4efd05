import ReliefGraphics
import ReliefInput

/// The keyboard: up and down move among the rows, left and right change one, and Enter types in it or presses it.
extension Inspector {
  /// - Returns: Whether the key was the inspector's.
  func press(_ stroke: Keystroke) -> Bool {
    if entry != nil, pressWhileTyping(stroke) { return true }
    switch stroke.key {
    case .character where awaitsTyping && !stroke.control: break
    case .space where awaitsTyping: break
    case .up: moveFocus(by: -1)
    case .down: moveFocus(by: 1)
    case .left where focus != nil: adjust(by: -1, stroke)
    case .right where focus != nil: adjust(by: 1, stroke)
    case .enter where focus != nil: if !stroke.isRepeat { activate() }
    default: return false
    }
    return true
  }

  /// Takes typed or pasted text.
  func type(_ text: String) {
    guard let field = focusedField else { return }
    if entry == nil && awaitsTyping { activate() }
    let lines = text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
    edit { $0.insert(lines.joined(separator: field.isProse ? "\n" : "")) }
  }

  /// - Returns: False if the key ended the typing and has more to do.
  private func pressWhileTyping(_ stroke: Keystroke) -> Bool {
    switch stroke.key {
    case .escape: takeBackTyping()
    case .enter: stroke.shift ? type("\n") : finishEditing()
    case .up, .down, .tab, .function:
      finishEditing()
      return false
    case .character(let letter) where stroke.control && letter != "a":
      finishEditing()
      return false
    default: edit { $0.press(stroke) }
    }
    return true
  }

  private func edit(_ change: (inout TextEntry) -> Void) {
    guard var typed = entry else { return }
    change(&typed)
    // Half a colour is not one yet. It is an error only if the typing ends there.
    if typed.text != entry?.text { try? focusedField?.set(typed.text) }
    entry = typed
  }

  private func moveFocus(by step: Int) {
    let rows = controls
    // With nothing focused, down goes to the first row under the header, and up to the last.
    let current = rows.firstIndex { $0.id == focus?.id } ?? 0
    let row = rows[(current + step + rows.count) % rows.count]
    focus = (row.id, 0)
    showsFocus = true
    awaitsTyping = focusedField != nil
    guard groups.contains(where: { $0.controls.contains { $0.id == row.id } }),
      let frame = frame(of: .control(row.id))?.expanded(by: 32), let opening = self.frame(of: .opening)
    else { return }
    scroll(by: min(frame.min.y - opening.min.y, 0) + max(frame.max.y - opening.max.y, 0))
  }

  private func adjust(by step: Int, _ stroke: Keystroke) {
    showsFocus = true
    switch focused?.kind {
    case .slider(let slider):
      slider.nudge(by: Double(step * (stroke.shift ? 10 : 1)))
      editor.commit()
    case .options(let options):
      if case .buttons = options.style {
        focus = focus.map { ($0.id, min(max($0.index + step, 0), options.titles.count - 1)) }
      } else {
        pick(options.selected.map { $0 + step } ?? 0, of: options)
      }
    case .field, nil: break
    }
  }

  private func activate() {
    switch focused?.kind {
    case .field(let field): entry = TextEntry(field.text, selected: true)
    case .options(let options): pick(options.selected ?? min(focus?.index ?? 0, options.titles.count - 1), of: options)
    case .slider, nil: break
    }
  }
}
