import ReliefScene
import ReliefSystem

/// Finding nodes, and the parts of one that the studio shows as a single value.
extension SceneNode {
  /// As much of a path as leads to a node.
  func existing(_ path: NodePath) -> NodePath {
    guard let first = path.first, children.indices.contains(first) else { return [] }
    return [first] + children[first].existing(Array(path.dropFirst()))
  }

  var count: Int { children.reduce(1) { $0 + $1.count } }

  func firstPath(where matches: (SceneNode) -> Bool) -> NodePath? {
    guard !matches(self) else { return [] }
    for (index, child) in children.enumerated() {
      if let path = child.firstPath(where: matches) { return [index] + path }
    }
    return nil
  }

  var firstText: NodePath? { firstPath { $0.text != nil } }

  /// The first node that has a look of its own.
  var firstStyled: NodePath? { firstPath { $0.shadows?.isEmpty == false || $0.depth != nil } }

  /// Takes a key from every node. Lists of children that lack it stay shared with the history, which is then quick to
  /// compare and small to keep.
  mutating func clear<Value>(_ key: WritableKeyPath<SceneNode, Value?>) {
    self[keyPath: key] = nil
    for index in children.indices where children[index].has(key) { children[index].clear(key) }
  }

  private func has<Value>(_ key: KeyPath<SceneNode, Value?>) -> Bool {
    self[keyPath: key] != nil || children.contains { $0.has(key) }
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

  var kindName: String { isGroup ? "Group" : isPlate ? "Plate" : isImage ? "Artwork" : typeName }

  /// Degrees of turn for each radian of tilt. Fixed angles, the anchor and the perspective stay.
  var turn: Double {
    get { rotations.first(where: \.degrees.followsTilt).map { $0.degrees.roll + $0.degrees.pitch } ?? 0 }
    set {
      let pair = SceneRotation.followingTilt(degrees: newValue).map { standard in
        var rotation = rotations.last ?? standard
        rotation.degrees = standard.degrees
        rotation.axis = standard.axis
        return rotation
      }
      for index in rotations.indices { rotations[index].degrees = TiltNumber(base: rotations[index].degrees.base) }
      rotations = rotations.filter { $0.degrees != 0 } + pair
    }
  }

  var perspective: Double {
    get { rotations.last?.perspective ?? 1 }
    set {
      if rotations.isEmpty { turn = 0 }
      for index in rotations.indices { rotations[index].perspective = newValue }
    }
  }
}

extension SceneShadow {
  /// Points of movement for each radian of tilt.
  var travel: Double {
    get { offset.x.roll != 0 ? offset.x.roll : offset.y.pitch }
    set {
      offset.x.roll = newValue
      offset.y.pitch = newValue
    }
  }
}
