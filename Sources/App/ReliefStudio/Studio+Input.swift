import ReliefGraphics
import ReliefInput
import ReliefScene
import ReliefSystem
import ReliefWindow

extension Studio {
  func handle(_ event: Event) -> Bool {
    switch event {
    case .pointerMoved(let point):
      // The window hands it over again once the store is done.
      if !store.isBusy { drive { [zoom] in $0.pointerMoved(to: point / zoom) } }
      artboard.pointer = state.controls.hasPointer ? nil : point
      // The picture holds still under a drag, and while a corner of the selection is being reached for.
      return state.controls.drag != nil || artboard.isNearHandle(in: state)
    case .pointerLeft:
      drive { $0.pointerMoved(to: nil) }
      artboard.pointer = nil
    case .pointerDown(let point, let clicks): return pointerDown(at: point, clicks: clicks)
    case .pointerUp:
      let (gesture, isClick) = (artboard.gesture.take(), state.controls.drag?.hasMoved == false)
      drive { $0.pointerUp() }
      guard let gesture, isClick else { break }
      if let clicked = gesture.clicked { send(.select(clicked.id)) }
      send(.pickPart(at: gesture.clicked?.spot))
    case .wheel(let distance):
      if drive({ $0.wheel(by: distance) }) { return true }
      guard state.canZoom, state.controls.drag == nil, let pointer = artboard.pointer else { return false }
      send(.showPortion(state.viewport.zoomed(by: pow(1.25, -distance / 48), about: artboard.share(at: pointer))))
    case .keyDown(let stroke): return press(stroke)
    case .text(let text): drive { $0.type(text) }
    case .composing(let text): drive { $0.compose(text) }
    case .dropped(let paths):
      send(.drop(paths[0]))
      if paths.count > 1 {
        services.notices.warn("Only the first of \(paths.count) files is opened. Drop one at a time.")
      }
    default: return false
    }
    return true
  }

  func perform(_ command: Command) -> Bool {
    // A gamepad's buttons still come while the question is up.
    if state.quitting == .asking { return true }
    if command == .back && services.exporter.progress == nil && state.controls.state.expanded != nil {
      drive { $0.state.expanded = nil }
      return true
    }
    return action(for: command).map { send($0) } != nil
  }

  private func action(for command: Command) -> Action? {
    switch command {
    case .toggleStudio: .showPanel(!state.isPanelOpen)
    case .toggleLock: .lockPose(state.lockedPose == nil)
    case .previousScene: openScene(after: -1)
    case .nextScene: openScene(after: 1)
    case .scene(0): .showOwn
    case .scene(let number): .open(.builtIn(BuiltInScene.allCases[number - 1]))
    case .newDocument: .new(nil)
    case .open: .choose(.open)
    case .quit: .quit
    case _ where state.current.isWaiting: nil
    case .undo: .undo
    case .redo: .redo
    case .save: .save
    case .saveAs: .choose(.save)
    case .exportPicture: .exportPicture
    case .exportAgain: .exportAgain
    case .addText: .edit(.addText)
    case .duplicateLayer where state.showsLayers: .edit(.duplicate)
    case .deleteLayer where state.showsLayers: .edit(.delete)
    case .back where services.exporter.progress != nil: .cancelExport
    case .back where state.chooser != nil: .chooser(.cancel)
    case .back where state.offeredPhoto != nil: .notNow
    case .back where state.isPanelOpen && state.part != nil: .pickPart(at: nil)
    case .back where state.isPanelOpen: .showPanel(false)
    default: nil
    }
  }

  private func openScene(after step: Int) -> Action {
    let scenes = BuiltInScene.allCases
    let index = scenes.firstIndex { .builtIn($0) == state.current.source } ?? (step > 0 ? -1 : 0)
    return .open(.builtIn(scenes[(index + step + scenes.count) % scenes.count]))
  }

  /// A dialog takes every key. None of its buttons has a letter, which could be part of a word meant for elsewhere.
  private func press(_ stroke: Keystroke) -> Bool {
    let dialog: (accept: Action, cancel: Action)? =
      state.quitting == .asking
      ? (.answer(.save), .answer(.cancel))
      : state.chooser?.place == .window ? (.chooser(.confirm()), .chooser(.cancel)) : nil
    if stroke.key == .escape, let dialog {
      send(dialog.cancel)
    } else if stroke.key == .enter, state.controls.state.focus == nil,
      let offer = dialog?.accept ?? state.banner?.action
    {
      if !stroke.isRepeat { send(offer) }
    } else if dialog == nil, state.canZoom, !state.controls.state.takesText, let portion = state.viewport.after(stroke)
    {
      send(.showPortion(portion))
    } else if dialog != nil || state.isPanelOpen {
      return drive { $0.press(stroke) } || dialog != nil
    } else {
      return false
    }
    return true
  }

  private func pointerDown(at point: Point, clicks: Int) -> Bool {
    // It is meant for what is opening, and must not change what is still on show.
    if state.opening != nil && !state.showsDialog { return true }
    if clicks == 1, let offset = artboard.caretFinder(at: point, in: state) {
      drive { [zoom] in $0.beginSelecting(at: point / zoom) { offset($0 * zoom) } }
      return true
    }
    if drive({ [zoom] in $0.pointerDown(at: point / zoom, clicks: clicks) }) { return true }
    let pose = status.pose ?? services.motion.pose
    if clicks > 1, let text = artboard.layer(at: point, in: state.editor, pose: pose, where: { $0.text != nil }) {
      send(.typeIn(text.id))
    } else if state.isPanelOpen {
      guard let (selection, update) = artboard.beginGesture(at: point, in: state, pose: pose) else {
        send(.pickPart(at: nil))
        return false
      }
      send(.select(selection))
      drive { [zoom] in $0.beginDrag(at: point / zoom) { drag, _ in drag.hasMoved ? update(drag.point * zoom) : nil } }
    } else {
      guard state.current.source == .builtIn(.showcase),
        let sample = artboard.layer(at: point, in: state.editor, pose: pose, where: { $0.id.sample != nil })?.id.sample
      else { return false }
      send(sample)
    }
    return true
  }
}

extension NodeID {
  /// What a click does on a sample of the showcase, whose id is the name of a look or of a built-in scene.
  fileprivate var sample: Action? {
    Look(rawValue: name).map(Action.new) ?? BuiltInScene(rawValue: name).map { .open(.builtIn($0)) }
  }
}
