/// The shape of a bevel, seen from the side.
public enum DepthProfile: String, CaseIterable, Sendable {
  /// A straight slope. Wider than half of a stroke, it gives the V of a chisel.
  case flat
  /// A quarter of an ellipse.
  case round
  /// Inflated like a balloon, with no creases. It follows the width of each stroke, and levels off at the bevel's height.
  case dome
}

/// Where a solid has walls and bevels.
public enum DepthEdges: String, CaseIterable, Sendable {
  /// Along its outline.
  case outline
  /// Around each part of artwork, so that a mark stands on its tile.
  case colors
}

/// Makes a shape a solid, cut into the page or standing on it.
package struct Depth: Hashable, Sendable {
  /// Negative cuts in, and 0 leaves the shape flat.
  package var height: Double = 0
  package var bevel: Double = 0
  package var profile: DepthProfile = .flat
  package var edges: DepthEdges = .outline
  package var finish: Finish = Finish()
  package var substance: DepthSubstance?
  /// How strongly the substance shows, from 0 to 1.
  package var grain: Double = 1
  /// The light is towards (x, y, 1), in the viewer's frame.
  package var light: Point = Point(-0.5, -0.7)
  /// The light's radius over its distance.
  package var softness: Double = 0.25

  package init() {}

  package func scaled(by scale: Double) -> Depth {
    var result = self
    result.height *= scale
    result.bevel *= scale
    return result
  }
}
