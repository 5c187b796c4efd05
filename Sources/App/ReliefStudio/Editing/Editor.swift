import ReliefGraphics
import ReliefScene
import ReliefUI

/// A scene being edited, with its selection and its history.
///
/// A drag or a spell of typing makes many changes and then one `commit`, and so is undone in one step.
final class Editor {
  /// How the canvas follows the content.
  enum Fitting {
    /// It is just large enough for every pose.
    case tight
    /// Likewise, but it never shrinks, so that moving or resizing a layer shows.
    case growing
    case exact
  }

  /// All that undo brings back.
  struct State {
    var document: SceneDocument
    var fitting: Fitting
    var selection: NodePath
    /// The looks that were chosen, which tuning may have made hard to recognise.
    var looks: [NodePath: Look] = [:]
    /// The layer whose look is still as it was given, and so can be given anew when its letters change.
    var untuned: NodePath?
    /// The font size and the width that texts had before they were made smaller to stay on the canvas.
    var shrunk: [NodePath: (size: Double, width: Double)] = [:]
    /// Whether artwork and text are kept side by side as the text changes.
    var isSideBySide: Bool = false
    /// Points of room on each side of a canvas that follows the content.
    var margin: Double = 0

    /// Their paths have changed.
    mutating func forgetLayers() {
      looks = [:]
      untuned = nil
      shrunk = [:]
    }
  }

  private static let longestHistory: Int = 500

  var state: State {
    didSet { revision += 1 }
  }
  /// Changes whenever the state does, for those who keep something made from it.
  private(set) var revision: Int = 0
  /// Whether a new text is getting its first words, which are undone together with adding it.
  var isNamingNewText: Bool = false
  var openedArtwork: OpenedArtwork = OpenedArtwork() {
    didSet { revision += 1 }
  }
  private(set) var committed: State
  private var past: [State] = []
  private var future: [State] = []

  init(_ document: SceneDocument, fitting: Fitting, isUntuned: Bool = false) {
    state = State(
      document: document, fitting: fitting, selection: document.content.firstStyled ?? [], untuned: isUntuned ? [] : nil
    )
    committed = state
  }

  var document: SceneDocument {
    get { state.document }
    set { state.document = newValue }
  }

  var selection: NodePath { state.selection }
  /// The selected node.
  var node: SceneNode {
    get { document.content[selection] }
    set { document.content[selection] = newValue }
  }

  var canUndo: Bool { !past.isEmpty || hasChanges }
  var canRedo: Bool { !future.isEmpty }
  private var hasChanges: Bool { document != committed.document || state.fitting != committed.fitting }

  func select(_ path: NodePath) {
    state.selection = document.content.existing(path)
    if !hasChanges { committed.selection = selection }
  }

  /// Takes back the changes since the last commit.
  func revert() {
    state = committed
  }

  func commit() {
    defer { isNamingNewText = false }
    guard hasChanges else { return }
    rescaleLook()
    if document.content != committed.document.content || state.fitting != committed.fitting { refit() }
    if !isNamingNewText || past.isEmpty { past = past.suffix(Self.longestHistory - 1) + [committed] }
    committed = state
    future = []
  }

  func undo() {
    commit()
    guard let previous = past.popLast() else { return }
    future.append(state)
    restore(previous)
  }

  func redo() {
    commit()
    guard let next = future.popLast() else { return }
    past.append(state)
    restore(next)
  }

  /// Changes the scene and all of its history, which is no step of its own.
  func rewriteHistory(_ change: (inout SceneDocument) -> Void) {
    commit()
    for index in past.indices { change(&past[index].document) }
    for index in future.indices { change(&future[index].document) }
    change(&document)
    restore(state)
  }

  private func restore(_ other: State) {
    state = other
    // Artwork may have changed its shape since then.
    if case .image = document.content.kind { refit() }
    committed = state
  }
}
