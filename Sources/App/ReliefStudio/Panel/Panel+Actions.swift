import ReliefScene
import ReliefSystem
import ReliefText
import ReliefWindow

/// What the panel's buttons and the keys do to documents and layers.
extension Panel {
  /// Runs something that may fail on the current project, and tells the user if it does.
  func attempt(_ action: (Project) throws(ReliefError) -> Void) {
    guard let project = workspace.current else { return }
    controls.finishEditing()
    project.pose = motion.isLocked ? motion.pose : nil
    do { try action(project) } catch { controls.notices.warn(error) }
  }

  /// One step of undo, which is taken back if it fails.
  func edit(_ change: (Editor) throws(ReliefError) -> Void) {
    attempt { _ throws(ReliefError) in
      defer { editor.revert() }
      try change(editor)
      editor.commit()
    }
  }

  func newDocument(look: Look? = nil) {
    attempt { _ throws(ReliefError) in
      try workspace.openNew("Hello", look: look)
      motion.unlock()
      typeInSelection()
    }
  }

  func addText() {
    addLayer { editor throws(ReliefError) in try editor.addText("Your text") }
    guard editor.node.text != nil else { return }
    typeInSelection()
  }

  func addArtwork(_ path: String) {
    workspace.loadArtwork(path) { [unowned self] artwork in
      addLayer { editor throws(ReliefError) in try editor.addArtwork(artwork, look: workspace.options.look) }
    }
  }

  func addLayer(_ add: (Editor) throws(ReliefError) -> Void) {
    edit(add)
    workspace.current?.isComposed = true
  }

  func useFont(_ family: String?) throws(ReliefError) {
    _ = try Typesetter.layout("a", font: FontDescription(family: family), width: .infinity, alignment: 0)
    editor.set(\.font.family, to: family)
    editor.keepTextOnCanvas()
  }

  func receive(dropped path: String) {
    if let chooser { return chooser.confirm(path) }
    let source = SceneSource(path: path)
    if FileChooser.Purpose.font.suffixes.contains(Files.suffix(of: path)) {
      useFontFile(path)
    } else if source.isArtwork && isOpen && workspace.current?.isComposed == true {
      addArtwork(path)
    } else {
      workspace.open(source)
    }
  }

  /// For the selection if it has any text, or else for the first text, or else for a new one.
  func useFontFile(_ path: String) {
    edit { editor throws(ReliefError) in
      if editor.node.firstText == nil {
        if let text = editor.document.content.firstText {
          editor.select(text)
        } else {
          try editor.addText("Your text")
        }
      }
      try useFont(Files.absolute(path))
      controls.notices.tell("The font is now \(Files.name(of: path))")
    }
  }

  func restore(_ draft: Drafts.Draft) {
    offersDrafts = false
    workspace.restore(draft)
  }

  func saveAs() {
    attempt { project throws(ReliefError) in
      let start = project.saving == .inPlace ? project.source.file : nil
      let suggestion =
        if let start { start } else { try workspace.folder.scenePath(title: project.name) }
      chooseFile(.save, from: suggestion) { [workspace] path throws(ReliefError) in
        try workspace.save(project, as: path)
      }
    }
  }

  func chooseFile(
    _ purpose: FileChooser.Purpose, from start: String? = nil, use: @escaping (String) throws(ReliefError) -> Void
  ) {
    let recent = workspace.recents.paths.first { Files.folder(of: $0) != workspace.folder.path }
    let folder = recent.map(Files.folder) ?? Files.resolved(".") ?? "/"
    chooser = FileChooser(purpose, start: start ?? Files.absolute("", from: folder), use: use)
    typeInChooser()
  }

  func pollChooser() {
    guard let chooser else { return }
    if chooser.poll() { typeInChooser() }
    guard let outcome = chooser.outcome.take() else { return }
    invalidate()
    do {
      try outcome.get()
      self.chooser = nil
    } catch {
      controls.notices.warn(error)
      if chooser.isInWindow { typeInChooser() } else { self.chooser = nil }
    }
  }

  func typeInChooser() {
    guard let chooser, chooser.isInWindow else { return }
    controls.beginTyping(in: ChooserView.field, over: chooser.path)
    invalidate()
  }

  private func typeInSelection() {
    isOpen = true
    tab = .layer
    controls.scroll(by: -.infinity)
    controls.beginTyping(in: LayerTab.textField, over: editor.node.text ?? "")
    editor.isNamingNewText = true
  }
}
