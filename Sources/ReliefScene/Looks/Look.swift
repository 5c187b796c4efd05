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

  var rotations: [SceneRotation] { self == .peek ? SceneRotation.followingTilt(degrees: 20) : [] }
}

extension SceneDocument {
  /// Replaces the outermost node's shadows and rotations, in proportion to what it draws, and then refits the size.
  package mutating func apply(_ look: Look) throws(ReliefError) {
    (content.shadows, content.rotations) = ([], [])
    let shape = ShapeMeasures(of: try survey(at: .rest).layers)
    // The built-in looks were tuned on shapes of about this length, with strokes of about this width.
    let (bySize, byStroke) = (shape.length / 650, shape.thickness / 110)
    content.shadows = look.shadows(depth: min(bySize, max(byStroke, bySize / 20)))
    content.rotations = look.rotations
    try refit()
  }
}
