import ReliefKernelTypes

extension ClearanceMap {
  @inline(__always)
  func value(at place: Place) -> Lanes {
    value(of: Texels(of: distances, at: place))
  }

  @inline(__always)
  func value(of texels: Texels) -> Lanes {
    multiplyAdd(texels.level, Lanes(gain), Lanes(bias))
  }
}

/// Finds what each pixel of a tile sees of a solid, and how much of the pixel every part takes.
///
/// A pixel is a narrow bundle of rays. The *gap* between its middle and the side is the clearance less the side's inset.
/// While the gap is within half a pixel, each fall to a new low stops that share of the bundle. So walls, creases and
/// silhouettes are all antialiased by one rule, and what is never stopped reaches the floor.
struct RayCaster {
  /// The clearance of each run at one depth.
  private struct Waypoint {
    let depth: Float
    let clearances: UnsafeMutablePointer<Lanes>
  }

  /// Both ends, and one for each halving of the way.
  static var mostWaypoints: Int { 12 }

  private let solid: UnsafePointer<LitSolid>
  private let scratch: Scratch
  private let section: CrossSection
  /// In the layer.
  private let pixelSize: Float
  /// How far a ray moves for each unit of depth.
  private let speed: Float
  /// For each run, the least gap so far, within half a pixel either way.
  private let leastGaps: UnsafeMutablePointer<Lanes>
  private let bevel: SideShader
  private let wall: SideShader

  @inline(__always)
  init(_ solid: UnsafePointer<LitSolid>, pixelSize: Float, pixels: UnsafeMutablePointer<Colors>, scratch: Scratch) {
    self.solid = solid
    self.scratch = scratch
    self.pixelSize = pixelSize
    section = solid.pointee.section
    speed = (solid.pointee.drift * solid.pointee.drift).sum().squareRoot()
    leastGaps = scratch.solid.floorShares
    bevel = SideShader(solid, isBevel: true, pixels: pixels, scratch: scratch)
    wall = SideShader(solid, isBevel: false, pixels: pixels, scratch: scratch)
  }

  /// Adds the sides to the pixels, and sets the scratch's shares of the top and the floor.
  @inline(never)
  func cast(_ runs: RunSet) {
    let top = waypoint(0, at: 0, for: runs)
    let open = runs.withPositive { run in
      leastGaps[run] = top.clearances[run].atLeast(-pixelSize / 2).atMost(pixelSize / 2)
      scratch.solid.topShares[run] = 1 - openShare(run)
      return openShare(run)
    }
    march(from: top, to: waypoint(1, at: section.height, for: open), runs: open, nextWaypoint: 2)
    bevel.shade()
    wall.shade()
    for run in runs { scratch.solid.floorShares[run] = openShare(run) }
  }

  @inline(__always)
  private func openShare(_ run: Int) -> Lanes {
    (leastGaps[run] + Lanes(pixelSize / 2)) * Lanes(1 / pixelSize)
  }

  @inline(never)
  private func waypoint(_ index: Int, at depth: Float, for runs: RunSet) -> Waypoint {
    let clearances = scratch.solid.clearances + index &* Tile.vectors
    var map = solid.pointee.clearance
    map.distances.offset += solid.pointee.drift * (depth * map.distances.scale)
    let starts = scratch.runs
    map.distances.lookUp(runs, scratch: scratch, at: { starts[$0].place }) { clearances[$0] = map.value(of: $1) }
    return Waypoint(depth: depth, clearances: clearances)
  }

  /// Halves the way until the clearance changes evenly along it.
  private func march(from near: Waypoint, to far: Waypoint, runs: RunSet, nextWaypoint: Int) {
    let length = speed * (far.depth - near.depth)
    let slack = Lanes(length / 2 + section.inset(at: far.depth))
    /// Over 0 where something may be stopped. Clearance changes no faster than the ray moves, which bounds the gap.
    @inline(__always) func threat(_ run: Int) -> Lanes {
      multiplyAdd(near.clearances[run] + far.clearances[run], Lanes(-0.5), leastGaps[run] + slack).atMost(
        openShare(run))
    }
    let runs = runs.withPositive(threat)
    guard !runs.isEmpty else { return }
    guard length > 0.8 * pixelSize, nextWaypoint < Self.mostWaypoints else {
      return meet(from: near, to: far, runs: runs)
    }

    let middle = waypoint(nextWaypoint, at: (near.depth + far.depth) / 2, for: runs)
    var bent = runs
    if length < 16 * pixelSize {
      bent = runs.withPositive { run in
        let bend = multiplyAdd(near.clearances[run] + far.clearances[run], Lanes(-0.5), middle.clearances[run])
        return (bend.magnitude - Lanes(0.12 * pixelSize)).atMost(threat(run))
      }
      meet(from: near, to: middle, runs: runs.subtracting(bent))
      meet(from: middle, to: far, runs: runs.subtracting(bent))
    }
    guard !bent.isEmpty else { return }
    march(from: near, to: middle, runs: bent, nextWaypoint: nextWaypoint &+ 1)
    march(from: middle, to: far, runs: bent, nextWaypoint: nextWaypoint &+ 1)
  }

  /// Stops what meets the bevel or the wall on a way along which the clearance changes evenly.
  @inline(never)
  private func meet(from near: Waypoint, to far: Waypoint, runs: RunSet) {
    let rise = section.rise
    if near.depth < rise {
      let part = Segment(from: near.depth, to: min(far.depth, rise), of: section, between: near.depth, far.depth)
      section.isRound
        ? stop(runs, along: part, near, far, in: bevel, part.meetArc)
        : stop(runs, along: part, near, far, in: bevel, part.meetLine)
    }
    if far.depth > rise {
      let part = Segment(from: max(near.depth, rise), to: far.depth, of: section, between: near.depth, far.depth)
      stop(runs, along: part, near, far, in: wall, part.meetLine)
    }
  }

  @inline(__always)
  private func stop(
    _ runs: RunSet, along part: Segment, _ near: Waypoint, _ far: Waypoint, in side: SideShader,
    _ meet: (_ first: Lanes, _ last: Lanes, _ narrow: (Lanes) -> Lanes) -> Lanes
  ) {
    @inline(__always) func clearance(_ run: Int, _ share: Float) -> Lanes {
      near.clearances[run].mixed(with: far.clearances[run], by: Lanes(share))
    }
    let reached = runs.withPositive { run in
      let lowest = clearance(run, part.shares.x).atMost(clearance(run, part.shares.y)) - Lanes(part.insets.y)
      return (leastGaps[run] - lowest).atMost(openShare(run))
    }
    for run in reached {
      let before = leastGaps[run]
      let first = clearance(run, part.shares.x)
      let depth = meet(first, clearance(run, part.shares.y)) { gap in
        leastGaps[run] = gap.atLeast(-pixelSize / 2).atMost(before)
        return (before + leastGaps[run]) * 0.5
      }
      let share = (before - leastGaps[run]) * Lanes(1 / pixelSize)
      side.add(share, at: depth, run: run, retreat: first - Lanes(part.insets.x + 0.3 * pixelSize) - before)
    }
  }
}
