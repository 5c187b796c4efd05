import Glibc
import ReliefGraphics
import ReliefKernelTypes
import ReliefSystem

// The light on a solid's floor: where each point looks for the sun and the sky.
extension FloorGridKey {
  /// Runs the kernel over the grid.
  fileprivate func texture(of light: FloorJob.Light, probes: [FloorJob.Probe], reach: Double = 0, in cache: RenderCache)
    throws(RenderCache.NotReady) -> TextureBuffer
  {
    let grid = try cache.value(for: self)
    return probes.withUnsafeBufferPointer { probes in
      var job = FloorJob(grid: grid.start + floorMargin, section: section, light: light, probes: probes)
      job.width = region.width
      job.height = region.height
      job.cellSize = Float(cellSize)
      job.openBeyond = section.bevel + Float(reach)
      defer { withExtendedLifetime(grid) {} }
      return TextureBuffer(region: region, zoom: 1 / cellSize, threads: cache.threads(for: region.size.area)) {
        cache.kernels.lightFloor(job, $0, $1)
      }
    }
  }

  /// The floor's shadow from the sun and the sky together. It follows the tilt, so it is made for each frame.
  func shadow(from sun: Sun, occlusion: TextureBuffer, in cache: RenderCache) throws(RenderCache.NotReady)
    -> TextureBuffer
  {
    // Their number does not depend on the pose, so nothing jumps as it glides.
    let count = Int(saturating: 1.1 * Double(section.height) / cellSize).clamped(to: 4...48)
    let climb = min(section.height, sun.longestClimb)
    let leastRadius = max(0.6 * Float(cellSize), 0.5 * sun.drift.length * climb / Float(count))
    let probes = (1...count).map { index in
      let height = climb * Float(index) / Float(count)
      let radius = max(min(height * sun.spread, sun.widestPenumbra), leastRadius)
      return FloorJob.Probe(
        offset: sun.drift * height / Float(cellSize), sharpness: 1 / radius,
        value: section.run(at: section.height - height))
    }
    let reach = 0.6 * climb * sun.drift.length + 1 / probes[count - 1].sharpness
    let light = FloorJob.Light.sun(occlusion: occlusion.texture(origin: region.origin * cellSize))
    return try texture(of: light, probes: probes, reach: Double(reach), in: cache)
  }
}

/// The share of the sky that a solid hides from its floor, found from the horizon in each of some directions.
struct OcclusionKey: CacheKey {
  var grid: FloorGridKey

  func make(in cache: RenderCache) throws(RenderCache.NotReady) -> TextureBuffer {
    let azimuths = 12
    let height = Double(grid.section.height)
    let distances = (0..<8).map { 3.3 * height / pow(1.5, Double($0)) }.filter {
      $0 > min(0.6 * grid.cellSize, height)
    }
    let probes = (0..<azimuths).flatMap { azimuth in
      let angle = 2 * Double.pi * (Double(azimuth) + 0.5) / Double(azimuths)
      return distances.map { distance in
        let radius = min(0.25 * distance, grid.field.outside)
        // An edge reaches its full height only at the far end of that radius, so it counts as nearer.
        return FloorJob.Probe(
          offset: SIMD2<Float>(Point(cos(angle), sin(angle)) * distance / grid.cellSize), sharpness: Float(1 / radius),
          value: Float(1.25 / distance))
      }
    }
    return try grid.texture(of: .sky(azimuths: azimuths), probes: probes, in: cache)
  }
}
