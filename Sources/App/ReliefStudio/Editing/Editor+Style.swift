import ReliefScene

/// The selection's style. A group shows that of its first layer, and a change to it reaches all of them.
extension Editor {
  var style: SceneStyle { document.style(at: path + (node.firstPath(where: \.isDrawn) ?? [])) }

  /// The node whose rotations turn the selection: its own, or else those of the nearest group that has any.
  var turningPath: NodePath {
    let path = path
    let outwards = (0...path.count).reversed().map { Array(path.prefix($0)) }
    return outwards.first { !document.content[$0].rotations.isEmpty } ?? (document.content.isComposition ? [] : path)
  }

  /// Sets an inherited key, and takes it from the layers inside, which would otherwise go on as they were.
  mutating func set<Value>(_ key: WritableKeyPath<SceneNode, Value?>, to value: Value) {
    node.change(where: { $0[keyPath: key] != nil }, by: { $0[keyPath: key] = nil })
    node[keyPath: key] = value
  }

  /// Sets a key that the look had chosen.
  mutating func tune<Value>(_ key: WritableKeyPath<SceneNode, Value?>, to value: Value) {
    set(key, to: value)
    node.change(where: { $0.look != nil && !$0.isTuned }, by: { $0.isTuned = true })
  }

  /// A look is scaled to a text's strokes, which another font or the first real words have changed.
  mutating func rescaleLook(since before: Editor) {
    guard node.text != nil, let look = node.look, !look.isObject, !node.isTuned, before.selection == selection else {
      return
    }
    let old = before.style.font
    guard isNaming || old.family != style.font.family || old.weight != style.font.weight else { return }
    let fill = node.fill
    try? document.give(look, to: path, turning: nil)
    node.fill = fill
  }
}
