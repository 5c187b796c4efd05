import ReliefExport
import ReliefGraphics
import ReliefScene
import ReliefSystem
import ReliefUI

/// Everything that can happen to the studio.
indirect enum Action {
  /// One step of undo.
  case edit(Edit)
  /// Part of a drag or of some typing. An edit stands until the next preview, or until `commit` or `revert`.
  case preview(Action)
  case commit, revert, undo, redo
  case select(NodeID)
  /// In shares of the selection's frame. Nil lets go of the part.
  case pickPart(at: Point?)
  /// Selects a text and puts the caret in it.
  case typeIn(NodeID)
  case lockPose(Bool)
  /// Locks a pose that is not straight on.
  case lockTilted

  case showPanel(Bool)
  case showTab(StudioState.Tab)
  case showPortion(Viewport)
  case playLoop(Bool)
  case toggleFonts
  case searchFonts(String)

  case new(Look?)
  case open(SceneSource)
  /// The same, with the studio open.
  case resume(SceneSource)
  case show(OpenDocument.ID)
  /// The last document that is not built in.
  case showOwn
  case drop(String)
  case useAsBackground(String)
  case choose(FileChooser.Purpose)
  case typePath(String)
  case chooser(FileChooser.Step)
  case save, saveWithArtwork
  case restore(RecoveryCopy)
  case discard(RecoveryCopy)
  /// Puts off what the banner offers.
  case notNow

  case export, exportAgain
  /// A PNG of the pose on show.
  case exportPicture
  case cancelExport, showExportFolder

  case quit
  case answer(QuitQuestion.Answer)

  case copy(String)
  case warn(ReliefError)

  // What has happened in the background.
  case filesChanged
  case loaded(Loaded)
  case exported(Exporter.Outcome)
  case measured(PrintChecker.Finding)
  case sampled(IconSampler.Finding)
  case tookApart(PartFinder.Finding)
  case drew(Thumbnail, Image)

  /// Whether any drag or typing is brought to an end first.
  var endsEditing: Bool {
    switch self {
    case .preview, .commit, .revert, .copy, .warn, .exported, .measured, .sampled, .tookApart, .drew, .showPortion:
      false
    default: true
    }
  }
}

/// So that a control's binding can be made from a case of `Edit`.
extension Binding {
  init(_ value: Value, edit: @escaping (Value) -> Edit) {
    self.init(value, set: { .edit(edit($0)) })
  }
}
