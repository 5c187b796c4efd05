import ReliefScene
import ReliefSystem
import ReliefWindow

/// Opening documents, and moving among them.
extension StudioState {
  /// The user's own document that was last open in this run.
  var lastOwn: OpenDocument? { (others + [current]).last { !$0.isBuiltIn } }
  var offeredCopy: RecoveryCopy? { offersRecovery ? recoveryCopies.first { !$0.isDiscarded } : nil }

  /// An export stands for the document that made it, except on the command line.
  mutating func open(_ source: SceneSource, inStudio: Bool = false, with services: Services) throws(ReliefError) {
    let inStudio = (inStudio || source.isArtwork) && !current.isWaiting
    let documents = (others + [current]).filter { !$0.isWaiting }
    let maker = documents.last { source.isArtwork && source.file.map($0.scene.hasExported) == true }
    if let document = maker ?? documents.first(where: { $0.source == source }) {
      show(document, with: services)
      isPanelOpen = isPanelOpen || inStudio
      if maker != nil { tell(of: source, with: services) }
      return
    }
    opening = source
    let purpose = Loaded.Purpose.opening(asked: source, inStudio: inStudio)
    // A built-in scene is in memory, and the very next key may be a screenshot of it.
    if case .builtIn = source, !current.isWaiting {
      return try receive(Loaded(source, for: purpose, start: services.start), with: services)
    }
    if !current.isWaiting { services.notices.tell("Opening \(source.title)…") }
    services.load(source, for: purpose, in: current.isSample ? editor.style.look : nil)
  }

  mutating func showOwn(with services: Services) throws(ReliefError) {
    if let lastOwn { return show(lastOwn, with: services) }
    if let file = recentFiles.first { try open(SceneSource(path: file.path), inStudio: true, with: services) }
  }

  /// A word on a canvas of its own.
  mutating func openNew(look: Look?, with services: Services) throws(ReliefError) {
    var options = services.start.options
    options.look = look ?? options.look
    var editor = Editor(try SceneSource.text(OpenDocument.sample, font: nil).load(options))
    if let background = services.start.background { try editor.document.choose(background) }
    editor.setCanvas(CanvasPreset.firstSize, enlarges: true)
    show(OpenDocument(editor, from: nil), with: services)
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
    // Dropping a photograph again is how its offer is refused.
    dropped = offeredPhoto.take() == path ? nil : path
    if chooser?.place == .window {
      dropped = nil
      try advanceChooser(.confirm(path), with: services)
    } else if FileChooser.Purpose.font.suffixes.contains(Files.suffix(of: path)) {
      try use(path, for: .font, with: services)
    } else if source.isArtwork && isPanelOpen && current.isComposed && !current.isSample {
      try use(path, for: .newLayer, with: services)
    } else {
      try open(source, with: services)
    }
  }

  /// With nothing of the user's to go behind, it starts a title.
  mutating func useAsBackground(_ path: String, with services: Services) throws(ReliefError) {
    offeredPhoto = nil
    let isNew = current.isBuiltIn && !isPanelOpen
    if isNew { try openNew(look: nil, with: services) }
    try make(.wallpaper(path))
    current.watch.add([path])
    if isNew { nameNewText() }
  }

  mutating func receive(_ loaded: Loaded, with services: Services) throws(ReliefError) {
    if loaded.source.file == dropped, let path = dropped.take(), loaded.isPhotograph {
      if opening == loaded.source { opening = nil }
      return offeredPhoto = path
    }
    switch loaded.purpose {
    case .opening(let asked, let inStudio) where asked == opening:
      opening = nil
      let isFirst = current.isWaiting
      show(try OpenDocument(loaded), with: services)
      isPanelOpen = isPanelOpen || inStudio
      if asked.file != nil && !isFirst { tell(of: asked, with: services) }
    case .restoring(let copy) where loaded.source == opening:
      opening = nil
      show(try OpenDocument(loaded).detached(as: copy.name), with: services)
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

    if previous.isUnsaved && !document.isUnsaved {
      services.notices.tell("Your work on \(previous.name) is still open, in the File tab")
    }
    if let file = document.source?.file { recentFiles = services.recents.adding(file) }
    services.notices.standing = nil
    viewport = Viewport()
    thumbnails = thumbnails.filter { $0.key.look == nil }
    services.thumbnails.forget()
    // A pose from the command line wins over that of the first file.
    if !previous.isWaiting && editor.document.pose != nil { heldPose = nil }
    chooser = nil
    written = []
    offeredPhoto = nil
    if let file = editor.document.exports.last?.file { exportFolder = OutputFolder(Files.folder(of: file)) }
    controls.state.focus = nil
    if document.isBuiltIn {
      showTab(previous.isWaiting && document.source == .builtIn(.showcase) ? .file : tab)
    } else {
      showTab(tab == .file || previous.isSample ? .look : tab)
      if document.source?.isArtwork != false { isPanelOpen = true }
    }
  }

  mutating func reloadFiles(with services: Services) {
    guard let source = current.source, source.file != nil else {
      current.watch.reset()
      return current.redraw()
    }
    let purpose = Loaded.Purpose.reloading(current.id, hasMissingFiles: !editor.missingFiles.isEmpty)
    services.load(source, for: purpose, in: current.firstLook, watching: current.watch.paths)
  }

  private func tell(of asked: SceneSource, with services: Services) {
    let reason = asked == current.source ? "" : ", which \(asked.title) was exported from"
    services.notices.tell("Opened \(current.name)\(reason)")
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
