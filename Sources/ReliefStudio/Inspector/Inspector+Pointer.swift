import ReliefGraphics
import ReliefWindow

/// The mouse. Positions are in points, in the same space as the regions given to `didLayOut`.
extension Inspector {
  /// - Returns: Whether the event was the inspector's.
  func handle(_ event: Event) -> Bool {
    switch event {
    case .keyDown(let stroke): return press(stroke)
    case .text(let text): type(text)
    case .pointerDown(let point): pointerDown(at: point)
    case .pointerUp: pointerUp()
    case .pointerMoved(let point):
      isHovered = point.x >= frame(of: .opening)?.min.x ?? .infinity
      pointerMoved(to: point)
      return isDragging
    case .wheel(let distance) where isHovered: scroll(by: distance)
    default: return false
    }
    return true
  }

  func pointerDown(at point: Point) {
    let hit = target(at: point)
    let wasTyping = entry != nil && hit?.id == focus?.id
    if !wasTyping { finishEditing() }
    focus = hit.map { ($0.id, $0.index) }
    showsFocus = false
    guard let hit, let control = focused else { return }

    switch control.kind {
    case .options(let options):
      pick(hit.index, of: options)
    case .slider(let slider):
      drag = (slider, hit.frame)
      pointerMoved(to: point)
    case .field(let field):
      var typed = TextEntry(entry?.text ?? field.text, selected: true)
      if wasTyping || field.isProse, let block = FieldView.block(of: typed.text, in: field, width: hit.frame.size.width)
      {
        typed.moveCaret(to: block.offset(nearest: point - hit.frame.min - FieldView.textOrigin(of: field)))
      }
      entry = typed
    }
  }

  func pointerMoved(to point: Point) {
    guard let (slider, track) = drag else { return }
    slider.drag(to: (point.x - track.min.x - SliderView.knob / 2) / (track.size.width - SliderView.knob))
  }

  func pointerUp() {
    if isDragging { finishEditing() }
  }

  private func target(at point: Point) -> (id: String, index: Int, frame: Rect)? {
    // Rows that have scrolled under the header or the footer are out of reach.
    let isInOpening = frame(of: .opening)?.contains(point) == true
    let fixed = Set(([history] + exports.controls).map(\.id))
    for case (.control(let id, let index), let frame) in frames.reversed()
    where frame.contains(point) && fixed.contains(id) != isInOpening {
      return (id, index, frame)
    }
    return nil
  }
}
