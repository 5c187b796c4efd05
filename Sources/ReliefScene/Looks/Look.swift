import ReliefGraphics
import ReliefSystem

/// The shadows and rotation of the built-in scene of the same name, for any artwork.
package enum Look: String, CaseIterable, Sendable {
  case inner, emboss, peek

  /// - Parameter depth: 1 gives the built-in scene's own lengths.
  func shadows(depth: Double) -> [SceneShadow] {
    func length(_ builtIn: Double) -> Double { max((builtIn * depth * 10).rounded(), 1) / 10 }
    let radius = min(length(10), Limits.shadowRadius)
    let offset = TiltPoint(travel: self == .peek ? -length(20) : length(50))
    let inner = SceneShadow(.inner, color: .black, radius: radius, offset: offset)
    let drop = SceneShadow(.drop, color: SceneColor(.black, opacity: 0.2), radius: radius, offset: offset)
    return self == .emboss ? [inner, drop] : [inner]
  }

  /// The width of the thinnest stroke that the built-in shadows do not drown at full tilt.
  var leastStroke: Double { self == .peek ? 85 : 125 }

  var rotations: [SceneRotation] { self == .peek ? SceneRotation.followingTilt(degrees: 20) : [] }
}

extension SceneDocument {
  /// Replaces the outermost node's shadows and rotations, in proportion to what it draws, and then refits the size.
  package mutating func apply(_ look: Look) throws(ReliefError) {
    content.shadows = []
    content.rotations = []
    let inkMetrics = try inkMetrics()
    // A long stroke's area is its width times half of its outline.
    let stroke = 2 * inkMetrics.map(\.area).reduce(0, +) / max(inkMetrics.map(\.outline).reduce(0, +), 1e-9)
    // The built-in lengths suit a shape of 600 points, unless its strokes are too thin for them.
    let bySize = (inkMetrics.map(\.length).max() ?? 0) / 600
    content.shadows = look.shadows(depth: (stroke / look.leastStroke).clamped(to: bySize / 20...bySize))
    content.rotations = look.rotations
    try refit()
  }
}
