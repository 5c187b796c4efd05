import ReliefScene
import ReliefSystem

/// The selection's style. A group shows that of its first layer, and a change to it reaches all of them.
extension Editor {
  var style: SceneStyle { document.style(at: selection + (node.firstPath(where: \.isDrawn) ?? [])) }

  /// The node whose rotations turn the selection: its own, or else those of the nearest group that has any.
  var turningPath: NodePath {
    let outwards = (0...selection.count).reversed().map { Array(selection.prefix($0)) }
    return outwards.first { !document.content[$0].rotations.isEmpty }
      ?? (document.content.isComposition ? [] : selection)
  }

  /// The look that was chosen for the selection, or else the one that it most resembles.
  var currentLook: Look? {
    style.look
  }

  /// Sets an inherited key, and takes it from the layers inside, which would otherwise go on as they were.
  func set<Value>(_ key: WritableKeyPath<SceneNode, Value?>, to value: Value?) {
    if [\SceneNode.depth, \.shadows, \.light].contains(key) {
      state.untuned = nil
    }
    var changed = node
    changed.clear(key)
    changed[keyPath: key] = value
    node = changed
  }

  /// Choosing the current look again keeps its tuning.
  func choose(_ look: Look) throws(ReliefError) {
    if look != currentLook { try apply(look, turning: true) }
  }

  /// - Parameters:
  ///   - look: It is scaled to the selection.
  ///   - turning: Whether its rotation is taken too, which may be shared with other layers.
  func apply(_ look: Look, turning: Bool) throws(ReliefError) {
    try document.give(look, to: selection, turning: turning ? turningPath : nil)
    state.untuned = selection
  }

  /// A look is scaled to a text's strokes, which another font or the first real words have changed.
  func rescaleLook() {
    guard node.text != nil, state.untuned == selection, committed.untuned == selection, let look = currentLook else {
      return
    }
    let before = committed.document.style(at: selection).font
    guard isNamingNewText || before.family != style.font.family || before.weight != style.font.weight else { return }
    let fill = node.fill
    try? apply(look, turning: false)
    node.fill = fill
  }
}
