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
  package func run(at depth: Float) -> Float {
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

/// The light, in a layer's own space.
package struct Sun {
  /// Of unit length.
  package var direction: SIMD3<Float> = [0, 0, 1]
  /// Its way across the page: of unit length, unless it is nearly overhead.
  package var bearing: SIMD2<Float> = .zero
  /// How far a ray to the light moves, and how much its penumbra's radius grows, for each unit that it climbs.
  package var drift: SIMD2<Float> = .zero
  package var spread: Float = 0
  package var widestPenumbra: Float = 1
  /// Nothing that is farther up the ray casts a shadow.
  package var longestClimb: Float = 0

  package init() {}
}

/// The viewer, in a layer's own space.
package struct Eye {
  package var direction: SIMD3<Float> = [0, 0, 1]
  /// How far the ray through a pixel moves for each unit of depth.
  package var drift: SIMD2<Float> = .zero
  /// Reflections are seen from nearby: the direction to the eye changes by `parallax` for each unit from `center`.
  package var center: SIMD2<Float> = .zero
  package var parallax: SIMD2<Float> = .zero

  package init() {}
}

/// A face with depth. Its pass takes the picture to the top plane.
package struct Solid {
  package enum Material {
    case matte, gloss, metal
  }

  /// Its ink is not cut to the outline, so that walls have colours.
  package var face: Face
  package var section: CrossSection
  package var clearance: ClearanceMap
  /// The share of the sky that is hidden from the floor.
  package var occlusion: Texture
  /// How much darker than its fill the floor is.
  package var floorShadow: Texture
  package var isRaised: Bool = false
  package var material: Material = .matte
  package var sun: Sun = Sun()
  package var eye: Eye = Eye()

  package init(face: Face, section: CrossSection, clearance: ClearanceMap, occlusion: Texture, floorShadow: Texture) {
    self.face = face
    self.section = section
    self.clearance = clearance
    self.occlusion = occlusion
    self.floorShadow = floorShadow
  }
}
