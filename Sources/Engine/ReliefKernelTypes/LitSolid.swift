/// The light, in a layer's own space.
package struct Sun {
  /// Of unit length.
  package var direction: SIMD3<Float> = [0, 0, 1]
  /// How far a ray to the light moves, and how much its penumbra's radius grows, for each unit that it climbs.
  package var drift: SIMD2<Float> = .zero
  package var spread: Float = 0
  package var widestPenumbra: Float = 1
  /// Nothing that is farther up the ray casts a shadow.
  package var longestClimb: Float = 0

  package init() {}
}

/// What a finish mirrors, as a table that a normal looks up.
package struct Reflection {
  package let table: Texture
  /// The share of the matte light that is left.
  package let diffuse: Float
  /// A normal's place in the table is its product with these.
  package var across: SIMD3<Float> = .zero
  package var down: SIMD3<Float> = .zero
  /// No face is truly flat: its normal leans by `doming` for each unit from `center`.
  package var center: SIMD2<Float> = .zero
  package var doming: SIMD2<Float> = .zero

  package init(table: Texture, diffuse: Float) {
    self.table = table
    self.diffuse = diffuse
  }
}

/// A substance's table, repeated over a solid.
package struct Grain {
  package let table: Texture
  /// A point of the top is at `p · scale + offset`, counted in repeats of the table.
  package let scale: Float
  package let offset: SIMD2<Float>

  package init(table: Texture, scale: Float, offset: SIMD2<Float>) {
    self.table = table
    self.scale = scale
    self.offset = offset
  }
}

/// A solid at one pose. Its pass takes the picture to the top plane.
package struct LitSolid {
  /// Its ink is not cut to the outline, so that walls have colours.
  package var shape: FilledShape
  package var section: CrossSection
  package var clearance: ClearanceMap
  /// The share of the sky that is hidden from the floor.
  package var occlusion: Texture
  /// How much darker than its fill the floor is.
  package var floorShadow: Texture
  /// The same for the top of a raised solid, if it has neighbours.
  package var topShadow: Texture?
  /// What can shade its sides, beginning with those sides themselves.
  package var obstacles: UnsafeBufferPointer<Obstacle> = UnsafeBufferPointer(start: nil, count: 0)
  /// Those that are painted already, and so must not be painted over where they are in front.
  package var hiders: UnsafeBufferPointer<Obstacle> = UnsafeBufferPointer(start: nil, count: 0)
  package var isRaised: Bool = false
  package var reflection: UnsafePointer<Reflection>?
  package var grain: UnsafePointer<Grain>?
  package var sun: Sun = Sun()
  /// How far the ray through a pixel moves for each unit of depth.
  package var drift: SIMD2<Float> = .zero

  package init(
    shape: FilledShape, section: CrossSection, clearance: ClearanceMap, occlusion: Texture, floorShadow: Texture
  ) {
    self.shape = shape
    self.section = section
    self.clearance = clearance
    self.occlusion = occlusion
    self.floorShadow = floorShadow
  }
}
