import ReliefKernelTypes

/// Works out one row of a plane's light, from 0 for none lost to 65,535 for all.
package func lightFloor(_ job: FloorJob, row: Int, into texels: UnsafeMutablePointer<UInt16>) {
  var arena = Arena()
  defer { arena.release() }
  let casters = UnsafeMutableBufferPointer<CasterRow>(start: arena.take(job.casters.count), count: job.casters.count)
  for index in casters.indices { casters[index] = CasterRow(job.casters[index], of: job, row: row, in: &arena) }
  let azimuths = Int(Lighting.skyAzimuths)
  let horizons = UnsafeMutableBufferPointer<Lanes>(start: arena.takeZeroed(azimuths), count: azimuths)

  columns: for column in stride(from: 0, to: job.width, by: 8) {
    var (sun, isShaded) = (Lanes(1), false)
    for caster in casters {
      let (section, clearance) = (caster.section, caster.clearance(column: column))
      // A cell just under a side is treated as if it lay at the side's foot, so no light leaks in when cells are mixed.
      let lift = (Lanes(section.bevel) - clearance).atLeast(0)
      let isNear = (Lanes(Lighting.reach * section.height + section.bevel) - clearance).hasPositive
      if case .sky = job.light {
        guard (clearance + Lanes(3 * job.cellSize)).hasPositive else { continue columns }
        if isNear { caster.raise(horizons, isFirst: !isShaded, column: column, lift: lift) }
      } else {
        guard (Lanes(3 * job.cellSize + 1) - lift).hasPositive else { continue columns }
        if caster.mayShade(column: column) {
          sun = sun.atMost(caster.sunShare(column: column, lift: lift))
          isShaded = true
        }
      }
      isShaded = isShaded || isNear
    }
    guard isShaded else { continue }
    let loss: Lanes
    if case .sun(let occlusion) = job.light {
      let place = Place(
        u: (Lanes.steps + Lanes(Float(column) + 0.5)) * Lanes(job.cellSize), v: Lanes((Float(row) + 0.5) * job.cellSize)
      )
      loss = 1 - brightness(sky: 1 - Texels(of: occlusion, at: place).level, sun: sun)
    } else {
      loss = hiddenSky(below: horizons)
    }
    // The last tenth of a level is dropped, which leaves more of the floor plain.
    let levels = multiplyAdd(loss, Lanes(65535), Lanes(-25)).atLeast(0).atMost(65535).nearest.words
    UnsafeMutableRawPointer(texels + column).storeBytes(of: SIMD8<UInt16>(truncatingIfNeeded: levels), as: SIMD8.self)
  }
}

/// Below a horizon at angle θ lies sin²θ of the cosine-weighted sky.
@inline(__always)
private func hiddenSky(below tangents: UnsafeMutableBufferPointer<Lanes>) -> Lanes {
  var sum = Lanes(0)
  for tangent in tangents {
    let open = 1 / multiplyAdd(tangent, tangent, Lanes(1))
    let fourth = open * open * open * open
    sum += (1 - open - fourth * fourth * Lighting.skyFade).atLeast(0)
  }
  return sum * Lanes(1 / Float(tangents.count))
}

/// What one row of a plane sees of one caster.
private struct CasterRow {
  /// A probe, with the two rows of the grid that it reads.
  struct Lookup {
    let above: UnsafePointer<Float>
    let below: UnsafePointer<Float>
    let columns: Int
    let weights: SIMD4<Float>
  }

  private let caster: FloorJob.Caster
  private let size: (width: Int, height: Int)
  private let row: Int
  private let lookups: UnsafeMutablePointer<Lookup>

  init(_ caster: FloorJob.Caster, of job: FloorJob, row: Int, in arena: inout Arena) {
    self.caster = caster
    self.row = row
    size = (job.width, job.height)
    lookups = arena.take(caster.probes.count)
    for (index, probe) in caster.probes.enumerated() {
      let (x, y) = (probe.fraction.x, probe.fraction.y)
      lookups[index] = Lookup(
        above: start(ofRow: row &+ Int(probe.cells.y)), below: start(ofRow: row &+ Int(probe.cells.y) &+ 1),
        columns: Int(probe.cells.x), weights: SIMD4(1 - x, x, 1 - x, x) * SIMD4(1 - y, 1 - y, y, y))
    }
  }

  @inline(__always) var section: CrossSection { caster.section }

  @inline(__always)
  func clearance(column: Int) -> Lanes {
    UnsafeRawPointer(start(ofRow: row) + column).loadUnaligned(as: Lanes.self)
  }

  @inline(__always)
  func mayShade(column: Int) -> Bool {
    (Lanes(caster.openBeyond) - clearance(column: column, probe: (caster.probes.count &- 1) / 2, plus: .zero))
      .hasPositive
  }

  @inline(__always)
  private func start(ofRow row: Int) -> UnsafePointer<Float> {
    caster.grid + min(max(row, 0), size.height &- 1) &* (size.width &+ 2 * floorMargin)
  }

  /// The clearance at a probe, plus `base`.
  @inline(__always)
  private func clearance(column: Int, probe: Int, plus base: Lanes) -> Lanes {
    let lookup = lookups + probe
    let left = min(max(column &+ lookup.pointee.columns, -floorMargin), size.width)
    @inline(__always) func add(_ cells: UnsafePointer<Float>, _ corner: Int, to sum: Lanes) -> Lanes {
      multiplyAdd(
        UnsafeRawPointer(cells + left).loadUnaligned(as: Lanes.self), Lanes(lookup.pointee.weights[corner]), sum)
    }
    let upper = add(lookup.pointee.above + 1, 1, to: add(lookup.pointee.above, 0, to: base))
    return add(lookup.pointee.below + 1, 3, to: add(lookup.pointee.below, 2, to: upper))
  }

  @inline(__always)
  func sunShare(column: Int, lift: Lanes) -> Lanes {
    var least = Lanes(1)
    for index in 0..<caster.probes.count {
      let gap = clearance(column: column, probe: index, plus: lift - Lanes(caster.probes[index].value))
      least = least.atMost(gap * Lanes(caster.probes[index].sharpness))
    }
    return sunlight(leastClearance: least)
  }

  /// Brings the tangent of the horizon in each direction up to the caster's top.
  @inline(__always)
  func raise(_ horizons: UnsafeMutableBufferPointer<Lanes>, isFirst: Bool, column: Int, lift: Lanes) {
    let count = caster.probes.count / horizons.count
    let perBevel = 1 / max(section.bevel, 1e-6)
    for azimuth in horizons.indices {
      var tangent = isFirst ? .zero : horizons[azimuth]
      for index in azimuth &* count..<(azimuth &+ 1) &* count {
        let probe = caster.probes[index]
        let beyondFoot = clearance(column: column, probe: index, plus: lift - Lanes(section.bevel))
        let wall = multiplyAdd(beyondFoot, Lanes(-probe.sharpness / 2), Lanes(0.5)).saturated
        let steepness = Lanes(-min(probe.sharpness / 2, perBevel))
        var bevel = multiplyAdd(beyondFoot + Lanes(section.bevel / 2), steepness, Lanes(0.5)).saturated
        if section.isRound { bevel *= 2 - bevel }
        let height = multiplyAdd(wall, Lanes(section.height - section.rise), bevel * Lanes(section.rise))
        tangent = tangent.atLeast(height * Lanes(probe.value))
      }
      horizons[azimuth] = tangent
    }
  }
}
