import ReliefScene
import ReliefSystem

/// Telling kinds of node apart, and naming them.
extension SceneNode {
  var firstText: NodePath? { firstPath { $0.text != nil } }

  var isGroup: Bool {
    switch kind {
    case .vstack, .hstack, .zstack, .section: true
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
