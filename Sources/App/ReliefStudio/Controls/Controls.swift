import ReliefGraphics
import ReliefSystem
import ReliefUI

/// Turns the pointer and the keys into actions. A drag or a spell of typing gives previews, and then one `commit`.
struct Controls {
  typealias Placed = (hotspot: Hotspot, frame: Rect)

  private static let helpDelay: Double = 0.5
  /// How far a click may stray, in points.
  private static let slop: Double = 3

  var state: ControlState = ControlState()
  /// Those that have yet to be taken.
  var actions: [Action] = []
  /// From back to front.
  private(set) var placed: [Placed] = []
  private(set) var drag: Drag?
  private var pointer: Point?
  private var pressed: Placed?
  private var helpTime: Double = .infinity

  subscript(id: ControlID?) -> Placed? { id.flatMap { id in placed.last { $0.hotspot.id == id } } }

  var focused: Hotspot? { self[state.focus]?.hotspot }
  var isEditing: Bool { state.entry != nil || drag != nil }
  /// Whether the pointer is on the panel or a dialog.
  var hasPointer: Bool { pointer.flatMap(target) != nil }

  /// Where the pointer is in the hovered control, from −1 to 1 across and down.
  var hoverPlace: Point? {
    guard let pointer, let frame = self[state.hover]?.frame else { return nil }
    return 2 * (pointer - frame.center) / frame.size.diagonal
  }

  func target(at point: Point) -> Placed? {
    placed.last { $0.frame.contains(point) }
  }

  mutating func didLayOut(_ regions: [Region]) {
    let before = self
    placed = regions.compactMap { region in (region.id.base as? Hotspot).map { ($0, region.frame) } }
    state.rowsHeight = self[.rows]?.frame.size.height.rounded() ?? 0
    for (hotspot, frame) in placed {
      // The focus follows a list's selection, and goes from a slider's track to its number.
      if hotspot.isCurrent && hotspot.nudge != nil && hotspot.id.row == state.focus?.row { state.focus = hotspot.id }
      guard case .scroll(_, let part) = hotspot.behavior else { continue }
      if case .scroll(_, part)? = before[hotspot.id]?.hotspot.behavior {
        scroll(hotspot, by: 0)
      } else if let part {
        let offset = max(state.offsets[hotspot.id, default: 0], part.upperBound - frame.size.height)
        state.offsets[hotspot.id] = min(offset, part.lowerBound)
      }
    }
    if focused?.field == nil { state.awaitsTyping = false }
  }

  mutating func update(at now: Double) {
    state.showsHelp = now >= helpTime && drag == nil && state.hover.flatMap(state.entry) == nil
  }

  /// Until the pointer comes to another control.
  mutating func hideHelp() {
    helpTime = .infinity
  }

  /// - Returns: Whether it was for the controls.
  mutating func pointerDown(at point: Point, clicks: Int) -> Bool {
    let hit = target(at: point)
    // The second half of a double click must not press what the first has brought under the pointer.
    if clicks > 1, let pressed, pressed.frame.contains(point), pressed.hotspot != hit?.hotspot { return true }
    pressed = hit
    let wasTyping = state.entry != nil && hit?.hotspot.id == state.focus
    if !wasTyping { finishEditing() }
    state.focus = hit?.hotspot.help == nil ? nil : hit?.hotspot.id
    state.showsFocus = false
    hideHelp()
    guard let (hotspot, frame) = hit else { return false }
    switch hotspot.behavior {
    case .drag(let update): beginDrag(at: point, in: frame, update: update)
    case .type(let field) where wasTyping || field.kind == .prose:
      state.entry = state.entry ?? TextEntry(field.text)
      guard let block = state.entry.flatMap({ FieldView.block($0.text, width: frame.size.width) }) else { break }
      beginSelecting(at: point) { block.offset(nearest: $0 - frame.min - FieldView.inset) }
    default: activate(hotspot)
    }
    return true
  }

  mutating func beginDrag(at point: Point, in frame: Rect = .zero, update: @escaping Drag.Update) {
    drag = Drag(frame: frame, start: point, point: point, update: update)
    pointerMoved(to: point)
  }

  /// Places the caret, and selects as the pointer moves.
  mutating func beginSelecting(at point: Point, offset: @escaping (Point) -> Int) {
    state.entry?.moveCaret(to: offset(point))
    beginDrag(at: point) { drag, state in
      state.entry?.moveCaret(to: offset(drag.point), selecting: true)
      return nil
    }
  }

  mutating func pointerMoved(to point: Point?) {
    if let point, var drag {
      drag.point = point
      drag.hasMoved = drag.hasMoved || (point - drag.start).length > Self.slop
      self.drag = drag
      if let action = drag.update(drag, &state) { actions.append(.preview(action)) }
      return
    }
    pointer = point
    let id = point.flatMap(target).flatMap { $0.hotspot.help == nil ? nil : $0.hotspot.id }
    if id != exchange(&state.hover, with: id) { helpTime = id == nil ? .infinity : Time.now + Self.helpDelay }
  }

  mutating func pointerUp() {
    guard drag.take() != nil, state.entry == nil else { return }
    actions.append(.commit)
    // A digit after a drag goes into the slider's number.
    state.awaitsTyping = placed.contains { $0.hotspot.id == state.focus?.row && $0.hotspot.field != nil }
  }

  /// - Returns: Whether the pointer is over the controls.
  mutating func wheel(by points: Double) -> Bool {
    guard let pointer, hasPointer else { return false }
    // A list takes the wheel from the panel that it is in, and a dialog from all that is behind it.
    let under = placed.last { hotspot, frame in
      if case .scroll = hotspot.behavior { frame.contains(pointer) } else { hotspot.id == .dialog }
    }
    if let under { scroll(under.hotspot, by: points) }
    state.hover = nil
    return true
  }

  /// Ends any drag or typing, and keeps what it did.
  mutating func finishEditing() {
    if let entry = state.entry, let field = focused?.field, entry.text != entry.original {
      do {
        actions.append(.preview(try field.set(entry.text)))
      } catch {
        actions += [.revert, .warn(error)]
      }
    }
    if isEditing { actions.append(.commit) }
    state.entry = nil
    state.awaitsTyping = false
    drag = nil
  }

  mutating func activate(_ hotspot: Hotspot) {
    switch hotspot.behavior {
    case .press(let action), .pick(let action): actions.append(action)
    case .expand: state.expanded = state.expanded == hotspot.id.row ? nil : hotspot.id.row
    case .type(let field): state.entry = TextEntry(field.text)
    case .drag, .scroll, .none: break
    }
  }

  mutating func scroll(_ hotspot: Hotspot, by points: Double) {
    guard case .scroll(let limit, _) = hotspot.behavior else { return }
    state.offsets[hotspot.id] = (state.offsets[hotspot.id, default: 0] + points).clamped(to: 0...limit)
  }
}
