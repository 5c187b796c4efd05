import ReliefGraphics
import ReliefInput
import ReliefScene
import ReliefWindow

extension Studio {
  func handle(_ event: Event) -> Bool {
    if quitting == .asking { return answer(with: event) }
    guard case .dropped(let paths) = event else { return openInspector?.handle(event) == true }
    open(SceneSource(path: paths[0]))
    if paths.count > 1 { notices.warn("Only the first of \(paths.count) files is opened. Drop one at a time.") }
    return true
  }

  func perform(_ command: Command) -> Bool {
    switch command {
    case .toggleStudio: toggleInspector()
    case .previousScene: open(.builtIn(builtInScene(after: -1)))
    case .nextScene: open(.builtIn(builtInScene(after: 1)))
    case .scene(0): if let own { open(own) }
    case .scene(let number): open(.builtIn(BuiltInScene.allCases[number - 1]))
    case .undo: inspector.editor.undo()
    case .redo: inspector.editor.redo()
    case .save: inspector.export("json")
    case .exportPicture: inspector.export("png")
    case .back where exporter.progress != nil: exporter.cancel()
    case .back where openInspector != nil: toggleInspector()
    case .quit: quit()
    default: return false
    }
    return true
  }

  /// Waits for exports, and asks first if tuning would be lost. Asked a second time, it saves.
  func quit() {
    inspector.finishEditing()
    reportExports()
    if exporter.worker.isBusy {
      quitting = .afterExport
      notices.tell("Quitting when the export is done. Esc quits now, without it.")
    } else if !unsaved.isEmpty && quitting != .asking {
      quitting = .asking
    } else {
      quitting = saveTuning() ? .now : nil
    }
  }

  private func answer(with event: Event) -> Bool {
    let answer: QuitQuestion.Answer?
    switch event {
    case .keyDown(let stroke): answer = stroke.isRepeat ? nil : QuitQuestion.keys[stroke.key]
    case .pointerDown(let point): answer = regions.last { $0.frame.contains(point) }?.id.base as? QuitQuestion.Answer
    default: return false
    }
    if answer == .discard { for (project, version) in unsaved { project.editor.markSaved(version) } }
    if answer != nil { quitting = answer != .cancel && saveTuning() ? .now : nil }
    return true
  }
}
