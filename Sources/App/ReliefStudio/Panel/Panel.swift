import ReliefGraphics
import ReliefInput
import ReliefMotion
import ReliefScene
import ReliefSystem
import ReliefUI
import ReliefWindow

/// The side panel and the dialogs: what they remember, and their layout, which is kept until something changes.
final class Panel {
  enum Tab {
    case file, layer, look, canvas, export
  }

  let workspace: Workspace
  let motion: MotionManager
  let controls: Controls
  let exporter: Exporter = Exporter()
  let thumbnails: Thumbnails = Thumbnails()
  let fonts: FontList = FontList()
  let layers: LayerList = LayerList()
  /// What its buttons share with the keys.
  var perform: (Command) -> Void = { _ in }
  var answer: (QuitQuestion.Answer) -> Void = { _ in }

  var tab: Tab = .look {
    didSet { if tab != oldValue { startAfresh() } }
  }
  var choices: ExportChoices = ExportChoices()
  var backdrop: Artboard.Backdrop = .grid
  var chooser: FileChooser? {
    didSet { controls.finishEditing() }
  }
  var isAskingToQuit: Bool = false {
    didSet { invalidate() }
  }
  var offersDrafts: Bool = true
  var exportFolder: OutputFolder
  /// What each file of the last export came to.
  var exportReport: [String] = []

  /// Points of the window to each of the panel's own, which is less than 1 in a small window.
  private(set) var zoom: Double = 1
  private var wantsOpen: Bool = false
  private var window: (pixels: PixelSize, scale: Double)?
  private var laidOut: (items: [DisplayList.Item], conditions: Conditions)?
  private let isTracing: Bool = environment("RELIEF_TRACE") == "controls"

  /// What the layout shows that can change with no input.
  private struct Conditions: Equatable {
    let revision: Int
    let pose: Pose?
    let isLocked: Bool
    let showsStraight: Bool
    let helped: String?
    let percentDone: String?
  }

  init(workspace: Workspace, motion: MotionManager) {
    self.workspace = workspace
    self.motion = motion
    exportFolder = workspace.folder
    let blank = Editor(SceneDocument(content: SceneNode(.spacer)), fitting: .exact)
    controls = Controls(editor: blank, notices: workspace.notices)
  }

  var editor: Editor { controls.editor }

  var isOpen: Bool {
    get { wantsOpen && workspace.current != nil }
    set {
      controls.finishEditing()
      wantsOpen = newValue
      controls.focus = nil
      invalidate()
    }
  }

  var showsLayers: Bool { isOpen && tab != .file && tab != .export }
  var offeredDraft: Drafts.Draft? { offersDrafts ? workspace.drafts.orphans.first : nil }
  var needsLayout: Bool { laidOut?.conditions != conditions }
  var isWorking: Bool { exporter.worker.isBusy || thumbnails.isBusy || chooser?.isInWindow == false }
  var pixelsPerPoint: Double { (window?.scale ?? 1) * zoom }

  /// The part of the window that the panel leaves.
  func workspace(in window: Size) -> Rect {
    let width = isOpen ? Theme.panelWidth * Self.zoom(in: window) : 0
    return Rect(size: Size(width: max(window.width - width, 1), height: window.height))
  }

  func show(_ project: Project, after previous: Project?) {
    controls.editor = project.editor
    controls.focus = nil
    choices.size = .canvas
    choices.name = ""
    exportReport = []
    startAfresh()
    // A pose from the command line wins over that of the file.
    if previous == nil && motion.isLocked { project.poseToShow = nil }
    project.poseToShow = project.poseToShow ?? (previous == nil ? nil : project.pose)
    if case .builtIn(let scene) = project.source {
      if previous == nil && scene == .showcase { tab = .file }
    } else {
      if project.source.isArtwork || project.saving != .copies { wantsOpen = true }
      if tab == .file { tab = .look }
    }
  }

  func invalidate() {
    laidOut = nil
  }

  /// Takes in whatever has ended in the background.
  func update() {
    if thumbnails.update(isPaused: controls.isEditing) { invalidate() }
    if let pose = workspace.current?.poseToShow.take() { motion.lock(at: pose) }
    workspace.current?.pose = motion.isLocked ? motion.pose : nil
    pollChooser()
    reportExports()
  }

  func items(pixels: PixelSize, scale: Double) throws(ReliefError) -> [DisplayList.Item] {
    if window?.pixels != pixels || window?.scale != scale { invalidate() }
    window = (pixels, scale)
    return try layOut()
  }

  /// The next frame reports any failure.
  func layOutIfNeeded() {
    _ = try? layOut()
  }

  private var conditions: Conditions {
    Conditions(
      revision: editor.revision, pose: isOpen && (tab == .canvas || motion.isLocked) ? motion.pose : nil,
      isLocked: motion.isLocked, showsStraight: showsStraight,
      helped: controls.helped?.hotspot.id, percentDone: exporter.progress.map { (100 * $0).fixed(0) })
  }

  private func layOut() throws(ReliefError) -> [DisplayList.Item] {
    guard let (pixels, scale) = window else { return [] }
    if let laidOut, !needsLayout { return laidOut.items }
    zoom = Self.zoom(in: Size(pixels.diagonal / scale))
    let page = Page { [self] in StudioView(panel: self, size: Size(pixels.diagonal / pixelsPerPoint)) }
    var composition = try page.compose(pose: .rest, pixels: pixels, scale: pixelsPerPoint)
    if controls.didLayOut(composition.regions) {
      composition = try page.compose(pose: .rest, pixels: pixels, scale: pixelsPerPoint)
      _ = controls.didLayOut(composition.regions)
    }
    laidOut = (composition.list.items, conditions)
    if isTracing { trace() }
    return composition.list.items
  }

  private func startAfresh() {
    controls.expanded = nil
    controls.scroll(by: -.infinity)
    choices.previewStart = nil
    invalidate()
  }

  private static func zoom(in window: Size) -> Double {
    min(window.width / 860, window.height / 600).clamped(to: 0.72...1)
  }

  /// Says where each control that can be clicked is, in pixels, for those who drive the window from a script.
  private func trace() {
    let places = controls.placed.filter { controls.target(at: $0.frame.center)?.hotspot == $0.hotspot }.map {
      "\($0.hotspot.id)=\(($0.frame.center.x * pixelsPerPoint).fixed(0)),\(($0.frame.center.y * pixelsPerPoint).fixed(0))"
    }
    Console.report("controls " + places.joined(separator: ";"))
  }
}
