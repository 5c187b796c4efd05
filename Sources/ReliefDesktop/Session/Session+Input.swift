import ReliefGamepad
import ReliefGraphics
import ReliefInspector
import ReliefMotion
import ReliefScene
import ReliefSystem

extension Session {
  func handle(_ event: Event) {
    switch event {
    case .pointerMoved(let position): return movePointer(to: position)
    case .keyUp(let key): return holdArrows(heldArrows.subtracting([key]))
    case .keyDown(let stroke): press(stroke)
    case .text(let text): inspector?.type(text)
    case .pointerDown(let position): click(at: position * window.pixelsPerUnit / window.scale)
    case .pointerUp: inspector?.pointerUp()
    case .wheel(let notches): isPointerOnInspector ? inspector?.scroll(by: 48 * notches) : (scroll += 48 * notches)
    case .dropped(let paths):
      show(paths.first.map(SceneSource.init(path:)))
      if paths.count > 1 && studio != nil {
        notices.warn("Only the first of \(paths.count) files is opened. Drop one at a time.")
      }
    case .disturbed: renderer.invalidate()
    case .closed: quit()
    case .ended: isRunning = false
    }
    needsFrame = true
  }

  func handle(_ event: GamepadEvent) {
    switch event {
    case .screenshot: takeScreenshot()
    case .previousScene: show(studio.map { .builtIn($0.builtInScene(after: -1)) })
    case .nextScene: show(studio.map { .builtIn($0.builtInScene(after: 1)) })
    case .toggleLock: motion.toggleLock()
    case .recenter: motion.recenter()
    case .toggleHelp: dialog = dialog == .help ? nil : .help
    case .notice(let text): notices.tell(text)
    case .warning(let text): notices.warn(text)
    }
    needsFrame = true
  }

  private var isPointerOnInspector: Bool {
    inspector != nil && pointer.x * window.scale >= Double(sceneSize.width)
  }

  private func movePointer(to position: Point) {
    let pixel = position * window.pixelsPerUnit
    pointer = pixel / window.scale
    if let inspector, inspector.isDragging {
      inspector.pointerMoved(to: pointer)
      needsFrame = true
    } else if let tilt = isPointerOnInspector
      ? trail.leave(at: Time.now) : trail.move(to: 2 * pixel / sceneSize.diagonal - 1, at: Time.now)
    {
      motion.point(x: tilt.x, y: tilt.y)
    }
  }

  private func click(at point: Point) {
    guard dialog != nil else {
      inspector?.pointerDown(at: point)
      return
    }
    let answer = regions.last { $0.frame.contains(point) }?.id.base as? Dialog.Answer
    if dialog == .help { dialog = nil } else if let answer { respond(answer) }
  }

  private func press(_ stroke: Keystroke) {
    if dialog == .unsaved {
      let answers: [Keystroke.Key: Dialog.Answer] = [
        .enter: .save, .character("q"): .save, .character("d"): .discard, .escape: .cancel,
      ]
      if let answer = answers[stroke.key], !stroke.isRepeat { respond(answer) }
    } else if let inspector, inspector.isTyping, stroke.key == .character("v"), stroke.control {
      inspector.type(window.clipboard)
    } else if listener(to: stroke)?.press(stroke) != true, !move(stroke.key), !stroke.isRepeat {
      command(stroke)
    }
  }

  /// The inspector has its shortcuts even while it is closed, and no keys while it is covered.
  private func listener(to stroke: Keystroke) -> Inspector? {
    guard dialog == nil else { return nil }
    guard stroke.control, case .character = stroke.key else { return inspector }
    return studio?.inspector
  }

  /// The keys that go on working while they are held. Up and down scroll a page that does not tilt.
  private func move(_ key: Keystroke.Key) -> Bool {
    let page = 0.9 * Double(sceneSize.height) / window.scale
    switch key {
    case .up where !readsMotion: scroll -= 48
    case .down where !readsMotion: scroll += 48
    case .up, .down, .left, .right: holdArrows(heldArrows.union([key]))
    case .pageUp: scroll -= page
    case .pageDown: scroll += page
    case .home: scroll = 0
    case .end: scroll = overflow
    default: return false
    }
    return true
  }

  private func command(_ stroke: Keystroke) {
    switch stroke.key {
    case .character("s"), .function(12): handle(.screenshot)
    case .character("h"), .function(1): handle(.toggleHelp)
    case .character("r"): handle(.recenter)
    case .space: handle(.toggleLock)
    case .tab: studio?.toggleInspector()
    case .function(11): window.isFullScreen.toggle()
    case .character("q"): quit()
    case .character("c") where stroke.control: quit()
    case .escape: escape()
    case .character("0"): show(studio?.own)
    case .character(let digit):
      show(digit.wholeNumberValue.flatMap { BuiltInScene.allCases.prefix($0).last }.map(SceneSource.builtIn))
    default: break
    }
  }

  private func escape() {
    if dialog != nil {
      dialog = nil
    } else if let studio, studio.exporter.progress != nil {
      studio.exporter.cancel()
    } else if inspector != nil {
      studio?.toggleInspector()
    } else if window.isFullScreen {
      window.isFullScreen = false
    } else {
      quit()
    }
  }

  func holdArrows(_ keys: Set<Keystroke.Key>) {
    guard keys != heldArrows else { return }
    heldArrows = keys
    func axis(_ back: Keystroke.Key, _ forth: Keystroke.Key) -> Int {
      (keys.contains(forth) ? 1 : 0) - (keys.contains(back) ? 1 : 0)
    }
    motion.holdArrows(x: axis(.left, .right), y: axis(.up, .down))
  }

  private func show(_ source: SceneSource?) {
    guard let source else { return }
    studio?.open(source, notices: &notices)
    scroll = 0
  }

  /// Waits for exports, and asks first if tuning would be lost. Asked a second time, it saves.
  private func quit() {
    inspector?.finishEditing()
    _ = studio?.updateExports(notices: &notices)
    quitsAfterExport = studio?.exporter.worker.isBusy == true
    guard !quitsAfterExport else { return notices.tell("Quitting when the export is done. Esc quits now, without it.") }
    guard studio?.hasUnsavedTuning == true, dialog != .unsaved else { return respond(.save) }
    dialog = .unsaved
    window.raise()
  }

  private func respond(_ answer: Dialog.Answer) {
    dialog = nil
    switch answer {
    case .save: isRunning = studio?.saveTuning(notices: &notices) == false
    case .discard:
      studio?.discardTuning()
      isRunning = false
    case .cancel: break
    }
  }
}
