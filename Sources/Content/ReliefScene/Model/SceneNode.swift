import ReliefImage
import ReliefUI

/// One view of a scene, with its modifiers in the order that they apply.
package struct SceneNode: Equatable, Sendable {
  package enum Kind: Equatable, Sendable {
    case text(String, alignment: SceneAlignment = .leading)
    case symbol(String)
    case image(path: String, mask: ImageMask = .auto)
    case rectangle(cornerRadius: Double = 0)
    case ellipse
    case vstack(SceneStack = SceneStack())
    case hstack(SceneStack = SceneStack())
    case zstack(SceneAlignment = .center)
    case spacer
    case divider(SceneDirection)
    case section(SceneDividers, SceneStack = SceneStack())
  }

  package var kind: Kind
  /// Only stacks and sections have any.
  package var children: [SceneNode]

  /// The look that it was given. Nil inherits.
  package var look: Look?
  /// Whether what its look set has been changed by hand since.
  package var isTuned: Bool = false
  /// Nil inherits.
  package var fill: SceneFill?
  /// Nil inherits.
  package var keyline: Bool?
  /// Nil inherits, and an empty list casts none.
  package var shadows: [SceneShadow]?
  package var font: SceneFont = SceneFont()
  /// Nil inherits, and a height of 0 is flat.
  package var depth: SceneDepth?
  /// Nil inherits.
  package var light: SceneLight?

  package var parts: [ScenePartEdit] = []
  /// Infinity takes all that is offered.
  package var width: Double?
  package var height: Double?
  /// Makes all that is inside into one thing.
  package var object: Object?
  /// In place of the object's own.
  package var plate: SceneColor?
  package var padding: ScenePadding = ScenePadding()
  /// Whether the solids inside stand on one another.
  package var isStacked: Bool = false
  package var opacity: TiltNumber = 1
  package var offset: TiltPoint = .zero
  /// The first is innermost.
  package var rotations: [SceneRotation] = []

  /// Set while the studio has made a text smaller to keep it on the canvas.
  package var fullSize: FullSize?
  var comments: Comments = Comments()
  private var identity: Identity = Identity()

  package internal(set) var id: NodeID {
    get { identity.id }
    set { identity.id = newValue }
  }

  package init(_ kind: Kind, children: [SceneNode] = []) {
    self.kind = kind
    self.children = children
  }
}

package struct SceneStack: Equatable, Sendable {
  package var alignment: SceneAlignment
  /// Nil leaves it to the neighbours, as in SwiftUI.
  package var spacing: Double?

  package init(alignment: SceneAlignment = .center, spacing: Double? = nil) {
    self.alignment = alignment
    self.spacing = spacing
  }
}

package enum SceneAlignment: String, CaseIterable, Sendable {
  case leading, center, trailing, top, bottom, topLeading, topTrailing, bottomLeading, bottomTrailing

  package static let horizontal: [SceneAlignment] = [.leading, .center, .trailing]
  package static let vertical: [SceneAlignment] = [.top, .center, .bottom]
  static let grid: [[SceneAlignment]] = [
    [.topLeading, .top, .topTrailing], horizontal, [.bottomLeading, .bottom, .bottomTrailing],
  ]

  var horizontal: HorizontalAlignment {
    Self.grid.contains { $0[0] == self } ? .leading : Self.vertical.contains(self) ? .center : .trailing
  }
  var vertical: VerticalAlignment {
    Self.grid[0].contains(self) ? .top : Self.grid[1].contains(self) ? .center : .bottom
  }
}

package enum SceneDirection: String, CaseIterable, Sendable {
  case upward, downward
}

package enum SceneDividers: String, CaseIterable, Sendable {
  case top, bottom, all
}
