import ReliefGraphics
import ReliefInput

/// The keyboard: up and down move among the rows, left and right change one, and Enter types in it or presses it.
extension Controls {
  /// - Returns: Whether the key was for the controls.
  func press(_ stroke: Keystroke) -> Bool {
    hideHelp()
    if entry != nil, pressWhileTyping(stroke) { return true }
    if let text = stroke.text, startsTyping(text) { return true }
    switch stroke.key {
    case .up: moveFocus(by: -1)
    case .down: moveFocus(by: 1)
    case .left where self[focus] != nil: adjust(by: -1, stroke)
    case .right where self[focus] != nil: adjust(by: 1, stroke)
    case .enter where self[focus] != nil: if !stroke.isRepeat { activate() }
    default: return false
    }
    return true
  }

  /// Takes typed or pasted text.
  func type(_ text: String) {
    guard let field = self[focus]?.hotspot.field, !text.isEmpty else { return }
    if entry == nil && startsTyping(text) { activate() }
    let lines = text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
    edit { $0.insert(lines.joined(separator: field.kind == .prose ? "\n" : "")) }
  }

  /// Shows what an input method has so far.
  func compose(_ text: String) {
    if entry == nil && startsTyping(text) { activate() }
    entry?.composition = text
  }

  /// Puts the caret in a field, which need not have been laid out yet, with all of its text selected.
  func beginTyping(in id: String, over text: String) {
    focus = id
    entry = TextEntry(text)
  }

  func takeBackTyping() {
    if let entry, entry.text != entry.original { try? self[focus]?.hotspot.field?.set(entry.original) }
    entry = nil
    awaitsTyping = false
    editor.revert()
  }

  private func startsTyping(_ text: String) -> Bool {
    guard awaitsTyping, let first = text.first else { return false }
    return self[focus]?.hotspot.field?.kind != .number || "0123456789-.".contains(first)
  }

  /// - Returns: False if the key ended the typing and has more to do.
  private func pressWhileTyping(_ stroke: Keystroke) -> Bool {
    let field = self[focus]?.hotspot.field
    switch stroke.key {
    case _ where entry?.composition.isEmpty == false: break
    case .escape: takeBackTyping()
    case .enter where stroke.shift: type("\n")
    case .enter:
      finishEditing()
      if let submit = field?.submit { perform(submit) }
    case .tab where field?.kind == .number: typeInNextField()
    case .up, .down, .tab, .function:
      finishEditing()
      return false
    case .character(let letter) where stroke.control && "cx".contains(letter):
      if let text = entry?.selectedText, !text.isEmpty { copy(text) }
      edit { $0.press(stroke) }
    case .character(let letter) where stroke.control && letter != "a":
      finishEditing()
      return false
    default: edit { $0.press(stroke) }
    }
    return true
  }

  private func edit(_ change: (inout TextEntry) -> Void) {
    guard var typed = entry, let field = self[focus]?.hotspot.field else { return }
    change(&typed)
    if typed.text != entry?.text && field.kind != .number {
      editor.revert()
      // Half a colour is not one yet. It is an error only if the typing ends there.
      try? field.set(typed.text)
    }
    entry = typed
  }

  /// The hotspots that the keyboard can reach: those of a dialog, if one is open.
  private var reachable: [Hotspot] {
    let start = placed.lastIndex { $0.hotspot.id == Self.dialog } ?? 0
    return placed.dropFirst(start).map(\.hotspot).filter { $0.help != nil }
  }

  private func typeInNextField() {
    finishEditing()
    move(to: reachable.drop { $0.id != focus }.dropFirst().first { $0.field != nil })
  }

  private func moveFocus(by step: Int) {
    var rows: [Substring] = []
    for hotspot in reachable where !rows.contains(hotspot.row) { rows.append(hotspot.row) }
    guard !rows.isEmpty else { return }
    let current = rows.firstIndex { $0 == self[focus]?.hotspot.row } ?? (step > 0 ? -1 : 0)
    let items = reachable.filter { $0.row == rows[(current + step + rows.count) % rows.count] }
    move(to: items.first(where: \.isCurrent) ?? items.first)
  }

  private func move(to hotspot: Hotspot?) {
    guard let hotspot else { return }
    focus = hotspot.id
    showsFocus = true
    awaitsTyping = hotspot.field != nil
    // The scrolling rows are drawn before the header.
    guard placed.prefix(while: { $0.hotspot.id != PanelView.header }).contains(where: { $0.hotspot == hotspot }),
      let frame = self[focus]?.frame.expanded(by: 32), let opening = self[Self.opening]?.frame
    else { return }
    scroll(by: min(frame.min.y - opening.min.y, 0) + max(frame.max.y - opening.max.y, 0))
  }

  private func adjust(by step: Int, _ stroke: Keystroke) {
    guard let hotspot = self[focus]?.hotspot else { return }
    showsFocus = true
    if let nudge = hotspot.nudge { return perform { nudge(stroke.shift ? 10 * step : step) } }
    let items = reachable.filter { $0.row == hotspot.row }
    let index = (items.firstIndex(of: hotspot) ?? 0) + step
    if items.indices.contains(index) { move(to: items[index]) }
  }

  private func activate() {
    switch self[focus]?.hotspot.action {
    case .type(let field): entry = TextEntry(field.text)
    case .press(let action): perform(action)
    default: break
    }
  }
}
