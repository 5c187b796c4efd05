import ReliefGraphics
import ReliefInput
import ReliefMotion
import ReliefScene
import ReliefSystem
import ReliefUI
import ReliefWindow

/// The stage of the `relief` program: a scene by itself, or on its artboard beside the panel.
final class Studio: Stage {
  enum Quitting {
    case afterExport, asking, now
  }

  let workspace: Workspace
  let panel: Panel
  let artboard: Artboard
  var quitting: Quitting? {
    didSet { panel.isAskingToQuit = quitting == .asking }
  }

  /// Throws if the source is bad, unless it is so slow to load that the window should not wait for it.
  init(_ start: StudioStart, app: App, motion: MotionManager = .shared) throws(ReliefError) {
    workspace = Workspace(start, app: app)
    panel = Panel(workspace: workspace, motion: motion)
    artboard = Artboard(panel: panel)
    panel.perform = { [unowned self] in _ = perform($0) }
    panel.answer = { [unowned self] in answer($0) }
    workspace.willChange = { [unowned panel] in panel.controls.finishEditing() }
    workspace.didShow = { [unowned panel] in panel.show($0, after: $1) }

    workspace.open(start.source)
    let deadline = Time.now + 2
    while workspace.current == nil && Time.now < deadline && Interruption.signal == nil {
      Time.sleep(until: Time.now + 0.002)
      _ = try workspace.update(at: Time.now)
    }
  }

  var page: Page {
    workspace.current?.page ?? Page { [name] in Text("Opening \(name)…").foregroundStyle(Theme.quietText) }
  }
  var name: String { workspace.current?.name ?? workspace.wanted.title }
  var title: String { "Relief - \(name)" + (workspace.current?.isEdited == true ? " (unsaved)" : "") }

  var status: StageStatus {
    var status = StageStatus()
    status.hints =
      panel.isOpen
      ? [Hint("Drag a layer to move it"), Hint("Close the studio", key: "Tab", .toggleStudio)] : hints
    status.shortcuts = Self.shortcuts
    status.takesText = panel.controls.takesText
    status.textField = panel.controls[panel.controls.focus]?.frame.scaled(by: Point(repeating: panel.zoom))
    status.pose = panel.previewedPose
    status.isAnimating = panel.isOpen && panel.choices.previewStart != nil
    status.isOpening = workspace.isOpening
    status.isWorking = workspace.isLoading || panel.isWorking
    status.isFinished = quitting == .now
    status.survivesErrors = true
    return status
  }

  func layout(in window: Size) -> StageLayout {
    let room = panel.workspace(in: window)
    return (room, panel.isOpen ? artboard.pageArea(in: room) : room)
  }

  func addControls(to frame: inout DisplayList, page: Composition, scale: Double) throws(ReliefError) {
    artboard.record(page, in: layout(in: Size(frame.size.diagonal / scale)).page, scale: scale)
    if panel.isOpen { try artboard.surround(page, on: &frame) }
    frame.items += try panel.items(pixels: frame.size, scale: scale)
  }

  func update(at now: Double) throws(ReliefError) -> Bool {
    if try workspace.update(at: now) { panel.invalidate() }
    panel.update()
    if quitting == .afterExport && !panel.exporter.worker.isBusy { quit() }
    return panel.needsLayout
  }

  func close() {
    panel.close()
    workspace.close()
  }

  private var hints: [Hint] {
    let samples = workspace.current?.source == .builtIn(.showcase) ? [Hint("Click a look to try it")] : []
    let last = workspace.lastScene.map {
      Hint("Reopen " + Files.stem(of: $0).abridged(to: 24), key: "0", .scene(0), isProminent: true)
    }
    return [Hint("Scenes", key: "1–9", .nextScene)] + (last.map { [$0] } ?? samples) + [
      Hint("Open your logo", key: "Ctrl+O", .open, isProminent: true),
      Hint("Type a word", key: "Ctrl+N", .newDocument, isProminent: true), Hint("Studio", key: "Tab", .toggleStudio),
    ]
  }

  private static let shortcuts: [Shortcut] = [
    ("Built-in scenes", "1 to 9", "Shoulders"), ("Your own again", "0", ""), ("Type a word", "Ctrl+N", ""),
    ("Open a file", "Ctrl+O, or drop it", ""), ("Studio", "Tab", ""), ("Tune by keyboard", "Arrows, Enter", ""),
    ("Add a text", "Ctrl+T", ""), ("Undo, redo", "Ctrl+Z, Ctrl+Y", ""), ("Save, save as", "Ctrl+S, with Shift", ""),
    ("Export a PNG", "Ctrl+E", ""),
  ]
}
