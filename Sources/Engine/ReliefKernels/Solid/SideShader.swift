import ReliefKernelTypes

/// Collects what the rays of a tile stop on a solid's bevel, or on its wall, and lights it.
struct SideShader {
  /// What one run of pixels sees of the side.
  struct Hit {
    var share: Lanes
    /// The sum of the depths, weighted by their shares, until `shade` divides it.
    var depth: Lanes
    var place: Place
    var normal: Directions
    /// On a crease, the normal of its other side, and that side's part of the share.
    var otherNormal: Directions
    var otherPart: Lanes
    var sun: Lanes
    /// The share of its own sky that other sides leave it.
    var sky: Lanes
    var brightness: Lanes
  }

  private let solid: UnsafePointer<LitSolid>
  private let isBevel: Bool
  private let pixels: UnsafeMutablePointer<Colors>
  private let scratch: Scratch
  /// Those that are not pending have no share and no depth.
  private let hits: UnsafeMutablePointer<Hit>
  private let pending: UnsafeMutablePointer<RunSet>

  @inline(__always)
  init(_ solid: UnsafePointer<LitSolid>, isBevel: Bool, pixels: UnsafeMutablePointer<Colors>, scratch: Scratch) {
    self.solid = solid
    self.isBevel = isBevel
    self.pixels = pixels
    self.scratch = scratch
    hits = scratch.solid.hits + (isBevel ? 0 : Tile.vectors)
    pending = scratch.solid.pendingHits + (isBevel ? 0 : 1)
  }

  /// `retreat` is over 0 where the rays have left the side since they last met it.
  @inline(__always)
  func add(_ share: Lanes, at depth: Lanes, run: Int, retreat: Lanes) {
    // Rays that graze one side and go on to another must not be averaged into a point between the two.
    if retreat.atMost(share).atMost(hits[run].share).hasPositive { shade(RunSet(bits: 1 &<< UInt32(run))) }
    hits[run].share += share
    hits[run].depth = multiplyAdd(share, depth, hits[run].depth)
    pending.pointee.insert(run, if: share.hasPositive)
  }

  @inline(__always)
  func shade() {
    if !pending.pointee.isEmpty { shade(pending.pointee) }
  }

  @inline(never)
  private func shade(_ runs: RunSet) {
    for run in runs {
      hits[run].depth /= hits[run].share.atLeast(1e-9)
      hits[run].place = scratch.runs[run].place.moved(by: solid.pointee.drift, times: hits[run].depth)
    }
    let creased = findNormals(runs)
    let sun = solid.pointee.sun.direction
    let lit = runs.withPositive { hits[$0].normal.dot(sun).atMost(hits[$0].share) }
    findSunlight(lit.union(creased))
    findSky(runs)
    // The sides of a crease are lit apart and then mixed. The light on their mean normal would be a bright thread.
    for run in creased { hits[run].otherPart *= hits[run].share }
    for run in creased { hits[run].share -= hits[run].otherPart }
    light(runs)
    for run in creased {
      hits[run].share = hits[run].otherPart
      hits[run].normal = hits[run].otherNormal
    }
    if !creased.isEmpty { light(creased) }
    for run in runs {
      hits[run].share = .zero
      hits[run].depth = .zero
    }
    pending.pointee = pending.pointee.subtracting(runs)
  }

  @inline(never)
  private func light(_ runs: RunSet) {
    let sun = solid.pointee.sun.direction
    for run in runs {
      let normal = hits[run].normal
      let direct = normal.dot(sun).atLeast(0) * Lanes(1 / sun.z) * hits[run].sun
      hits[run].brightness = brightness(sky: multiplyAdd(normal.z, Lanes(0.5), Lanes(0.5)) * hits[run].sky, sun: direct)
    }
    for run in runs {
      let hit = hits + run
      solid.pointee.add(
        hit.pointee.share, at: hit.pointee.place, normal: hit.pointee.normal,
        brightness: hit.pointee.brightness, to: pixels + run)
    }
  }

  /// - Returns: The runs that a crease passes through.
  @inline(__always)
  private func findNormals(_ runs: RunSet) -> RunSet {
    let map = solid.pointee.clearance
    var creased = RunSet(bits: 0)
    map.distances.lookUp(runs, scratch: scratch, at: { hits[$0].place }) { run, texels in
      let (x, y) = texels.vector(of: map.gradients)
      hits[run].normal = Directions(x: x, y: y, z: .zero)
      creased.insert(run, if: (Lighting.crease - multiplyAdd(x, x, y * y)).atMost(hits[run].share).hasPositive)
    }
    for run in creased { splitCrease(at: hits + run) }
    for run in creased { hits[run].otherNormal = normal(gradient: hits[run].otherNormal, depth: hits[run].depth) }
    for run in runs { hits[run].normal = normal(gradient: hits[run].normal, depth: hits[run].depth) }
    return creased
  }

  /// Across a crease the gradient is the mean of two, and so is short. They differ in the direction that it changes in.
  @inline(__always)
  private func splitCrease(at hit: UnsafeMutablePointer<Hit>) {
    let map = solid.pointee.clearance
    let (across, down) = Texels(of: map.distances, at: hit.pointee.place).slopes(of: map.gradients)
    let (first, second) = (Directions(x: across.x, y: across.y, z: .zero), Directions(x: down.x, y: down.y, z: .zero))
    let (a, b) = (first.dot(first).root, second.dot(second).root * first.dot(second).signs)
    let axis = Directions(x: a * first.x + b * second.x, y: a * first.y + b * second.y, z: .zero).normalized

    let mean = hit.pointee.normal
    let along = mean.dot(axis)
    let spread = (Lighting.crease - mean.dot(mean) + along * along).atLeast(along * along).root
    hit.pointee.normal = Directions(
      x: mean.x + axis.x * (spread - along), y: mean.y + axis.y * (spread - along), z: .zero)
    hit.pointee.otherNormal = Directions(
      x: mean.x - axis.x * (spread + along), y: mean.y - axis.y * (spread + along), z: .zero)
    // The gradient was blurred over two or three pixels, and the crease is brought back to about one.
    hit.pointee.otherPart = multiplyAdd(along / spread.atLeast(1e-6), Lanes(-0.9), Lanes(0.5)).saturated
  }

  @inline(__always)
  private func normal(gradient: Directions, depth: Lanes) -> Directions {
    let section = solid.pointee.section
    var outward = Lanes(solid.pointee.isRaised ? -1 : 1) / gradient.dot(gradient).atLeast(0.1).root
    guard isBevel else { return Directions(x: gradient.x * outward, y: gradient.y * outward, z: .zero) }
    var upward = Lanes(section.bevel / section.rise)
    if section.isRound {
      let h = (1 - depth * Lanes(1 / section.rise)).saturated
      outward *= (1 - h * h).root
      upward *= h
    }
    return Directions(x: gradient.x * outward, y: gradient.y * outward, z: upward).normalized
  }

  @inline(__always)
  private func findSunlight(_ runs: RunSet) {
    let sun = solid.pointee.sun
    for run in runs { hits[run].sun = Lanes(1) }
    let (section, map) = (solid.pointee.section, solid.pointee.clearance)
    let probes = (isBevel ? section.rise : section.height) < 8 ? 2 : Int(Lighting.sideProbes)
    for probe in 1...probes {
      @inline(__always) func climb(_ run: Int) -> Lanes {
        hits[run].depth.atMost(sun.longestClimb) * (Float(probe) / Float(probes))
      }
      @inline(__always) func place(_ run: Int) -> Place { hits[run].place.moved(by: sun.drift, times: climb(run)) }
      map.distances.lookUp(runs, scratch: scratch, at: place) { run, texels in
        let climb = climb(run)
        let radius = (climb * Lanes(sun.spread)).atMost(sun.widestPenumbra)
        let share = ((hits[run].depth - climb) * Lanes(1 / max(section.rise, 1e-6))).saturated
        let gap = map.value(of: texels) - section.bevel * (section.isRound ? (share * (2 - share)).root : share)
        hits[run].sun = hits[run].sun.atMost(1 + (gap - radius) / radius.atLeast(Lighting.finestPenumbra))
      }
    }
    for run in runs { hits[run].sun = sunlight(leastClearance: hits[run].sun) }
  }

  /// A lone side leaves its foot a known share of the sky. Whatever else is missing there is hidden by other sides,
  /// and more so the deeper a point is.
  @inline(__always)
  private func findSky(_ runs: RunSet) {
    let (occlusion, section) = (solid.pointee.occlusion, solid.pointee.section)
    let slope = section.height / max(section.bevel, 1e-6)
    let alone = section.isRound || slope > 1 ? 0.5 : 0.5 + 0.5 / (1 + slope * slope).squareRoot()
    occlusion.lookUp(runs, scratch: scratch, at: { hits[$0].place }) { run, texels in
      let open = ((1 - texels.level) * Lanes(1 / alone)).atMost(1)
      hits[run].sky = Lanes(1).mixed(with: open * open * open, by: hits[run].depth * Lanes(1 / section.height))
    }
  }
}
