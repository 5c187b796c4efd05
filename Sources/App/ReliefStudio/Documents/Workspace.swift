import ReliefGraphics
import ReliefScene
import ReliefSystem
import ReliefWindow

/// The open projects. It reads files in the background, and reads them again when they change.
final class Workspace {
  private(set) var current: Project?
  /// The last project shown that is not built in.
  private var own: Project?
  /// What was last asked for. A slow file that arrives after something else was chosen is dropped.
  private(set) var wanted: SceneSource
  /// Called before the current project is changed or left, and after another is shown.
  var willChange: () -> Void = {}
  var didShow: (Project, _ previous: Project?) -> Void = { _, _ in }

  let notices: Notices
  let folder: OutputFolder
  let recents: RecentFiles
  let drafts: Drafts
  /// For artwork and text that are opened in the window.
  let options: ArtworkOptions

  /// Projects that were left with unsaved work.
  private var setAside: [Project] = []
  private let background: SceneColor?
  private let loader: Worker<Loaded> = Worker()
  /// What to do with each result of the loader, in order.
  private var receivers: [(Loaded) throws(ReliefError) -> Void] = []
  /// What the command line named keeps its own options.
  private let firstOptions: (source: SceneSource, options: ArtworkOptions)
  private var nextFileCheck: Double = 0

  init(_ start: StudioStart, app: App) {
    wanted = start.source
    background = start.background
    options = start.options
    firstOptions = (start.source, start.options)
    recents = RecentFiles(folder: start.stateFolder)
    drafts = Drafts(in: start.stateFolder)
    notices = app.notices
    folder = OutputFolder(app.screenshots)
  }

  var projects: [Project] { setAside + [current].compactMap { $0 } }
  var isLoading: Bool { loader.isBusy }
  var isOpening: Bool { isLoading && wanted != current?.source }
  /// The scene file that an earlier run last saved or opened, until this one has work of its own.
  var lastScene: String? { own == nil ? recents.paths.first { Files.suffix(of: $0) == "json" } : nil }

  func showOwn() {
    if let own { show(own) } else if let lastScene { open(chosen: lastScene) }
  }

  func open(_ source: SceneSource, saving: Project.Saving = .copies) {
    wanted = source
    if let project = projects.first(where: { $0.source == source && $0.recoveredName == nil }) {
      if project.saving == .copies { project.saving = saving }
      return show(project)
    }
    if current != nil && source.file != nil { notices.tell("Opening \(source.title)…") }
    load(source) { [unowned self] loaded throws(ReliefError) in
      guard source == wanted else { return }
      wanted = current?.source ?? source
      let project = Project(
        try loaded.result.get(), from: source, saving: saving, fitting: source.isArtwork ? .tight : .exact,
        isUntuned: source.isArtwork)
      project.watch = loaded.watch
      project.editor.openedArtwork = loaded.openedArtwork
      if current != nil && source.file != nil { notices.tell("Opened \(project.name)") }
      source.file.map(recents.add)
      show(project)
    }
  }

  /// Opens a file that the user chose, which is then theirs to save in place.
  func open(chosen path: String) {
    let source = SceneSource(path: path)
    open(source, saving: source.isArtwork ? .firstFile : .inPlace)
  }

  /// A word on a canvas of its own.
  func openNew(_ word: String, look: Look?) throws(ReliefError) {
    var options = options
    options.look = look ?? options.look
    let source = SceneSource.text(word, font: nil)
    let draft = Editor(try Loaded(source, options: options, background: background).result.get(), fitting: .exact)
    draft.setCanvas(Point(1200, 750), enlarges: true)
    let project = Project(draft.document, from: source, saving: .firstFile, fitting: .exact, isUntuned: true)
    project.isComposed = true
    show(project)
  }

  func restore(_ draft: Drafts.Draft) {
    wanted = .sceneFile(draft.path)
    load(.sceneFile(draft.path)) { [unowned self] loaded throws(ReliefError) in
      // Like a typed word, it has no file to go back to.
      let document = try loaded.result.get()
      let project = Project(
        document, from: .text("Relief", font: nil), saving: .firstFile, fitting: .exact, isUntuned: false)
      project.watch.add(document.files)
      project.editor.openedArtwork = loaded.openedArtwork
      project.recoveredName = draft.name
      project.markUnsaved()
      drafts.adopt(draft)
      show(project)
    }
  }

  /// Reads artwork for a layer.
  func loadArtwork(_ path: String, then use: @escaping (SceneNode) throws(ReliefError) -> Void) {
    load(.artwork(path)) { [unowned self, current] loaded throws(ReliefError) in
      guard let current, current === self.current else { return }
      willChange()
      try use(try loaded.result.get().content)
      current.editor.commit()
      current.watch.add([path])
    }
  }

  func show(_ project: Project) {
    wanted = project.source
    guard project !== current else { return }
    willChange()
    setAside = projects.filter { $0 !== project && !$0.unsavedVersions.isEmpty }
    notices.standing = nil
    if case .builtIn = project.source {} else { own = project }
    didShow(project, exchange(&current, with: project))
  }

  /// Throws only if there is nothing else to show.
  /// - Returns: Whether anything has arrived.
  func update(at now: Double) throws(ReliefError) -> Bool {
    if now >= nextFileCheck, let current, !loader.isBusy {
      nextFileCheck = now + 0.1
      if current.watch.hasChanged { reload(current) }
    }
    drafts.update(at: now, projects: projects, notices: notices)
    let arrivals = loader.takeResults()
    for loaded in arrivals {
      do {
        try receivers.removeFirst()(loaded)
        loaded.warnings.forEach(notices.warn)
      } catch {
        guard current != nil else { throw error }
        notices.warn(error)
      }
    }
    return !arrivals.isEmpty
  }

  private func load(
    _ source: SceneSource, files: [String] = [], then receive: @escaping (Loaded) throws(ReliefError) -> Void
  ) {
    let options = source == firstOptions.source ? firstOptions.options : options
    let read = { @Sendable [background] in Loaded(source, options: options, background: background, files: files) }
    // A built-in scene is in memory, and the very next key may be a screenshot of it.
    if case .builtIn = source, current != nil, (try? receive(read())) != nil { return }
    receivers.append(receive)
    loader.start(read)
  }

  private func reload(_ project: Project) {
    load(project.source, files: project.watch.paths) { [unowned self, source = project.source] loaded in
      guard project.source == source else { return }
      project.watch = loaded.watch
      do throws(ReliefError) {
        let document = try loaded.result.get()
        willChange()
        project.editor.openedArtwork = loaded.openedArtwork
        notices.standing = nil
        if project.reload(document) { notices.tell("Reloaded \(project.name). Undo brings your changes back.") }
      } catch {
        if project === current { notices.standing = error }
      }
    }
  }
}
