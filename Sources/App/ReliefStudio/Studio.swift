import ReliefExport
import ReliefGraphics
import ReliefInput
import ReliefMotion
import ReliefRaster
import ReliefScene
import ReliefSystem
import ReliefUI
import ReliefWindow

/// The stage of the `relief` program. It turns what happens into actions, and shows the state that they leave.
final class Studio: Stage {
  let services: Services
  let store: Store
  var artboard: Artboard = Artboard()
  /// What the last frame was made from.
  private var drawn: (revision: Int, showsSelection: Bool) = (0, false)
  private var shown: (editor: Editor, page: Page)?
  private var nextFileCheck: Double = 0

  /// Throws if the source is bad, unless it is so slow to load that the window should not wait for it.
  init(_ start: StudioStart, app: App, motion: MotionManager = .shared) throws(ReliefError) {
    services = Services(start, app: app, motion: motion)
    store = Store(StudioState(services, pose: app.pose), services: services)
    send(.open(start.source))
    let deadline = Time.now + 2
    while state.current.isWaiting && Time.now < deadline && Interruption.signal == nil {
      Time.sleep(until: Time.now + 0.002)
      _ = try update(at: Time.now)
    }
  }

  var state: StudioState { store.state }
  /// Points of the window to each of the panel's own.
  var zoom: Double { store.panel.zoom }

  func send(_ actions: Action...) {
    send(actions)
  }

  private func send(_ actions: [Action]) {
    // Only the window's thread may use the clipboard.
    for case .copy(let text) in actions { services.copy(text) }
    store.send(actions)
  }

  /// Gives the controls some input, and sends what they ask for.
  func drive<Outcome>(_ input: (inout Controls) -> Outcome) -> Outcome {
    // Several events may come between two frames, and each must find the controls as the last one left them.
    store.finish()
    if state.controls.drag == nil { try? layOut() }
    let outcome = input(&store.state.controls)
    send(exchange(&store.state.controls.actions, with: []))
    return outcome
  }

  /// With a region around the selection.
  var page: Page {
    let editor = state.editor
    if state.showsLoop && orbit.motion != .sway {
      var page = orbit.page(of: editor.document.withPlaceholders(for: editor.missingFiles), at: phase)
      page.openedArtwork = editor.artwork
      return page
    }
    if let shown, shown.editor == editor { return shown.page }
    let page = editor.page { $0.id == editor.selection }
    shown = (editor, page)
    return page
  }

  var name: String { state.current.name }
  var title: String { "Relief - \(name)" + (state.current.isUnsaved ? " (unsaved)" : "") }

  var status: StageStatus {
    var status = StageStatus()
    status.hints = state.showsDialog ? nil : hints
    status.shortcuts = Self.shortcuts
    status.takesText = state.controls.state.takesText
    status.textField = state.controls[state.controls.state.focus]?.frame.scaled(by: Point(repeating: zoom))
    status.pose = state.showsLoop ? orbit.pose(at: phase) : state.thinPlaces == nil ? nil : .rest
    status.hasPointer = state.isPanelOpen && state.controls.hasPointer
    status.isAnimating = state.showsLoop
    status.edition = store.edition
    status.isBusy = store.isBusy
    status.isOpening = state.opening != nil
    status.isWorking = store.isBusy || services.isBusy
    if store.isBusy { status.nextUpdate = Time.now + store.patience }
    status.isFinished = state.quitting == .now
    status.survivesErrors = true
    return status
  }

  func layout(in window: Size) -> StageLayout {
    let room = PanelLayout.workspace(in: window, showing: state)
    return (room, state.isPanelOpen ? state.viewport.place(of: state.editor.document.size, in: room) : room)
  }

  func addControls(to frame: inout DisplayList, page: Composition, in area: Rect, scale: Double) throws(ReliefError)
    -> Baker.Batch?
  {
    artboard.record(page, in: area, scale: scale)
    if state.isPanelOpen { try artboard.surround(page, on: &frame, showing: state) }
    store.panel.window = (frame.size, scale)
    if !store.isBusy { try layOut() }
    frame.items += store.panel.items
    return store.masks.take()
  }

  func update(at now: Double) throws(ReliefError) -> Bool {
    store.advance()
    if !store.isBusy { try collectActions(at: now) }
    guard !store.isBusy else { return false }
    store.state.controls.update(at: now)
    services.recovery.update(at: now, unsaved: state.unsaved, notices: services.notices)
    if state.controls.drag == nil { services.thumbnails.update(tilting: state.tiltedThumbnail) }
    if state.showsPrint { services.printChecker.update(for: state.editor.document) }
    if state.showsIcons { services.iconSampler.update(for: state.exportedScene) }
    if state.controls.drag == nil, let artwork = state.partedArtwork { services.partFinder.update(for: artwork) }
    let before = exchange(&drawn, with: (store.panel.revision, artboard.showsSelection(in: state)))
    return before != drawn || !store.panel.isCurrent(for: state, with: services)
  }

  func close() {
    send(.chooser(.cancel))
    store.finish()
    services.exporter.worker.waitUntilDone()
    for case .failure(let error) in services.exporter.worker.takeResults() where error != .cancelled {
      Console.report(error)
    }
    state.rescue(with: services)
  }

  /// Sends what has happened in the background.
  private func collectActions(at now: Double) throws(ReliefError) {
    let isLoaderIdle = !services.loader.isBusy
    var actions = services.takeActions()
    // With nothing else to show, a failure ends the program.
    for case .loaded(let loaded) in actions where state.current.isWaiting { _ = try loaded.result.get() }
    if now >= nextFileCheck && isLoaderIdle {
      nextFileCheck = now + 0.1
      if state.current.watch.hasChanged { actions.insert(.filesChanged, at: 0) }
    }
    send(actions)
  }

  private func layOut() throws(ReliefError) {
    try store.panel.update(&store.state, with: services)
  }

  private var orbit: Export.Orbit { Export.Orbit(of: state.exportedScene) }
  /// How far the loop's preview has come.
  private var phase: Double { (Time.now / orbit.seconds).truncatingRemainder(dividingBy: 1) }

  private var hints: [Hint] {
    if state.isPanelOpen {
      let parts = state.editor.hasParts ? [Hint("Click a part to change it")] : []
      return parts + [
        Hint("Go to a control", key: "↑↓"), Hint("Close the studio", key: "Tab", .toggleStudio),
      ]
    }
    let start = state.showsStart ? [Hint("Click a look to try it")] : [Hint("Type a word", key: "Ctrl+N", .newDocument)]
    return [Hint("Examples", key: "1–9", .nextScene)] + start + [Hint("Studio", key: "Tab", .toggleStudio)]
  }

  private static let shortcuts: [Shortcut] = [
    ("Examples", "1 to 9", "Shoulders"), ("Back to your work", "0", ""), ("Type a word", "Ctrl+N", ""),
    ("Open a file", "Ctrl+O, or drop it", ""), ("Studio", "Tab", ""), ("Tune by keyboard", "Arrows, Enter", ""),
    ("Add a text", "Ctrl+T", ""), ("Undo, redo", "Ctrl+Z, Ctrl+Y", ""), ("Save, save as", "Ctrl+S, with Shift", ""),
    ("Export a PNG, again", "Ctrl+E, with Shift", ""), ("Zoom, pan", "+ and −, Ctrl+arrows", ""),
  ]
}
