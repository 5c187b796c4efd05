import ReliefSystem

/// An editor, and the ones that undo and redo lead to. Nothing changes the scene but through here.
///
/// A drag or a spell of typing makes many previews and then one `commit`, and so is undone in one step.
struct History {
  private static let longest: Int = 500

  @Boxed private(set) var present: Editor
  @Boxed private var committed: Editor
  private var past: [Editor] = []
  private var future: [Editor] = []

  init(_ editor: Editor) {
    present = editor
    committed = editor
  }

  var canUndo: Bool { !past.isEmpty || hasChanges }
  var canRedo: Bool { !future.isEmpty }
  private var hasChanges: Bool { present.document != committed.document }

  /// Makes a change in place of any since the last commit. One that fails leaves nothing behind.
  mutating func preview(_ change: (inout Editor) throws(ReliefError) -> Void) throws(ReliefError) {
    revert()
    var changed = committed
    try change(&changed)
    present = changed
  }

  /// One whole step.
  mutating func perform(_ change: (inout Editor) throws(ReliefError) -> Void) throws(ReliefError) {
    commit()
    try preview(change)
    commit()
  }

  mutating func revert() {
    present = committed
  }

  mutating func commit() {
    if hasChanges {
      present.settle(since: committed)
      if !committed.isNaming || past.isEmpty { past = past.suffix(Self.longest - 1) + [committed] }
      future = []
    }
    present.isNaming = false
    committed = present
  }

  /// Makes the next step a part of the last.
  mutating func beginNaming() {
    committed.isNaming = true
    revert()
  }

  mutating func undo() {
    commit()
    guard let previous = past.popLast() else { return }
    future.append(present)
    restore(previous)
  }

  mutating func redo() {
    commit()
    guard let next = future.popLast() else { return }
    past.append(present)
    restore(next)
  }

  /// One step to a scene that is taken just as it is. The selection stays if it can.
  mutating func replaceScene(with editor: Editor) {
    commit()
    past.append(present)
    future = []
    var next = editor
    if next.document.content.path(of: present.selection) != nil { next.selection = present.selection }
    restore(next)
  }

  /// Changes every version, which is no step of its own.
  mutating func rewrite(_ change: (inout Editor) -> Void) {
    commit()
    amend(change)
    restore(present)
  }

  /// The same, for what is not drawn. A drag or some typing goes on.
  mutating func amend(_ change: (inout Editor) -> Void) {
    for index in past.indices { change(&past[index]) }
    for index in future.indices { change(&future[index]) }
    change(&present)
    change(&committed)
  }

  private mutating func restore(_ editor: Editor) {
    present = editor
    present.isNaming = false
    if present.needsRefit { present.refit() }
    committed = present
  }
}
