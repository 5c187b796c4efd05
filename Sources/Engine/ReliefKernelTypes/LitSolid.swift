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

/// What polished things mirror, as tables that a normal looks up. Each is followed in memory by a more blurred one.
package struct Reflection {
  package let table: Texture
  /// The rows that take a normal to the viewer's frame.
  package var turn: (x: SIMD3<Float>, y: SIMD3<Float>, z: SIMD3<Float>) = (.zero, .zero, .zero)
  /// A normal's place in the table is its product with these.
  package var across: SIMD3<Float> = .zero
  package var down: SIMD3<Float> = .zero
  /// No face is truly flat: its normal leans by `doming` for each unit from `center`.
  package var center: SIMD2<Float> = .zero
  package var doming: SIMD2<Float> = .zero

  package init(table: Texture) {
    self.table = table
  }
}

/// A lone solid at one pose. Its pass takes the picture to the top plane.
package struct LitSolid {
  /// Its ink is not cut to the outline, so that walls have colours.
  package var shape: FilledShape
  package var section: CrossSection
  package var clearance: ClearanceMap
  /// The share of the sky that is hidden from the floor.
  package var occlusion: Texture
  /// How much darker than its fill the floor is.
  package var floorShadow: Texture
  package var isRaised: Bool = false
  package var reflection: UnsafePointer<Reflection>?
  package var metallic: Float = 0
  package var table: Int32 = 0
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
