import ReliefScene
import ReliefSystem
import ReliefWindow

/// Opening documents, and moving among them.
extension StudioState {
  /// The scene file that an earlier run last saved or opened, until this one has work of its own.
  var lastScene: String? {
    (others + [current]).allSatisfy(\.isBuiltIn) ? recentFiles.first { Files.suffix(of: $0) == "json" } : nil
  }

  var offeredCopy: RecoveryCopy? { offersRecovery ? recoveryCopies.first { !$0.isDiscarded } : nil }

  mutating func open(_ source: SceneSource, saving: OpenDocument.Saving, with services: Services) throws(ReliefError) {
    if var document = (others + [current]).first(where: { $0.source == source && !$0.isWaiting }) {
      if document.saving == .copies { document.saving = saving }
      return show(document, with: services)
    }
    opening = source
    // A built-in scene is in memory, and the very next key may be a screenshot of it.
    if case .builtIn = source, !current.isWaiting {
      return try receive(Loaded(source, for: .opening(saving), start: services.start), with: services)
    }
    if !current.isWaiting { services.notices.tell("Opening \(source.title)…") }
    services.load(source, for: .opening(saving))
  }

  mutating func showOwn(with services: Services) throws(ReliefError) {
    if let own = (others + [current]).last(where: { !$0.isBuiltIn }) { return show(own, with: services) }
    if let lastScene { try open(.sceneFile(lastScene), saving: .inPlace, with: services) }
  }

  /// A word on a canvas of its own.
  mutating func openNew(look: Look?, with services: Services) throws(ReliefError) {
    var options = services.start.options
    options.look = look ?? options.look
    var editor = Editor(try SceneSource.text("Hello", font: nil).load(options))
    if let background = services.start.background { try editor.document.choose(background) }
    editor.setCanvas([1200, 750], enlarges: true)
    show(OpenDocument(editor, from: nil, saving: .firstFile), with: services)
    heldPose = nil
    nameNewText()
  }

  mutating func restore(_ copy: RecoveryCopy, with services: Services) {
    offersRecovery = false
    opening = .sceneFile(copy.path)
    services.load(.sceneFile(copy.path), for: .restoring(copy))
  }

  mutating func receive(dropped path: String, with services: Services) throws(ReliefError) {
    guard quitting != .asking else { return }
    let source = SceneSource(path: path)
    if chooser?.place == .window {
      try advanceChooser(.confirm(path), with: services)
    } else if FileChooser.Purpose.font.suffixes.contains(Files.suffix(of: path)) {
      try use(path, for: .font, with: services)
    } else if source.isArtwork && isPanelOpen && current.isComposed {
      try use(path, for: .newLayer, with: services)
    } else {
      try open(source, saving: .copies, with: services)
    }
  }

  mutating func receive(_ loaded: Loaded, with services: Services) throws(ReliefError) {
    switch loaded.purpose {
    case .opening(let saving) where loaded.source == opening:
      opening = nil
      let document = try OpenDocument(loaded, saving: saving)
      if let file = loaded.source.file {
        if !current.isWaiting { services.notices.tell("Opened \(document.name)") }
        recentFiles = services.recents.adding(file)
      }
      show(document, with: services)
    case .restoring(let copy) where loaded.source == opening:
      opening = nil
      show(try OpenDocument(loaded, saving: .firstFile).detached(as: copy.name), with: services)
      services.recovery.adopt(copy)
      recoveryCopies.removeAll { $0 == copy }
    case .layer(of: current.id, let replaced):
      let artwork = try loaded.result.get().document.content
      try make(replaced.map { .replaceArtwork($0, with: artwork) } ?? .addArtwork(artwork, services.start.options.look))
      current.watch.add(loaded.watch.paths)
    case .reloading(current.id, _) where loaded.source == current.source: reload(loaded, with: services)
    default: return
    }
    loaded.warnings.forEach(services.notices.warn)
  }

  mutating func show(_ document: OpenDocument, with services: Services) {
    opening = nil
    let previous = exchange(&current, with: document)
    guard previous.id != document.id else { return }
    let left = (others + [previous]).filter { $0.id != document.id && !$0.isWaiting && !$0.isDiscarded }
    let own = document.isBuiltIn ? left.last { !$0.isBuiltIn } : nil
    others = left.filter { $0.isUnsaved || $0.history.canRedo || $0.id == own?.id }

    services.notices.standing = nil
    // A pose from the command line wins over that of the first file.
    if !previous.isWaiting && editor.document.pose != nil { heldPose = nil }
    chooser = nil
    exportReport = []
    controls.state.focus = nil
    if document.isBuiltIn {
      showTab(previous.isWaiting && document.source == .builtIn(.showcase) ? .file : tab)
    } else {
      showTab(tab == .file ? .look : tab)
      if document.source?.isArtwork == true || document.saving != .copies { isPanelOpen = true }
    }
  }

  mutating func reloadFiles(with services: Services) {
    guard let source = current.source, source.file != nil else {
      current.watch.reset()
      return current.redraw()
    }
    let purpose = Loaded.Purpose.reloading(current.id, hasMissingFiles: !editor.missingFiles.isEmpty)
    services.load(source, for: purpose, watching: current.watch.paths)
  }

  /// Unsaved work that the file replaces stays open as a document of its own.
  private mutating func reload(_ loaded: Loaded, with services: Services) {
    let before = current
    do {
      try current.reload(loaded)
      services.notices.standing = nil
    } catch {
      services.notices.standing = error
    }
    guard before.isUnsaved && !loaded.source.isArtwork && current.scene != before.scene else { return }
    others.append(before.detached(as: before.name))
    services.notices.tell("Reloaded \(current.name). Undo brings your changes back.")
  }
}
