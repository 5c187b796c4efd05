// A cut and a raised shape are one geometry: a top plane, a floor, and sides between them. The page is the top of a
// cut, and the floor of a raised shape. *Clearance* is how far a point is from the top's edge, positive over the air.
// *Depth* is measured down from the top.

/// The side of a solid: a bevel, and below it an upright wall.
package struct CrossSection: Hashable, Sendable {
  package let height: Float
  package let bevel: Float
  package let isRound: Bool
  /// The depth at which the bevel ends.
  package let rise: Float

  package init(height: Float, bevel: Float, isRound: Bool) {
    self.height = height
    self.bevel = bevel
    self.isRound = isRound
    rise = min(bevel, height)
  }

  /// The clearance of the side at a depth.
  package func inset(at depth: Float) -> Float {
    guard max(depth, 0) < rise else { return bevel }
    let share = max(depth, 0) / rise
    return bevel * (isRound ? (share * (2 - share)).squareRoot() : share)
  }
}

/// A signed distance field, read as clearance.
package struct ClearanceMap {
  package var distances: Texture
  /// Laid out like the distances: two 16-bit parts of the direction in which they rise.
  package var gradients: UnsafeRawPointer
  /// Clearance is a texel's level times `gain`, plus `bias`.
  package var gain: Float
  package var bias: Float

  package init(distances: Texture, gradients: UnsafeRawPointer, gain: Float, bias: Float) {
    self.distances = distances
    self.gradients = gradients
    self.gain = gain
    self.bias = bias
  }
}
