import ReliefScene

/// A node that the inspector can tune, as the indices of the children that lead to it.
typealias Part = [Int]

extension SceneDocument {
  /// The nodes that set shadows or a rotation, or else the outermost one.
  var parts: [Part] {
    let found = content.paths { $0.shadows?.isEmpty == false || !$0.rotations.isEmpty }
    return found.isEmpty ? [[]] : found
  }

  subscript(part: Part) -> SceneNode {
    get { content[part[...]] }
    set { content[part[...]] = newValue }
  }

  /// What the part is drawn in, whether it sets that itself or inherits it.
  func style(of part: Part) -> SceneStyle {
    (0...part.count).reduce(SceneStyle()) { $0.applying(content[part.prefix($1)]) }
  }

  /// The first text in the part.
  func text(in part: Part) -> Part? {
    self[part].paths { $0.text != nil }.first.map { part + $0 }
  }

  /// The part alone, with all that it inherits.
  func isolating(_ part: Part) -> SceneDocument {
    var alone = SceneDocument(size: size, content: self[part])
    alone.content.font = style(of: part).font
    alone.content.fill = style(of: part).fill
    return alone
  }
}

extension SceneNode {
  var text: String? {
    get { if case .text(let text, _) = kind { text } else { nil } }
    set { if case .text(_, let alignment) = kind, let newValue { kind = .text(newValue, alignment: alignment) } }
  }

  var containsImage: Bool {
    !paths { if case .image = $0.kind { true } else { false } }.isEmpty
  }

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
    set { for index in rotations.indices { rotations[index].perspective = newValue } }
  }

  /// A path that leads nowhere, as one may after a reload, ends at the last node that exists.
  fileprivate subscript(path: ArraySlice<Int>) -> SceneNode {
    get { path.first.flatMap { children.indices.contains($0) ? children[$0][path.dropFirst()] : nil } ?? self }
    set {
      guard let first = path.first, children.indices.contains(first) else { return self = newValue }
      children[first][path.dropFirst()] = newValue
    }
  }

  fileprivate func paths(where matches: (SceneNode) -> Bool) -> [[Int]] {
    (matches(self) ? [[]] : [])
      + children.indices.flatMap { index in children[index].paths(where: matches).map { [index] + $0 } }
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
