/// The indices of the children that lead from a scene's content to a node.
package typealias NodePath = [Int]

extension SceneNode {
  package subscript(path: some Collection<Int>) -> SceneNode {
    get { path.reduce(self) { $0.children[$1] } }
    set { change(at: ArraySlice(path)) { $0 = newValue } }
  }

  /// This node and every one inside it.
  package var flattened: [SceneNode] { [self] + children.flatMap(\.flattened) }

  package func firstPath(where matches: (SceneNode) -> Bool) -> NodePath? {
    guard !matches(self) else { return [] }
    for index in children.indices {
      if let path = children[index].firstPath(where: matches) { return [index] + path }
    }
    return nil
  }

  /// The paths of the nodes that match, this one included, in the order of a scene file.
  package func paths(where matches: (SceneNode) -> Bool) -> [NodePath] {
    (matches(self) ? [[]] : [])
      + children.indices.flatMap { index in
        children[index].paths(where: matches).map { [index] + $0 }
      }
  }

  /// Whether this node or any inside it matches.
  package func contains(where matches: (SceneNode) -> Bool) -> Bool {
    matches(self) || children.contains { $0.contains(where: matches) }
  }

  /// Changes this node and every one inside it.
  package mutating func changeAll(_ change: (inout SceneNode) -> Void) {
    change(&self)
    for index in children.indices { children[index].changeAll(change) }
  }

  /// Changes the nodes that match, here and further in. Lists of children that have none stay shared with the history,
  /// which is then quick to compare and small to keep.
  package mutating func change(where matches: (SceneNode) -> Bool, by change: (inout SceneNode) -> Void) {
    if matches(self) { change(&self) }
    for index in children.indices where children[index].contains(where: matches) {
      children[index].change(where: matches, by: change)
    }
  }

  private mutating func change(at path: ArraySlice<Int>, _ change: (inout SceneNode) -> Void) {
    guard let first = path.first else { return change(&self) }
    children[first].change(at: path.dropFirst(), change)
  }
}
