import ReliefKernelTypes

/// Works out one row of a floor's light, from 0 for none lost to 65,535 for all.
package func lightFloor(_ job: FloorJob, row: Int, into texels: UnsafeMutablePointer<UInt16>) {
  withUnsafeTemporaryAllocation(of: FloorRow.Lookup.self, capacity: job.probes.count + 1) { lookups in
    FloorRow(job, row: row, lookups: lookups.baseAddress.unsafelyUnwrapped).light(texels)
  }
}

private struct FloorRow {
  /// A probe, with the two rows of the grid that it reads.
  struct Lookup {
    let above: UnsafePointer<Float>
    let below: UnsafePointer<Float>
    let columns: Int
    let weights: SIMD4<Float>
  }

  private let job: FloorJob
  private let row: Int
  private let lookups: UnsafeMutablePointer<Lookup>

  init(_ job: FloorJob, row: Int, lookups: UnsafeMutablePointer<Lookup>) {
    self.job = job
    self.row = row
    self.lookups = lookups
    for (index, probe) in job.probes.enumerated() {
      let (x, y) = (probe.fraction.x, probe.fraction.y)
      lookups[index] = Lookup(
        above: start(ofRow: row &+ Int(probe.cells.y)), below: start(ofRow: row &+ Int(probe.cells.y) &+ 1),
        columns: Int(probe.cells.x), weights: SIMD4(1 - x, x, 1 - x, x) * SIMD4(1 - y, 1 - y, y, y))
    }
  }

  func light(_ texels: UnsafeMutablePointer<UInt16>) {
    for column in stride(from: 0, to: job.width, by: 8) {
      let clearance = UnsafeRawPointer(start(ofRow: row) + column).loadUnaligned(as: Lanes.self)
      // A cell just under a side is treated as if it lay at the side's foot, so no light leaks in when cells are mixed.
      let lift = (Lanes(job.section.bevel) - clearance).atLeast(0)
      let isNear = (Lanes(Lighting.reach * job.section.height + job.section.bevel) - clearance).hasPositive
      let loss: Lanes
      switch job.light {
      case .sky:
        guard isNear, (clearance + Lanes(3 * job.cellSize)).hasPositive else { continue }
        loss = hiddenSky(column: column, lift: lift)
      case .sun(let occlusion):
        guard (Lanes(3 * job.cellSize + 1) - lift).hasPositive else { continue }
        let midway = self.clearance(column: column, probe: (job.probes.count &- 1) / 2, plus: .zero)
        let isShaded = (Lanes(job.openBeyond) - midway).hasPositive
        guard isNear || isShaded else { continue }
        let place = Place(
          u: (Lanes.steps + Lanes(Float(column) + 0.5)) * Lanes(job.cellSize),
          v: Lanes((Float(row) + 0.5) * job.cellSize))
        let sky = 1 - Texels(of: occlusion, at: place).level
        loss = 1 - brightness(sky: sky, sun: isShaded ? sunShare(column: column, lift: lift) : Lanes(1))
      }
      // The last tenth of a level is dropped, which leaves more of the floor plain.
      let levels = multiplyAdd(loss, Lanes(65535), Lanes(-25)).atLeast(0).atMost(65535).nearest.words
      UnsafeMutableRawPointer(texels + column).storeBytes(of: SIMD8<UInt16>(truncatingIfNeeded: levels), as: SIMD8.self)
    }
  }

  @inline(__always)
  private func start(ofRow row: Int) -> UnsafePointer<Float> {
    job.grid + min(max(row, 0), job.height &- 1) &* (job.width &+ 2 * floorMargin)
  }

  /// The clearance at a probe, plus `base`.
  @inline(__always)
  private func clearance(column: Int, probe: Int, plus base: Lanes) -> Lanes {
    let lookup = lookups + probe
    let left = min(max(column &+ lookup.pointee.columns, -floorMargin), job.width)
    @inline(__always) func add(_ cells: UnsafePointer<Float>, _ corner: Int, to sum: Lanes) -> Lanes {
      multiplyAdd(
        UnsafeRawPointer(cells + left).loadUnaligned(as: Lanes.self), Lanes(lookup.pointee.weights[corner]), sum)
    }
    let upper = add(lookup.pointee.above + 1, 1, to: add(lookup.pointee.above, 0, to: base))
    return add(lookup.pointee.below + 1, 3, to: add(lookup.pointee.below, 2, to: upper))
  }

  @inline(__always)
  private func sunShare(column: Int, lift: Lanes) -> Lanes {
    var least = Lanes(1)
    for index in 0..<job.probes.count {
      let gap = clearance(column: column, probe: index, plus: lift - Lanes(job.probes[index].value))
      least = least.atMost(gap * Lanes(job.probes[index].sharpness))
    }
    return sunlight(leastClearance: least)
  }

  /// Below a horizon at angle θ lies sin²θ of the cosine-weighted sky.
  @inline(__always)
  private func hiddenSky(column: Int, lift: Lanes) -> Lanes {
    let (section, azimuths) = (job.section, Int(Lighting.skyAzimuths))
    let count = job.probes.count / azimuths
    let perBevel = 1 / max(section.bevel, 1e-6)
    var sum = Lanes(0)
    for azimuth in 0..<azimuths {
      var tangent = Lanes(0)
      for index in azimuth &* count..<(azimuth &+ 1) &* count {
        let probe = job.probes[index]
        let beyondFoot = clearance(column: column, probe: index, plus: lift - Lanes(section.bevel))
        let wall = multiplyAdd(beyondFoot, Lanes(-probe.sharpness / 2), Lanes(0.5)).saturated
        let steepness = Lanes(-min(probe.sharpness / 2, perBevel))
        var bevel = multiplyAdd(beyondFoot + Lanes(section.bevel / 2), steepness, Lanes(0.5)).saturated
        if section.isRound { bevel *= 2 - bevel }
        let height = multiplyAdd(wall, Lanes(section.height - section.rise), bevel * Lanes(section.rise))
        tangent = tangent.atLeast(height * Lanes(probe.value))
      }
      let open = 1 / multiplyAdd(tangent, tangent, Lanes(1))
      let fourth = open * open * open * open
      sum += (1 - open - fourth * fourth * Lighting.skyFade).atLeast(0)
    }
    return sum * Lanes(1 / Float(azimuths))
  }
}
