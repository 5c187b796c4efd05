import ReliefGraphics
import ReliefImage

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

  /// Nil inherits.
  package var fill: SceneFill?
  /// Nil inherits, and an empty list casts none.
  package var shadows: [SceneShadow]?
  package var font: SceneFont = SceneFont()

  /// Infinity takes all that is offered.
  package var width: Double?
  package var height: Double?
  package var padding: ScenePadding = ScenePadding()
  package var opacity: TiltNumber = 1
  package var offset: TiltPoint = .zero
  /// The first is innermost.
  package var rotations: [SceneRotation] = []

  package init(_ kind: Kind, children: [SceneNode] = []) {
    self.kind = kind
    self.children = children
  }

  /// Whether any number here or further in follows the tilt.
  package var followsTilt: Bool {
    opacity.followsTilt || offset.followsTilt || fill?.followsTilt == true
      || rotations.contains(where: \.degrees.followsTilt) || shadows?.contains(where: \.offset.followsTilt) == true
      || children.contains(where: \.followsTilt)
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
}

package enum SceneDirection: String, CaseIterable, Sendable {
  case upward, downward
}

package enum SceneDividers: String, CaseIterable, Sendable {
  case top, bottom, all
}

package struct ScenePadding: Equatable, Sendable {
  package var top: Double
  package var leading: Double
  package var bottom: Double
  package var trailing: Double

  package init(top: Double, leading: Double, bottom: Double, trailing: Double) {
    self.top = top
    self.leading = leading
    self.bottom = bottom
    self.trailing = trailing
  }

  package init(_ all: Double = 0) {
    self.init(top: all, leading: all, bottom: all, trailing: all)
  }

  package var isUniform: Bool { self == ScenePadding(top) }
}

package struct SceneRotation: Equatable, Sendable {
  package var degrees: TiltNumber
  package var axis: SIMD3<Double>
  package var anchor: Point = Point(0.5, 0.5)
  package var anchorZ: Double = 0
  package var perspective: Double = 1

  package init(degrees: TiltNumber, axis: SIMD3<Double>) {
    self.degrees = degrees
    self.axis = axis
  }

  /// The pair that makes the edge under the pointer recede, by so many degrees for each radian of tilt.
  package static func followingTilt(degrees: Double) -> [SceneRotation] {
    [
      SceneRotation(degrees: TiltNumber(roll: degrees), axis: [0, 1, 0]),
      SceneRotation(degrees: TiltNumber(pitch: degrees), axis: [-1, 0, 0]),
    ]
  }
}
