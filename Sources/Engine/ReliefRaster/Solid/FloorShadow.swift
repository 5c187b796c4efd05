import ReliefGraphics
import ReliefKernelTypes
import ReliefSystem

// Where each point of the level plane beside a side looks for the sun and the sky.
extension Side {
  /// The share of the sky that is hidden from the part of the floor that `area` gives for a margin around the side.
  func occlusion(in area: (_ margin: Double) -> Rect) -> OcclusionKey {
    let height = Double(section.height)
    return OcclusionKey(side: self, grid: FloorGrid(covering: area(3.5 * height), cellSize: max(height / 4, 2)))
  }

  /// Its shadow from the sun and the sky together. It follows the tilt, so it is made for each frame.
  func shadow(from sun: Sun, softness: Double, in area: (_ margin: Double) -> Rect, cache: RenderCache)
    throws(RenderCache.NotReady) -> TextureBuffer
  {
    let cell = section.height * max(Float(min(softness, 0.5)) / Lighting.cellsInPenumbra, 1 / Lighting.mostCells)
    let grid = FloorGrid(
      covering: area(Double(Lighting.reach * section.height + sun.widestPenumbra)), cellSize: Double(max(cell, 1)))
    let occlusion = try cache.value(for: occlusion(in: area))
    defer { withExtendedLifetime(occlusion) {} }
    // Their number does not depend on the pose, so nothing jumps as it glides.
    let count = Int(saturating: Double(Lighting.probesInCell * section.height) / grid.cellSize).clamped(to: 4...48)
    let climb = min(section.height, sun.longestClimb)
    let leastRadius = max(0.6 * Float(grid.cellSize), 0.5 * sun.drift.length * climb / Float(count))
    let probes = (1...count).map { index in
      let height = climb * Float(index) / Float(count)
      let radius = max(min(height * sun.spread, Float(field.outside)), leastRadius)
      return FloorJob.Probe(
        offset: sun.drift * height / Float(grid.cellSize), sharpness: 1 / radius,
        value: section.inset(at: section.height - height))
    }
    return try texture(
      of: .sun(occlusion: occlusion.texture(origin: grid.region.origin * grid.cellSize)), on: grid, probes: probes,
      reach: 0.6 * climb * sun.drift.length + 1 / probes[count - 1].sharpness, cache: cache)
  }

  /// Runs the kernel over a grid. No probe can meet anything where the middle one is more than `reach` from the side.
  fileprivate func texture(
    of light: FloorJob.Light, on grid: FloorGrid, probes: [FloorJob.Probe], reach: Float = .infinity, cache: RenderCache
  ) throws(RenderCache.NotReady) -> TextureBuffer {
    let (cells, probes) = (try cache.value(for: ClearanceKey(side: self, grid: grid)), Buffer(probes))
    defer { withExtendedLifetime((cells, probes)) {} }
    var job = FloorJob(grid: cells.start + floorMargin, section: section, light: light, probes: probes.buffer)
    (job.width, job.height, job.cellSize) = (grid.region.width, grid.region.height, Float(grid.cellSize))
    job.openBeyond = section.bevel + reach
    return TextureBuffer(
      region: grid.region, zoom: 1 / grid.cellSize, threads: cache.threads(for: grid.region.size.area)
    ) { [job] in
      cache.kernels.lightFloor(job, $0, $1)
    }
  }
}

/// The share of the sky that is hidden from a floor, found from the horizon in each of some directions.
struct OcclusionKey: CacheKey {
  var side: Side
  var grid: FloorGrid

  func make(in cache: RenderCache) throws(RenderCache.NotReady) -> TextureBuffer {
    let distances = stride(from: 0, to: Lighting.skySteps, by: 1)
      .map { Lighting.skyFarthest * side.section.height / pow(Lighting.skyRatio, $0) }
      .filter { $0 > min(0.6 * Float(grid.cellSize), side.section.height) }
    let probes = stride(from: 0.5, to: Lighting.skyAzimuths, by: 1).flatMap { azimuth in
      let angle = 2 * .pi * azimuth / Lighting.skyAzimuths
      return distances.map { distance in
        FloorJob.Probe(
          offset: SIMD2(cos(angle), sin(angle)) * distance / Float(grid.cellSize),
          sharpness: 1 / min(Lighting.skyBlur * distance, Float(side.field.outside)),
          value: (1 + Lighting.skyBlur) / distance)
      }
    }
    return try side.texture(of: .sky, on: grid, probes: probes, cache: cache)
  }
}
