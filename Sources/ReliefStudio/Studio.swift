import ReliefGraphics
import ReliefMotion
import ReliefScene
import ReliefSystem
import ReliefUI
import ReliefWindow

extension App {
  /// Shows a scene or artwork, with the built-in scenes and the inspector.
  package func run(_ source: SceneSource, artworkOptions: ArtworkOptions, background: SceneColor?) throws(ReliefError) {
    let studio = try Studio(source, artworkOptions: artworkOptions, background: background, app: self)
    try run(studio, points: Size(width: 1200, height: 860))
  }
}

/// What the `relief` program shows: it opens scenes and artwork, keeps up with their files, and lets them be tuned.
final class Studio: Stage {
  enum Quitting {
    case afterExport, asking, now
  }

  var quitting: Quitting?
  let notices: Notices
  let exporter: Exporter
  let inspector: Inspector
  private(set) var current: Project?
  /// The last thing shown that is not built in.
  private(set) var own: SceneSource?
  /// Projects that were left with unsaved tuning. Opening one again picks it up.
  private var setAside: [Project] = []

  private let artworkOptions: ArtworkOptions
  private let background: SceneColor?
  private let loader: Worker<Loaded> = Worker()
  /// What was last asked for. A slow file that arrives after something else was chosen is dropped.
  private var wanted: SceneSource
  private var isInspecting: Bool = false
  private var nextFileCheck: Double = 0
  private(set) var regions: [(id: AnyHashable, frame: Rect)] = []

  /// Throws if the source is bad, unless it is so slow to load that the window should not wait for it.
  init(_ source: SceneSource, artworkOptions: ArtworkOptions, background: SceneColor?, app: App) throws(ReliefError) {
    self.artworkOptions = artworkOptions
    self.background = background
    wanted = source
    exporter = Exporter(folder: OutputFolder(app.screenshots))
    notices = app.notices
    let blank = Editor(SceneDocument(content: SceneNode(.spacer)), isArtwork: false)
    inspector = Inspector(editor: blank, motion: .shared, notices: notices, exporter: exporter)

    open(source)
    let deadline = Time.now + 2
    while current == nil && Time.now < deadline && Interruption.signal == nil {
      Time.sleep(until: Time.now + 0.002)
      for loaded in loader.takeResults() { try receive(loaded) }
    }
  }

  var page: Page {
    current?.page ?? Page { [name] in Text("Opening \(name)…").foregroundStyle(Theme.quietText) }
  }
  var name: String { current?.name ?? wanted.title }
  var title: String { "Relief - \(name)" }
  var openInspector: Inspector? { isInspecting && current != nil ? inspector : nil }
  var projects: [Project] { setAside + [current].compactMap { $0 } }

  var status: StageStatus {
    var status = StageStatus()
    status.hints = openInspector == nil ? ["1–9 scenes", "Tab inspector"] : []
    status.shortcuts = [
      ("Built-in scenes", "1 to 9", "Shoulders"), ("Open artwork", "Drop a file", ""), ("Your own again", "0", ""),
      ("Inspector", "Tab", ""), ("Tune by keyboard", "Arrows, Enter", ""), ("Undo, redo", "Ctrl+Z, Ctrl+Y", ""),
      ("Export PNG, scene", "Ctrl+E, Ctrl+S", ""),
    ]
    status.takesText = openInspector?.isTyping == true
    status.isWorking = loader.isBusy || exporter.worker.isBusy
    status.isFinished = quitting == .now
    status.survivesErrors = true
    return status
  }

  func pageArea(in window: Size) -> Rect {
    Rect(size: Size(width: max(window.width - (openInspector == nil ? 0 : Inspector.width), 1), height: window.height))
  }

  func controls(pixels: PixelSize, scale: Double) throws(ReliefError) -> [DisplayList.Item] {
    let view = Color.clear.overlay(alignment: .topTrailing) { if let openInspector { openInspector.view } }
      .overlay { if quitting == .asking { QuitQuestion() } }
    let controls = try Page { view }.compose(pose: .rest, pixels: pixels, scale: scale)
    regions = controls.regions
    return inspector.didLayOut(regions) ? try self.controls(pixels: pixels, scale: scale) : controls.list.items
  }

  func toggleInspector() {
    inspector.finishEditing()
    isInspecting.toggle()
  }

  func builtInScene(after step: Int) -> BuiltInScene {
    let scenes = BuiltInScene.allCases
    let index = scenes.firstIndex { .builtIn($0) == wanted } ?? (step > 0 ? -1 : 0)
    return scenes[(index + step + scenes.count) % scenes.count]
  }

  func open(_ source: SceneSource) {
    wanted = source
    if let project = projects.first(where: { $0.source == source }) {
      return show(project)
    }
    // A built-in scene is in memory, and the very next key may be a screenshot of it.
    if case .builtIn = source, current != nil {
      try? receive(Loaded(source, artworkOptions: artworkOptions, background: background))
      return
    }
    if current != nil { notices.tell("Opening \(source.title)…") }
    load(source)
  }

  func update(at now: Double) throws(ReliefError) -> Bool {
    if now >= nextFileCheck, let current, !loader.isBusy {
      nextFileCheck = now + 0.1
      if current.watch.hasChanged { load(current.source, files: current.watch.paths) }
    }
    let arrivals = loader.takeResults()
    for loaded in arrivals { try receive(loaded) }
    let isExporting = exporter.worker.isBusy
    reportExports()
    inspector.name = name
    if quitting == .afterExport && !exporter.worker.isBusy { quit() }
    return isExporting || !arrivals.isEmpty
  }

  private func load(_ source: SceneSource, files: [String] = []) {
    loader.start { [artworkOptions, background] in
      Loaded(source, artworkOptions: artworkOptions, background: background, files: files)
    }
  }

  /// Throws only if there is nothing else to show.
  private func receive(_ loaded: Loaded) throws(ReliefError) {
    if let current, current.source == loaded.source { return reload(current, from: loaded) }
    guard loaded.source == wanted else { return }
    do {
      show(Project(loaded, document: try loaded.result.get()))
      if loaded.source.file != nil { notices.tell("Opened \(name)") }
    } catch {
      guard let current else { throw error }
      wanted = current.source
      notices.warn(error)
    }
  }

  private func reload(_ project: Project, from loaded: Loaded) {
    project.watch = loaded.watch
    do {
      let document = try loaded.result.get()
      inspector.finishEditing()
      project.shelf = loaded.shelf
      notices.standing = nil
      guard !project.source.isArtwork else { return project.editor.reframe(like: document) }
      if project.editor.reload(document) {
        notices.tell("Reloaded \(name). Undo in the inspector brings your tuning back.")
      }
    } catch {
      notices.standing = error
    }
  }

  private func show(_ project: Project) {
    guard project !== current else { return }
    inspector.finishEditing()
    setAside = projects.filter { $0 !== project && $0.editor.hasUnsavedTuning }
    current = project
    inspector.editor = project.editor
    inspector.name = project.name
    notices.standing = nil
    if project.source.isArtwork || project.source.file != nil { own = project.source }
    if project.source.isArtwork { isInspecting = true }
  }
}
