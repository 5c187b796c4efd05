import ReliefScene
import ReliefSystem

/// Finding nodes, and telling their kinds apart.
extension SceneNode {
  /// This node and every one inside it.
  var flattened: [SceneNode] { [self] + children.flatMap(\.flattened) }

  func firstPath(where matches: (SceneNode) -> Bool) -> NodePath? {
    guard !matches(self) else { return [] }
    for index in children.indices {
      if let path = children[index].firstPath(where: matches) { return [index] + path }
    }
    return nil
  }

  var firstText: NodePath? { firstPath { $0.text != nil } }

  /// Changes the nodes that match, here and further in. Lists of children that have none stay shared with the history,
  /// which is then quick to compare and small to keep.
  mutating func change(where matches: (SceneNode) -> Bool, by change: (inout SceneNode) -> Void) {
    if matches(self) { change(&self) }
    for index in children.indices where children[index].contains(where: matches) {
      children[index].change(where: matches, by: change)
    }
  }

  var isGroup: Bool {
    switch kind {
    case .vstack, .hstack, .zstack, .section: true
    default: false
    }
  }

  /// Whether its font gives its size.
  var isTypeset: Bool {
    switch kind {
    case .text, .symbol: true
    default: false
    }
  }

  var isPlate: Bool {
    switch kind {
    case .rectangle, .ellipse: true
    default: false
    }
  }

  var isPile: Bool { if case .zstack = kind { true } else { false } }
  var isImage: Bool { if case .image = kind { true } else { false } }
  var isDrawn: Bool { isTypeset || isPlate || isImage }
  var hasFixedFrame: Bool { width?.isFinite == true && height?.isFinite == true }
  /// Whether its size is its own, whatever room it is offered.
  var isRigid: Bool { isTypeset ? width != .infinity && height != .infinity : hasFixedFrame }

  /// Whether it is a pile of layers that are each placed by an offset, as the studio makes them.
  var isComposition: Bool { kind == .zstack(.center) && hasFixedFrame && children.allSatisfy(\.isRigid) }

  var text: String? {
    get { if case .text(let text, _) = kind { text } else { nil } }
    set { if case .text(_, let alignment) = kind, let newValue { kind = .text(newValue, alignment: alignment) } }
  }

  /// For the list of layers.
  var name: String {
    switch kind {
    case .text(let text, _): text.abridged(to: 26)
    case .image(let path, _): Files.name(of: path).abridged(to: 26)
    default: kindName
    }
  }

  var kindName: String { isGroup ? "Group" : isPlate ? "Backing" : isImage ? "Artwork" : typeName }
}
