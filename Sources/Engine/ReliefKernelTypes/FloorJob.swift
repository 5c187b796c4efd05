/// Columns on each side of a floor's grid that repeat the first and the last of each row.
@inlinable package var floorMargin: Int { 16 }

/// Light to work out on a solid's floor, in the layer's own space. Every point of the floor looks the same way, so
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

  /// The clearance at each cell, from the first column that is not margin. The width is a multiple of eight.
  package var grid: UnsafePointer<Float>
  package var width: Int = 0
  package var height: Int = 0
  package var cellSize: Float = 1
  package var section: CrossSection
  package var light: Light
  package var probes: UnsafeBufferPointer<Probe>
  /// Where the clearance at the sun's middle probe is more than this, none of its probes can meet anything.
  package var openBeyond: Float = .infinity

  package init(grid: UnsafePointer<Float>, section: CrossSection, light: Light, probes: UnsafeBufferPointer<Probe>) {
    self.grid = grid
    self.section = section
    self.light = light
    self.probes = probes
  }
}
