import ReliefExport
import ReliefGraphics
import ReliefInput
import ReliefMotion
import ReliefScene
import ReliefSystem
import ReliefUI
import ReliefWindow

/// The stage of the `relief` program. It turns what happens into actions, and shows the state that they leave.
final class Studio: Stage {
  let services: Services
  private(set) var state: StudioState
  var artboard: Artboard = Artboard()
  private var panel: PanelLayout = PanelLayout()
  /// Counts the actions, so that the panel can be kept until the next.
  private var revision: Int = 0
  /// Counts the edits that need baking.
  private var edition: Int = 0
  private var shown: (editor: Editor, page: Page)?
  private var nextFileCheck: Double = 0

  /// Throws if the source is bad, unless it is so slow to load that the window should not wait for it.
  init(_ start: StudioStart, app: App, motion: MotionManager = .shared) throws(ReliefError) {
    services = Services(start, app: app, motion: motion)
    state = StudioState(services, pose: app.pose)
    send(.open(start.source))
    let deadline = Time.now + 2
    while state.current.isWaiting && Time.now < deadline && Interruption.signal == nil {
      Time.sleep(until: Time.now + 0.002)
      _ = try update(at: Time.now)
    }
  }

  /// Points of the window to each of the panel's own.
  var zoom: Double { panel.zoom }

  func send(_ action: Action) {
    let before = state.editor.document.content
    state.send(action, with: services)
    revision += 1
    let content = state.editor.document.content
    guard state.isPanelOpen || state.controls.state.takesText, content != before else { return }
    if content.firstPath(where: { $0.object != nil || $0.depth != nil || $0.look != nil }) != nil { edition += 1 }
  }

  /// Gives the controls some input, and sends what they ask for.
  func drive<Outcome>(_ input: (inout Controls) -> Outcome) -> Outcome {
    // Several events may come between two frames, and each must find the controls as the last one left them.
    if state.controls.drag == nil { _ = try? layOut() }
    let outcome = input(&state.controls)
    exchange(&state.controls.actions, with: []).forEach(send)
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
    status.isAnimating = state.showsLoop
    status.edition = edition
    status.isOpening = state.opening != nil
    status.isWorking = services.isBusy
    status.isFinished = state.quitting == .now
    status.survivesErrors = true
    return status
  }

  func layout(in window: Size) -> StageLayout {
    let room = PanelLayout.workspace(in: window, showing: state)
    return (room, state.isPanelOpen ? state.viewport.place(of: state.editor.document.size, in: room) : room)
  }

  func addControls(to frame: inout DisplayList, page: Composition, in area: Rect, scale: Double) throws(ReliefError) {
    artboard.record(page, in: area, scale: scale)
    if state.isPanelOpen { try artboard.surround(page, on: &frame, showing: state) }
    panel.window = (frame.size, scale)
    frame.items += try layOut()
  }

  func update(at now: Double) throws(ReliefError) -> Bool {
    let before = revision
    if now >= nextFileCheck && !services.loader.isBusy {
      nextFileCheck = now + 0.1
      if state.current.watch.hasChanged { send(.filesChanged) }
    }
    for action in services.takeActions() {
      // With nothing else to show, a failure ends the program.
      if state.current.isWaiting, case .loaded(let loaded) = action { _ = try loaded.result.get() }
      send(action)
    }
    state.controls.update(at: now)
    services.recovery.update(at: now, unsaved: state.unsaved, notices: services.notices)
    if state.controls.drag == nil { services.thumbnails.update(tilting: state.tiltedThumbnail) }
    if state.showsPrint { services.printChecker.update(for: state.editor.document) }
    if state.controls.drag == nil, let artwork = state.partedArtwork { services.partFinder.update(for: artwork) }
    return revision != before || !panel.isCurrent(for: conditions)
  }

  func close() {
    send(.chooser(.cancel))
    services.exporter.worker.waitUntilDone()
    for case .failure(let error) in services.exporter.worker.takeResults() where error != .cancelled {
      Console.report(error)
    }
    state.rescue(with: services)
  }

  private var conditions: PanelLayout.Conditions {
    PanelLayout.Conditions(
      revision: revision, controls: state.controls.state,
      pose: state.isPanelOpen && state.tab == .canvas ? services.motion.pose : .rest,
      percentDone: services.exporter.progress.map { Int(100 * $0) },
      showsSelection: artboard.showsSelection(in: state))
  }

  private func layOut() throws(ReliefError) -> [DisplayList.Item] {
    // The first layout may scroll a list or move the focus.
    for _ in 0..<2 where !panel.isCurrent(for: conditions) {
      state.controls.didLayOut(try panel.layOut(state, under: conditions, folder: services.folder))
      services.thumbnails.want(state.shownThumbnails, of: state.editor.sample, scale: panel.pixelsPerPoint)
      panel.trace(state.controls)
    }
    return panel.items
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
