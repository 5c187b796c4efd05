import ReliefKernelTypes

/// Works out one row of horizons, packed as `LitField` says.
package func findHorizons(_ job: HorizonJob, row: Int, into texels: UnsafeMutablePointer<UInt32>) {
  @inline(__always) func load(_ cells: UnsafePointer<Float>) -> Lanes {
    UnsafeRawPointer(cells).loadUnaligned(as: Lanes.self)
  }
  let (floors, isSheltered) = (job.floors + row &* job.width, job.isSheltered + row &* job.width / 8)
  withUnsafeTemporaryAllocation(of: (slope: Lanes, height: Lanes, distance: Lanes).self, capacity: job.width / 8) {
    steepest in
    for run in steepest.indices { steepest[run] = (.zero, load(floors + 8 &* run), Lanes(1)) }
    for probe in job.probes {
      let whole = probe.offset.rounded(.down)
      let (share, shift) = (probe.offset - whole, Int(whole.x))
      let above = probe.heights + min(max(row &+ Int(whole.y), 0), job.height &- 2) &* job.width
      let (perDistance, distance) = (Lanes(1 / (probe.distance + job.handicap)), Lanes(probe.distance))
      for run in steepest.indices where isSheltered[run] {
        let upper = above + min(max(8 &* run &+ shift, 0), job.width &- 9)
        let lower = upper + job.width
        let height = load(upper).mixed(with: load(upper + 1), by: Lanes(share.x))
          .mixed(with: load(lower).mixed(with: load(lower + 1), by: Lanes(share.x)), by: Lanes(share.y))
        let (slope, known) = ((height - load(floors + 8 &* run)) * perDistance, steepest[run])
        let gain = slope - known.slope
        steepest[run] = (
          slope.atLeast(known.slope), known.height.replacing(with: height, if: gain),
          known.distance.replacing(with: distance, if: gain)
        )
      }
    }
    for (run, found) in steepest.enumerated() {
      let packed = (found.height.saturated * 32767).nearest.words | (found.distance * 32767).nearest.words &<< 16
      packed.store(to: texels + 8 &* run, streams: false)
    }
  }
}
