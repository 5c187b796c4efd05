/// Columns on each side of a floor's grid that repeat the first and the last of each row.
@inlinable package var floorMargin: Int { 16 }

/// Light to work out on a level plane, in the layer's own space. Every point of it looks the same way, so
/// its neighbours' lookups lie side by side in memory.
package struct FloorJob {
  package enum Light {
    /// The share of the sky that is hidden. The probes run outwards along each of some azimuths in turn.
    case sky
    /// The whole shadow. The probes climb towards the light.
    case sun(occlusion: Texture)
  }

  /// A place where each point of the floor looks for something in its way.
  package struct Probe {
    /// In cells of the grid.
    package var cells: SIMD2<Int32>
    package var fraction: SIMD2<Float>
    /// One over the radius within which an edge counts.
    package var sharpness: Float
    /// For the sun, the clearance of the side at the probe's depth. For the sky, one over its distance.
    package var value: Float

    package init(offset: SIMD2<Float>, sharpness: Float, value: Float) {
      cells = SIMD2<Int32>(offset, rounding: .down)
      fraction = offset - offset.rounded(.down)
      self.sharpness = sharpness
      self.value = value
    }
  }

  /// A solid that rises above the plane, by its section's height.
  package struct Caster {
    /// The clearance at each cell, from the first column that is not margin.
    package let grid: UnsafePointer<Float>
    package let section: CrossSection
    package let probes: UnsafeBufferPointer<Probe>
    /// Where the clearance at the sun's middle probe is more than this, none of its probes can meet anything.
    package let openBeyond: Float

    package init(grid: UnsafePointer<Float>, section: CrossSection, probes: UnsafeBufferPointer<Probe>, reach: Float) {
      self.grid = grid
      self.section = section
      self.probes = probes
      openBeyond = section.bevel + reach
    }
  }

  package let light: Light
  package let casters: UnsafeBufferPointer<Caster>
  /// In cells. The width is a multiple of eight.
  package let width: Int
  package let height: Int
  package let cellSize: Float

  package init(light: Light, casters: UnsafeBufferPointer<Caster>, width: Int, height: Int, cellSize: Float) {
    self.light = light
    self.casters = casters
    self.width = width
    self.height = height
    self.cellSize = cellSize
  }
}
