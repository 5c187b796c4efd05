import ReliefGraphics
import ReliefInput
import ReliefScene
import ReliefSystem
import ReliefWindow

extension Studio {
  private var controls: Controls { panel.controls }

  func handle(_ event: Event) -> Bool {
    if case .keyUp = event { return false }
    // Several events may come between two frames, and each must find the controls as the last one left them.
    if controls.drag == nil { panel.layOutIfNeeded() }
    switch event {
    case .pointerMoved(let point):
      if controls.pointerMoved(to: point / panel.zoom) { panel.invalidate() }
      // The picture holds still under a drag, and while a corner of the selection is being reached for.
      return artboard.pointerMoved(to: point) || controls.drag != nil
    case .pointerLeft:
      _ = controls.pointerMoved(to: nil)
      _ = artboard.pointerMoved(to: nil)
    case .pointerDown(let point, _):
      controls.pointerDown(at: point / panel.zoom)
      panel.invalidate()
      return controls.covers(point / panel.zoom)
        || (panel.isOpen ? artboard.pointerDown(at: point) : trySample(at: point))
    case .pointerUp:
      controls.pointerUp()
      artboard.pointerUp()
    case .wheel(let distance): guard controls.wheel(by: distance) else { return false }
    case .keyDown(let stroke): guard press(stroke) else { return false }
    case .text(let text): controls.type(text)
    case .composing(let text): controls.compose(text)
    case .dropped(let paths):
      panel.receive(dropped: paths[0])
      if paths.count > 1 {
        controls.notices.warn("Only the first of \(paths.count) files is opened. Drop one at a time.")
      }
    default: return false
    }
    panel.invalidate()
    return true
  }

  func perform(_ command: Command) -> Bool {
    panel.invalidate()
    switch command {
    case .toggleStudio: panel.isOpen.toggle()
    case .previousScene: showScene(after: -1)
    case .nextScene: showScene(after: 1)
    case .scene(0): workspace.showOwn()
    case .scene(let number): workspace.open(.builtIn(BuiltInScene.allCases[number - 1]))
    case .undo: panel.attempt { $0.editor.undo() }
    case .redo: panel.attempt { $0.editor.redo() }
    case .newDocument: panel.newDocument()
    case .open: panel.chooseFile(.open) { [workspace] in workspace.open(chosen: $0) }
    case .save: panel.attempt(workspace.save)
    case .saveAs: panel.saveAs()
    case .exportPicture: panel.export(.picture, at: panel.showsStraight ? .rest : panel.motion.pose)
    case .addText: panel.addText()
    case .duplicateLayer where panel.showsLayers:
      panel.edit { editor throws(ReliefError) in try editor.duplicateSelection() }
    case .deleteLayer where panel.showsLayers: panel.edit { $0.deleteSelection() }
    case .back where panel.exporter.progress != nil: panel.exporter.cancel()
    case .back where controls.expanded != nil: controls.expanded = nil
    case .back where panel.isOpen: panel.isOpen = false
    case .quit: quit()
    default: return false
    }
    return true
  }

  /// Waits for exports, and asks first if work would be lost. Asked a second time, it saves.
  func quit() {
    controls.finishEditing()
    panel.update()
    if panel.exporter.worker.isBusy {
      quitting = .afterExport
      controls.notices.tell("Quitting when the export is done. Esc quits now, without it.")
    } else if !workspace.unsavedProjects.isEmpty && quitting != .asking {
      quitting = .asking
    } else {
      answer(.save)
    }
  }

  func answer(_ answer: QuitQuestion.Answer) {
    if answer == .discard { workspace.discardAll() }
    quitting = answer != .cancel && workspace.saveAll(inPlace: true) ? .now : nil
  }

  private func press(_ stroke: Keystroke) -> Bool {
    if quitting == .asking {
      if let reply = QuitQuestion.keys[stroke.key], !stroke.isRepeat { answer(reply) }
    } else if let chooser = panel.chooser, chooser.isInWindow {
      if stroke.key == .escape { panel.chooser = nil } else { _ = controls.press(stroke) }
    } else if stroke.key == .enter, controls[controls.focus] == nil, let draft = panel.offeredDraft {
      if !stroke.isRepeat { panel.restore(draft) }
    } else {
      return panel.isOpen && controls.press(stroke)
    }
    return true
  }

  /// A sample on the showcase is a picture over its name and a caption. A look's starts a word in that look.
  /// - Returns: Whether there is one at the point.
  private func trySample(at point: Point) -> Bool {
    func name(of node: SceneNode) -> String { node.children.last?.children.first?.text?.lowercased() ?? "" }
    func isSample(_ node: SceneNode) -> Bool { node.children.first?.isDrawn == true && node.children.count == 2 }
    guard workspace.current?.source == .builtIn(.showcase), let hit = artboard.node(at: point, where: isSample) else {
      return false
    }
    let title = name(of: panel.editor.document.content[hit.path])
    if let look = Look(rawValue: title) {
      panel.newDocument(look: look)
    } else if let scene = BuiltInScene(rawValue: title) {
      workspace.open(.builtIn(scene))
    }
    return true
  }

  private func showScene(after step: Int) {
    let scenes = BuiltInScene.allCases
    let index = scenes.firstIndex { .builtIn($0) == workspace.wanted } ?? (step > 0 ? -1 : 0)
    workspace.open(.builtIn(scenes[(index + step + scenes.count) % scenes.count]))
  }
}
