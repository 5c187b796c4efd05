import ReliefKernelTypes

/// Works out one row of horizons, packed as `LitField` says.
package func findHorizons(_ job: HorizonJob, row: Int, into texels: UnsafeMutablePointer<UInt32>) {
  @inline(__always) func load(_ cells: UnsafePointer<Float>) -> Lanes {
    UnsafeRawPointer(cells).loadUnaligned(as: Lanes.self)
  }
  let (floors, isSheltered) = (job.floors + row &* job.width, job.isSheltered + row &* job.width / 8)
  withUnsafeTemporaryAllocation(of: RowProbe.self, capacity: job.probes.count) { probes in
    for (index, probe) in job.probes.enumerated() { probes[index] = RowProbe(probe, of: job, row: row) }
    for run in 0..<job.width / 8 {
      let floor = load(floors + 8 &* run)
      var steepest = (slope: Lanes.zero, height: floor, distance: Lanes(1))
      let farthest = isSheltered[run] ? job.longestShadow * (1 - floor).greatest : 0
      for probe in probes {
        guard probe.distance < farthest else { break }
        let upper = probe.heights + min(max(8 &* run &+ probe.shift, 0), job.width &- 9)
        let lower = upper + job.width
        let height = load(upper).mixed(with: load(upper + 1), by: Lanes(probe.share.x))
          .mixed(with: load(lower).mixed(with: load(lower + 1), by: Lanes(probe.share.x)), by: Lanes(probe.share.y))
        let slope = (height - floor) * probe.perDistance
        let gain = slope - steepest.slope
        steepest = (
          slope.atLeast(steepest.slope), steepest.height.replacing(with: height, if: gain),
          steepest.distance.replacing(with: Lanes(probe.distance), if: gain)
        )
      }
      let (height, distance) = (steepest.height.saturated * 32767, steepest.distance * 32767)
      (height.nearest.words | distance.nearest.words &<< 16).store(to: texels + 8 &* run, streams: false)
    }
  }
}

/// A probe as one row sees it.
private struct RowProbe {
  let heights: UnsafePointer<Float>
  let shift: Int
  let share: SIMD2<Float>
  let distance: Float
  let perDistance: Float

  @inline(__always)
  init(_ probe: HorizonJob.Probe, of job: HorizonJob, row: Int) {
    let whole = probe.offset.rounded(.down)
    heights = probe.heights + min(max(row &+ Int(whole.y), 0), job.height &- 2) &* job.width
    (shift, share) = (Int(whole.x), probe.offset - whole)
    (distance, perDistance) = (probe.distance, 1 / (probe.distance + job.handicap))
  }
}
