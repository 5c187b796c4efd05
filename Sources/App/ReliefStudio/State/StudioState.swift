import ReliefMotion
import ReliefScene
import ReliefSystem
import ReliefUI
import ReliefWindow

/// All that the studio knows. Actions change it, and the panel, the title and the recovery copies follow from it.
struct StudioState {
  enum Tab {
    case file, layer, look, canvas, export
  }

  enum Quitting {
    case afterExport, asking, now
  }

  var current: OpenDocument
  /// Documents that were left with work in them, and the last that is not built in. The latest comes last.
  var others: [OpenDocument] = []
  /// What is being opened. A slow file that arrives after something else was chosen is dropped.
  var opening: SceneSource?
  /// The last file that was dropped, until it is loaded, and then if it is a photograph.
  var dropped: String?
  var offeredPhoto: String?
  var recentFiles: [RecentFile]
  var recoveryCopies: [RecoveryCopy]
  var offersRecovery: Bool = true
  /// A lock that is no part of the document: the command line's, or one on a built-in scene that is only being viewed.
  var heldPose: Pose?

  var isPanelOpen: Bool = false
  var tab: Tab = .look
  var viewport: Viewport = Viewport()
  var pickedPart: PickedPart?
  @Boxed var foundParts: PartFinder.Finding? = nil
  var controls: Controls = Controls()
  var fonts: FontList = FontList()
  var thumbnails: [Thumbnail: Image] = [:]
  var chooser: FileChooser?
  /// Where a file was last chosen to be read.
  var lastFolder: String?
  /// False once the window's own chooser has been asked for in place of the desktop's.
  var usesPortal: Bool
  var quitting: Quitting?

  var isPlayingLoop: Bool = false
  @Boxed var printFinding: PrintChecker.Finding? = nil
  @Boxed var iconFinding: IconSampler.Finding? = nil
  var exportFolder: OutputFolder
  /// The files of the last export, until anything else is done.
  var written: [Exporter.Written] = []

  init(_ services: Services, pose: Pose?) {
    current = OpenDocument(waitingFor: services.start.source)
    recentFiles = services.recents.read()
    recoveryCopies = services.recovery.copies()
    exportFolder = services.folder
    usesPortal = services.start.usesPortal
    heldPose = pose
  }

  var editor: Editor { current.history.present }
  var lockedPose: Pose? { heldPose ?? editor.document.pose }
  var showsStart: Bool { !isPanelOpen && current.source == .builtIn(.showcase) }
  var showsDialog: Bool { quitting == .asking || chooser?.place == .window }
  var showsLayers: Bool { isPanelOpen && tab != .file && tab != .export }

  /// Tells the user of any failure.
  mutating func send(_ action: Action, with services: Services) {
    if action.endsEditing { controls.finishEditing() }
    for pending in exchange(&controls.actions, with: []) { send(pending, with: services) }
    do { try perform(action, with: services) } catch { services.notices.warn(error) }
    if chooser?.place != .desktop { services.portal = nil }
    if let lockedPose {
      services.motion.lock(at: lockedPose)
    } else if services.motion.isLocked {
      services.motion.unlock()
    }
  }

  private mutating func perform(_ action: Action, with services: Services) throws(ReliefError) {
    switch action {
    case .edit(let edit): try make(edit)
    case .preview(.edit(let edit)):
      if case .pose = edit { heldPose = nil }
      written = []
      try current.history.preview { editor throws(ReliefError) in try editor.apply(edit) }
    case .preview(let other): try perform(other, with: services)
    case .commit:
      current.history.commit()
      if let missing = editor.missingCharacter { services.notices.warn(missing) }
    case .revert: current.history.revert()
    case .undo: current.history.undo()
    case .redo: current.history.redo()
    case .select(let id):
      try current.history.perform { $0.selection = id }
      if tab == .file { showTab(.look) }
    case .pickPart(let point): pickPart(at: point)
    case .typeIn(let id):
      try current.history.perform { $0.selection = id }
      typeInSelection()
    case .lockPose(let isLocked): try lock(at: isLocked ? services.motion.pose : nil)
    case .lockTilted: try lock(at: services.motion.pose == .rest ? Pose(roll: 0.4, pitch: 0.4) : services.motion.pose)

    case .showPanel(let isOpen):
      isPanelOpen = isOpen && !current.isWaiting
      controls.state.focus = nil
    case .showTab(let other): if other != tab { showTab(other) }
    case .showPortion(let portion): viewport = portion
    case .playLoop(let isPlaying): isPlayingLoop = isPlaying
    case .toggleFonts: toggleFonts()
    case .searchFonts(let words): fonts.search = words

    case .new(let look): try openNew(look: look, with: services)
    case .open(let source): try open(source, with: services)
    case .resume(let source): try open(source, inStudio: true, with: services)
    case .show(let id): others.first { $0.id == id }.map { show($0, with: services) }
    case .showOwn: try showOwn(with: services)
    case .drop(let path): try receive(dropped: path, with: services)
    case .useAsBackground(let path): try useAsBackground(path, with: services)
    case .choose(let purpose): try choose(purpose, with: services)
    case .typePath(let text): chooser?.setPath(text)
    case .chooser(let step): try advanceChooser(step, with: services)
    case .save: try save(with: services)
    case .saveWithArtwork: try saveWithArtwork(with: services)
    case .restore(let copy): restore(copy, with: services)
    case .discard(let copy): try discard(copy, with: services)
    case .notNow where offeredPhoto != nil: offeredPhoto = nil
    case .notNow where !written.isEmpty: written = []
    case .notNow: if offeredCopy != nil { offersRecovery = false } else { current.offersRelinking = false }

    case .export: export(with: services)
    case .exportAgain: try exportAgain(with: services)
    case .exportPicture: exportPicture(with: services)
    case .cancelExport: services.exporter.cancel()
    case .showExportFolder: try exportFolder.show()

    case .quit: quit(with: services)
    case .answer(let answer): try self.answer(answer, with: services)

    case .copy: services.notices.tell("Copied")
    case .warn(let error): throw error

    case .filesChanged: reloadFiles(with: services)
    case .loaded(let loaded): try receive(loaded, with: services)
    case .exported(let outcome): try report(outcome, with: services)
    case .measured(let finding): printFinding = finding
    case .sampled(let finding): iconFinding = finding
    case .tookApart(let finding): foundParts = finding
    case .drew(let thumbnail, let picture): thumbnails[thumbnail] = picture
    }
  }

  mutating func make(_ edit: Edit) throws(ReliefError) {
    let kind = exportFormat.kind
    written = []
    try current.history.perform { editor throws(ReliefError) in try editor.apply(edit) }
    switch edit {
    case .pose: heldPose = nil
    case .addArtwork, .addPlate: current.isComposed = true
    case .addText: nameNewText()
    case .look where tab == .file || tab == .layer: showTab(.look)
    case .export where exportFormat.kind != kind: isPlayingLoop = true
    default: break
    }
  }

  mutating func nameNewText() {
    current.isComposed = true
    current.history.beginNaming()
    typeInSelection()
  }

  mutating func showTab(_ other: Tab) {
    tab = other
    isPlayingLoop = false
    controls.state.expanded = nil
    controls.state.offsets[.opening] = 0
  }

  private mutating func lock(at pose: Pose?) throws(ReliefError) {
    let isViewing = current.isBuiltIn && !isPanelOpen && editor.document.pose == nil
    if isViewing { heldPose = pose } else { try make(.pose(pose)) }
  }

  private mutating func typeInSelection() {
    isPanelOpen = true
    showTab(.layer)
    controls.beginTyping(in: .text, over: editor.node.text ?? "")
  }

  private mutating func toggleFonts() {
    guard controls.state.expanded != .font else { return controls.state.expanded = nil }
    controls.state.expanded = .font
    fonts = FontList(for: editor.node.firstText.flatMap { editor.node[$0].text } ?? "")
    controls.beginTyping(in: .fontSearch, over: "")
  }
}
