import ReliefGraphics
import ReliefKernelTypes
import ReliefSystem

/// A level plane under some solids: where each of its points looks for the sun and the sky.
struct Floor: Hashable {
  /// Those that rise above it.
  let sides: [Side]
  let level: Double

  /// Nil if none of the sides does.
  init?(at level: Double, under all: [Side]) {
    sides = all.filter { $0.top > level }
    self.level = level
    if sides.isEmpty { return nil }
  }

  private var heights: [Double] { sides.map { $0.top - level } }

  /// The share of the sky that is hidden from the part of it that `area` gives for a margin around the sides.
  func occlusion(in area: (_ margin: Double) -> Rect) -> OcclusionKey {
    let (lowest, highest) = (heights.min() ?? 0, heights.max() ?? 0)
    return OcclusionKey(floor: self, grid: FloorGrid(covering: area(3.5 * highest), cellSize: max(lowest / 4, 2)))
  }

  /// Its shadow from the sun and the sky together. It follows the tilt, so it is made for each frame.
  func shadow(from sun: Sun, softness: Double, in area: (_ margin: Double) -> Rect, cache: RenderCache)
    throws(RenderCache.NotReady) -> TextureBuffer
  {
    let (lowest, highest) = (heights.min() ?? 0, heights.max() ?? 0)
    let grid = FloorGrid(
      covering: area(Double(Lighting.reach) * highest + Double(sun.widestPenumbra)),
      cellSize: max(
        lowest * min(softness, 0.5) / Double(Lighting.cellsInPenumbra), highest / Double(Lighting.mostCells), 1))
    let occlusion = try cache.value(for: occlusion(in: area))
    defer { withExtendedLifetime(occlusion) {} }
    let light = FloorJob.Light.sun(occlusion: occlusion.texture(origin: grid.region.origin * grid.cellSize))
    return try texture(of: light, on: grid, cache: cache) { side, section in
      // Their number does not depend on the pose, so nothing jumps as it glides.
      let count = Int(saturating: Double(Lighting.probesInCell * section.height) / grid.cellSize).clamped(to: 4...48)
      let climb = min(section.height, Lighting.reach * section.height * sun.direction.z)
      let leastRadius = max(0.6 * Float(grid.cellSize), 0.5 * sun.drift.length * climb / Float(count))
      let probes = (1...count).map { index in
        let height = climb * Float(index) / Float(count)
        let radius = max(min(height * sun.spread, Float(side.field.outside)), leastRadius)
        return FloorJob.Probe(
          offset: sun.drift * height / Float(grid.cellSize), sharpness: 1 / radius,
          value: section.inset(at: section.height - height))
      }
      return (probes, reach: 0.6 * climb * sun.drift.length + 1 / probes[count - 1].sharpness)
    }
  }

  /// Runs the kernel over a grid. `probes` is given each side, and the part of its section that is above the floor.
  fileprivate func texture(
    of light: FloorJob.Light, on grid: FloorGrid, cache: RenderCache,
    probes: (Side, CrossSection) -> ([FloorJob.Probe], reach: Float)
  ) throws(RenderCache.NotReady) -> TextureBuffer {
    var memory = LayerPlan()
    defer { withExtendedLifetime(memory) {} }
    var casters: [FloorJob.Caster] = []
    for (side, height) in zip(sides, heights.map(Float.init)) {
      let cells = try cache.value(for: ClearanceKey(side: side, grid: grid))
      memory.own(cells)
      let section = CrossSection(height: height, bevel: side.section.inset(at: height), isRound: side.section.isRound)
      let (probes, reach) = probes(side, section)
      casters.append(
        FloorJob.Caster(
          grid: cells.start + floorMargin, section: section, probes: memory.keep(all: probes), reach: reach))
    }
    let job = FloorJob(
      light: light, casters: memory.keep(all: casters), width: grid.region.width, height: grid.region.height,
      cellSize: Float(grid.cellSize))
    return TextureBuffer(
      region: grid.region, zoom: 1 / grid.cellSize, threads: cache.threads(for: grid.region.size.area)
    ) {
      cache.kernels.lightFloor(job, $0, $1)
    }
  }
}

/// The share of the sky that is hidden from a floor, found from the horizon in each of some directions.
struct OcclusionKey: CacheKey {
  var floor: Floor
  var grid: FloorGrid

  func make(in cache: RenderCache) throws(RenderCache.NotReady) -> TextureBuffer {
    try floor.texture(of: .sky, on: grid, cache: cache) { side, section in
      let distances = stride(from: 0, to: Lighting.skySteps, by: 1)
        .map { Lighting.skyFarthest * section.height / pow(Lighting.skyRatio, $0) }
        .filter { $0 > min(0.6 * Float(grid.cellSize), section.height) }
      let probes = stride(from: 0.5, to: Lighting.skyAzimuths, by: 1).flatMap { azimuth in
        let angle = 2 * .pi * azimuth / Lighting.skyAzimuths
        return distances.map { distance in
          FloorJob.Probe(
            offset: SIMD2(cos(angle), sin(angle)) * distance / Float(grid.cellSize),
            sharpness: 1 / min(Lighting.skyBlur * distance, Float(side.field.outside)),
            value: (1 + Lighting.skyBlur) / distance)
        }
      }
      return (probes, reach: .infinity)
    }
  }
}
