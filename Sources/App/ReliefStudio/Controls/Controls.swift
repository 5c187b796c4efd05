import ReliefGraphics
import ReliefSystem
import ReliefUI
import ReliefWindow

/// Makes the studio's controls, and keeps what they share from frame to frame: the hover, the focus, and any drag or
/// typing. Each press, drag or spell of typing is one step of the editor's undo.
final class Controls {
  typealias Placed = (hotspot: Hotspot, frame: Rect)

  /// The ids of a dialog's shield, of the panel's scrolling rows, and of the opening that those are seen through.
  static let dialog: String = "dialog"
  static let rows: String = "rows"
  static let opening: String = "opening"
  private static let helpDelay: Double = 0.5

  var editor: Editor
  let notices: Notices
  /// From back to front.
  private(set) var placed: [Placed] = []
  private(set) var hover: (id: String, since: Double)?
  private(set) var drag: (value: Drag, update: (Drag) -> Void)?
  private var pointer: Point?
  /// Whether the pointer is on the panel or a dialog.
  private(set) var hasPointer: Bool = false
  /// Whether the pointer was pressed in a field's text, and so selects as it moves.
  private var isSelecting: Bool = false
  var copy: (String) -> Void = Clipboard.copy

  var focus: String?
  /// The focus is marked only for those who move it by keyboard.
  var showsFocus: Bool = false
  /// Whether the focus has just come to a field, where a character starts the typing rather than giving a command.
  var awaitsTyping: Bool = false
  var entry: TextEntry?
  /// The control whose picker or list is open.
  var expanded: String?
  /// The picker's hue, which a grey cannot tell.
  var hue: Double = 0.6
  private(set) var scroll: Double = 0

  init(editor: Editor, notices: Notices) {
    self.editor = editor
    self.notices = notices
  }

  subscript(id: String?) -> Placed? { placed.last { $0.hotspot.id == id } }

  var takesText: Bool { entry != nil || awaitsTyping }
  var isEditing: Bool { entry != nil || drag != nil }

  /// The hovered control, once the pointer has rested on it.
  var helped: Placed? {
    guard let hover, drag == nil, entry == nil || hover.id != focus, Time.now - hover.since >= Self.helpDelay else {
      return nil
    }
    return self[hover.id]
  }

  /// Until the pointer comes to another control.
  func hideHelp() {
    hover?.since = .infinity
  }

  func covers(_ point: Point) -> Bool { target(at: point) != nil }

  /// - Returns: Whether the scrolling has changed, so that the views need laying out again.
  func didLayOut(_ regions: [Region]) -> Bool {
    let before = scrollbar.map { [$0.top.rounded(), $0.length.rounded()] }
    let offset = scroll
    placed = regions.compactMap { region in (region.id.base as? Hotspot).map { ($0, region.frame) } }
    if self[focus]?.hotspot.field == nil { awaitsTyping = false }
    scroll(by: 0)
    return scroll != offset || scrollbar.map { [$0.top.rounded(), $0.length.rounded()] } != before
  }

  func pointerDown(at point: Point) {
    let hit = target(at: point)
    let wasTyping = entry != nil && hit?.hotspot.id == focus
    if !wasTyping { finishEditing() }
    focus = hit?.hotspot.help == nil ? nil : hit?.hotspot.id
    showsFocus = false
    hideHelp()
    guard let (hotspot, frame) = hit else { return }
    switch hotspot.action {
    case .press(let action): perform(action)
    case .drag(let update):
      drag = (Drag(frame: frame, start: point, point: point), update)
      _ = pointerMoved(to: point)
      // A digit after a drag goes into the slider's field.
      if let field = placed.first(where: { $0.hotspot.row == hotspot.row && $0.hotspot.field?.kind == .number }) {
        focus = field.hotspot.id
      }
    case .type(let field):
      if !wasTyping { entry = TextEntry(field.text) }
      isSelecting = wasTyping || field.kind == .prose
      if isSelecting { moveCaret(to: point, selecting: false) }
    case .scroll, .none: break
    }
  }

  private func moveCaret(to point: Point, selecting: Bool) {
    guard let frame = self[focus]?.frame,
      let block = entry.flatMap({ FieldView.block($0.text, width: frame.size.width) })
    else { return }
    entry?.moveCaret(to: block.offset(nearest: point - frame.min - FieldView.inset), selecting: selecting)
  }

  /// For a drag in the picture, which has no hotspot.
  func beginDrag(at point: Point, update: @escaping (Drag) -> Void) {
    drag = (Drag(frame: .zero, start: point, point: point), update)
  }

  /// - Returns: Whether anything on show has changed.
  func pointerMoved(to point: Point?) -> Bool {
    pointer = point ?? pointer
    if let point, isSelecting {
      moveCaret(to: point, selecting: true)
      return true
    }
    if let point, let (start, update) = drag {
      editor.revert()
      update(Drag(frame: start.frame, start: start.start, point: point))
      return true
    }
    hasPointer = point.map(covers) ?? false
    let id = point.flatMap(target).flatMap { $0.hotspot.help == nil ? nil : $0.hotspot.id }
    guard id != hover?.id else { return false }
    hover = id.map { ($0, Time.now) }
    return true
  }

  func pointerUp() {
    isSelecting = false
    guard drag != nil else { return }
    finishEditing()
    awaitsTyping = self[focus]?.hotspot.field != nil
  }

  /// - Returns: Whether the pointer is over the controls.
  func wheel(by points: Double) -> Bool {
    guard let pointer else { return false }
    for (hotspot, frame) in placed.reversed() where frame.contains(pointer) {
      if case .scroll(let scroll) = hotspot.action { scroll(points) } else if hotspot.help != nil { continue }
      hover = nil
      return true
    }
    return false
  }

  func perform(_ action: () -> Void) {
    action()
    if entry == nil { editor.commit() }
  }

  /// Ends any drag or typing, and keeps what it did.
  func finishEditing() {
    if let entry, let field = self[focus]?.hotspot.field, entry.text != entry.original {
      do {
        editor.revert()
        try field.set(entry.text)
      } catch {
        takeBackTyping()
        notices.warn(error)
      }
    }
    entry = nil
    drag = nil
    awaitsTyping = false
    editor.commit()
  }

  func scroll(by points: Double) {
    guard let rows = self[Self.rows]?.frame, let opening = self[Self.opening]?.frame else { return }
    scroll = (scroll + points).clamped(to: 0...max(rows.size.height - opening.size.height, 0))
  }

  /// In points within the opening, if the rows do not all fit.
  var scrollbar: (top: Double, length: Double)? {
    guard let whole = self[Self.rows]?.frame.size.height, let shown = self[Self.opening]?.frame.size.height,
      whole > shown + 10
    else { return nil }
    return (scroll * shown / whole, shown * shown / whole)
  }

  func target(at point: Point) -> Placed? {
    placed.last { $0.frame.contains(point) }
  }
}
