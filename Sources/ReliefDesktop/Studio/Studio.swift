import ReliefInspector
import ReliefMotion
import ReliefScene
import ReliefSystem
import ReliefUI

/// What the `relief` program shows: it opens scenes and artwork, keeps up with their files, and lets them be tuned.
final class Studio: Stage {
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
  private var nextLook: Double = 0

  /// Throws if the source is bad, unless it is so slow to load that the window should not wait for it.
  init(_ source: SceneSource, artworkOptions: ArtworkOptions, background: SceneColor?, folder: OutputFolder)
    throws(ReliefError)
  {
    self.artworkOptions = artworkOptions
    self.background = background
    wanted = source
    exporter = Exporter(folder: folder)
    let blank = Editor(SceneDocument(content: SceneNode(.spacer)), isArtwork: false)
    inspector = Inspector(editor: blank, motion: .shared)

    var notices = Notices()
    open(source, notices: &notices)
    let deadline = Time.now + 2
    while current == nil && Time.now < deadline && Interruption.signal == nil {
      Time.sleep(until: Time.now + 0.002)
      for loaded in loader.takeResults() { try receive(loaded, notices: &notices) }
    }
  }

  var page: Page {
    current?.page ?? Page { [name] in Text("Opening \(name)…").foregroundStyle(Theme.quietText) }
  }
  var name: String { current?.name ?? wanted.title }
  var title: String { "Relief - \(name)" }
  var openInspector: Inspector? { isInspecting && current != nil ? inspector : nil }
  var projects: [Project] { setAside + [current].compactMap { $0 } }
  var isWorking: Bool { loader.isBusy || exporter.worker.isBusy }

  func toggleInspector() {
    inspector.finishEditing()
    isInspecting.toggle()
  }

  func builtInScene(after step: Int) -> BuiltInScene {
    let scenes = BuiltInScene.allCases
    let index = scenes.firstIndex { .builtIn($0) == wanted } ?? (step > 0 ? -1 : 0)
    return scenes[(index + step + scenes.count) % scenes.count]
  }

  func open(_ source: SceneSource, notices: inout Notices) {
    wanted = source
    if let project = projects.first(where: { $0.source == source }) {
      return show(project, notices: &notices)
    }
    // A built-in scene is in memory, and the very next key may be a screenshot of it.
    if case .builtIn = source, current != nil {
      try? receive(Loaded(source, artworkOptions: artworkOptions, background: background), notices: &notices)
      return
    }
    if current != nil { notices.tell("Opening \(source.title)…") }
    load(source)
  }

  /// - Returns: Whether anything on show has changed.
  func update(at now: Double, notices: inout Notices) throws(ReliefError) -> Bool {
    if now >= nextLook, let current, !loader.isBusy {
      nextLook = now + 0.1
      if current.watch.hasChanged { load(current.source, files: current.watch.paths) }
    }
    let arrivals = loader.takeResults()
    for loaded in arrivals { try receive(loaded, notices: &notices) }
    return updateExports(notices: &notices) || !arrivals.isEmpty
  }

  private func load(_ source: SceneSource, files: [String] = []) {
    loader.start { [artworkOptions, background] in
      Loaded(source, artworkOptions: artworkOptions, background: background, files: files)
    }
  }

  /// Throws only if there is nothing else to show.
  private func receive(_ loaded: Loaded, notices: inout Notices) throws(ReliefError) {
    if let current, current.source == loaded.source { return reload(current, from: loaded, notices: &notices) }
    guard loaded.source == wanted else { return }
    do {
      show(Project(loaded, document: try loaded.result.get()), notices: &notices)
      if loaded.source.file != nil { notices.tell("Opened \(name)") }
    } catch {
      guard let current else { throw error }
      wanted = current.source
      notices.warn(error)
    }
  }

  private func reload(_ project: Project, from loaded: Loaded, notices: inout Notices) {
    project.watch = loaded.watch
    do {
      let document = try loaded.result.get()
      inspector.finishEditing()
      (project.shelf, notices.standing) = (loaded.shelf, nil)
      guard !project.source.isArtwork else { return project.editor.reframe(like: document) }
      if project.editor.reload(document) {
        notices.tell("Reloaded \(name). Undo in the inspector brings your tuning back.")
      }
    } catch {
      notices.standing = error
    }
  }

  private func show(_ project: Project, notices: inout Notices) {
    guard project !== current else { return }
    inspector.finishEditing()
    setAside = projects.filter { $0 !== project && $0.editor.hasUnsavedTuning }
    (current, inspector.editor, notices.standing) = (project, project.editor, nil)
    if project.source.isArtwork || project.source.file != nil { own = project.source }
    if project.source.isArtwork { isInspecting = true }
  }
}
