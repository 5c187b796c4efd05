import ReliefGraphics
import ReliefInput

/// The keyboard: up and down move among the rows, left and right change one, and Enter types in it or presses it.
extension Controls {
  /// - Returns: Whether the key was for the controls.
  mutating func press(_ stroke: Keystroke) -> Bool {
    hideHelp()
    if state.entry != nil, pressWhileTyping(stroke) { return true }
    if let text = stroke.text, startsTyping(text) { return true }
    switch (stroke.key, focused) {
    case (.up, _): moveFocus(by: -1)
    case (.down, _): moveFocus(by: 1)
    case (.left, let hotspot?): adjust(hotspot, by: -1, stroke)
    case (.right, let hotspot?): adjust(hotspot, by: 1, stroke)
    case (.enter, let hotspot?):
      if !stroke.isRepeat { activate(hotspot) }
      // The gallery is long, and the tabs are what comes next.
      if hotspot.id.row == .look { move(to: reachable.first { $0.id.row == .tab && $0.isCurrent }) }
    case (.tab, _) where self[.dialog] != nil:
      let all = stroke.shift ? reachable.reversed() : reachable
      move(to: all.drop { $0.id != state.focus }.dropFirst().first ?? all.first)
    default: return false
    }
    return true
  }

  /// Takes typed or pasted text.
  mutating func type(_ text: String) {
    guard let hotspot = focused, let field = hotspot.field, !text.isEmpty else { return }
    if state.entry == nil && startsTyping(text) { activate(hotspot) }
    let lines = text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
    edit { $0.insert(lines.joined(separator: field.kind == .prose ? "\n" : "")) }
  }

  /// Shows what an input method has so far.
  mutating func compose(_ text: String) {
    if let focused, state.entry == nil && startsTyping(text) { activate(focused) }
    state.entry?.composition = text
  }

  /// Puts the caret in a field, which need not have been laid out yet, with all of its text selected.
  mutating func beginTyping(in id: ControlID, over text: String) {
    state.focus = id
    state.entry = TextEntry(text)
  }

  private func startsTyping(_ text: String) -> Bool {
    guard state.awaitsTyping, let first = text.first else { return false }
    return focused?.field?.kind != .number || "0123456789-.".contains(first)
  }

  /// - Returns: False if the key ended the typing and has more to do.
  private mutating func pressWhileTyping(_ stroke: Keystroke) -> Bool {
    switch stroke.key {
    case _ where state.entry?.composition.isEmpty == false: break
    case .escape:
      edit { $0 = TextEntry($0.original) }
      actions.append(.revert)
      finishEditing()
    case .enter where stroke.shift: type("\n")
    case .enter where !stroke.isRepeat:
      finishEditing()
      if let submit = focused?.field?.submit { actions.append(submit) }
    case .tab where focused?.field?.kind == .number:
      finishEditing()
      move(to: reachable.drop { $0.id != state.focus }.dropFirst().first { $0.field != nil })
    case .character(let letter) where stroke.control && "cx".contains(letter):
      if let text = state.entry?.selectedText, !text.isEmpty { actions.append(.copy(text)) }
      edit { $0.press(stroke) }
    case .character(let letter) where stroke.control && letter != "a": fallthrough
    case .up, .down, .tab, .function:
      finishEditing()
      return false
    default: edit { $0.press(stroke) }
    }
    return true
  }

  private mutating func edit(_ change: (inout TextEntry) -> Void) {
    guard var entry = state.entry, let field = focused?.field else { return }
    change(&entry)
    if entry.text != state.entry?.text && field.kind != .number {
      // Half a colour is not one yet. It is an error only if the typing ends there.
      actions.append((try? field.set(entry.text)).map(Action.preview) ?? .revert)
    }
    state.entry = entry
  }

  /// The hotspots that the keyboard can reach, in the order of the screen: those of a dialog, if one is open.
  private var reachable: [Hotspot] {
    var all = placed.map(\.hotspot)
    func index(_ id: ControlID) -> Int? { all.lastIndex { $0.id == id } }
    if let dialog = index(.dialog) {
      all.removeFirst(dialog)
    } else if let rows = index(.opening), let header = index(.header) {
      // The header is drawn after the rows that scroll under it.
      let end = index(.footer) ?? all.count
      all.replaceSubrange(rows..<end, with: Array(all[header..<end] + all[rows..<header]))
    }
    return all.filter { $0.help != nil }
  }

  /// In a row that is a grid, the nearest item on the line above or below the focus.
  private func neighbor(by step: Int) -> Hotspot? {
    guard let (hotspot, frame) = self[state.focus], hotspot.nudge == nil else { return nil }
    return placed.filter { $0.hotspot.id.row == hotspot.id.row && $0.hotspot.help != nil }
      .filter { Double(step) * ($0.frame.center.y - frame.center.y) > frame.size.height / 2 }
      .min { ($0.frame.center - frame.center).length < ($1.frame.center - frame.center).length }?.hotspot
  }

  private mutating func moveFocus(by step: Int) {
    if let next = neighbor(by: step) { return move(to: next) }
    let reachable = reachable
    var rows: [ControlID] = []
    for hotspot in reachable where !rows.contains(hotspot.id.row) { rows.append(hotspot.id.row) }
    guard !rows.isEmpty else { return }
    let current = rows.firstIndex { $0 == state.focus?.row } ?? (step > 0 ? -1 : 0)
    let items = reachable.filter { $0.id.row == rows[(current + step + rows.count) % rows.count] }
    move(to: items.first(where: \.isCurrent) ?? items.first)
  }

  private mutating func move(to hotspot: Hotspot?) {
    guard let hotspot else { return }
    state.focus = hotspot.id
    state.showsFocus = true
    state.awaitsTyping = hotspot.field != nil
    // The scrolling rows are drawn before the header, and to the right of all else.
    guard let (opening, view) = self[.opening], let frame = self[hotspot.id]?.frame.expanded(by: 32),
      frame.center.x > view.min.x,
      placed.prefix(while: { $0.hotspot.id != .header }).contains(where: { $0.hotspot == hotspot })
    else { return }
    scroll(opening, by: min(frame.min.y - view.min.y, 0) + max(frame.max.y - view.max.y, 0))
  }

  private mutating func adjust(_ hotspot: Hotspot, by step: Int, _ stroke: Keystroke) {
    state.showsFocus = true
    if let nudge = hotspot.nudge { return actions.append(nudge(stroke.shift ? 10 * step : step)) }
    let items = reachable.filter { $0.id.row == hotspot.id.row }
    let isChoice = if case .pick = hotspot.behavior { true } else { false }
    // Only in a grid is the focus ever apart from the choice.
    let followsChoice = isChoice && (neighbor(by: 1) ?? neighbor(by: -1)) == nil
    let index = (items.firstIndex { followsChoice ? $0.isCurrent : $0 == hotspot }).map { $0 + step } ?? 0
    guard items.indices.contains(index) else { return }
    move(to: items[index])
    if isChoice { activate(items[index]) }
  }
}
