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
    var sun: Lanes
    var sky: Lanes
  }

  private let solid: UnsafePointer<Solid>
  private let isBevel: Bool
  private let pixels: UnsafeMutablePointer<Colors>
  private let starts: UnsafeMutablePointer<Samples.Run>
  /// Those that are not pending have no share and no depth.
  private let hits: UnsafeMutablePointer<Hit>
  private let pending: UnsafeMutablePointer<RunSet>

  @inline(__always)
  init(_ solid: UnsafePointer<Solid>, isBevel: Bool, pixels: UnsafeMutablePointer<Colors>, scratch: Scratch) {
    self.solid = solid
    self.isBevel = isBevel
    self.pixels = pixels
    starts = scratch.runs
    hits = scratch.hits + (isBevel ? 0 : Tile.vectors)
    pending = scratch.pendingHits + (isBevel ? 0 : 1)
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
      hits[run].place = starts[run].place.moved(by: solid.pointee.eye.drift, times: hits[run].depth)
    }
    findNormals(runs)
    let sun = solid.pointee.sun.direction
    findSunlight(runs.withPositive { hits[$0].normal.dot(sun).atMost(hits[$0].share) })
    findSky(runs)
    for run in runs {
      let hit = hits + run
      let direct = hit.pointee.normal.dot(sun).atLeast(0) * Lanes(1 / sun.z) * hit.pointee.sun
      solid.pointee.add(
        hit.pointee.share, at: hit.pointee.place, normal: hit.pointee.normal,
        brightness: brightness(sky: hit.pointee.sky, sun: direct), to: pixels + run)
      hit.pointee.share = .zero
      hit.pointee.depth = .zero
    }
    pending.pointee = pending.pointee.subtracting(runs)
  }

  @inline(__always)
  private func findNormals(_ runs: RunSet) {
    let (map, section) = (solid.pointee.clearance, solid.pointee.section)
    for run in runs {
      (hits[run].normal.x, hits[run].normal.y) = Texels(of: map.distances, at: hits[run].place).vector(
        of: map.gradients)
    }
    let sign = Lanes(solid.pointee.isRaised ? -1 : 1)
    for run in runs {
      let (x, y) = (hits[run].normal.x, hits[run].normal.y)
      // The gradient fades out across a crease. Restoring most of it leaves the crease sharp, but antialiased.
      var outward = sign / multiplyAdd(x, x, y * y).atLeast(0.4).root
      var upward = Lanes(isBevel ? section.bevel / section.rise : 0)
      if isBevel && section.isRound {
        let h = (1 - hits[run].depth * Lanes(1 / section.rise)).saturated
        outward *= (1 - h * h).root
        upward *= h
      }
      let normal = Directions(x: x * outward, y: y * outward, z: upward)
      hits[run].normal = isBevel ? normal.normalized : normal
    }
  }

  @inline(__always)
  private func findSunlight(_ runs: RunSet) {
    let (map, section, sun) = (solid.pointee.clearance, solid.pointee.section, solid.pointee.sun)
    let deepest = isBevel ? section.rise : section.height
    let probes = deepest < 8 ? 2 : 4
    let perRise = Lanes(1 / max(section.rise, 1e-6))
    for run in runs { hits[run].sun = Lanes(1) }
    for probe in 1...probes {
      for run in runs {
        let climb = hits[run].depth.atMost(sun.longestClimb) * Lanes(Float(probe) / Float(probes))
        let share = ((hits[run].depth - climb) * perRise).saturated
        let side = Lanes(section.bevel) * (section.isRound ? (share * (2 - share)).root : share)
        let radius = (climb * Lanes(sun.spread)).atMost(sun.widestPenumbra)
        let gap = map.value(at: hits[run].place.moved(by: sun.drift, times: climb)) - side
        // A penumbra under a pixel wide is widened into the shadow, so that a side never shades its own edge.
        hits[run].sun = hits[run].sun.atMost(1 + (gap - radius) / radius.atLeast(0.7))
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
    for run in runs {
      let open = ((1 - Texels(of: occlusion, at: hits[run].place).level(bits: 16)) * Lanes(1 / alone)).atMost(1)
      let enclosure = Lanes(1).mixed(with: open * open * open, by: hits[run].depth * Lanes(1 / section.height))
      hits[run].sky = multiplyAdd(hits[run].normal.z, Lanes(0.5), Lanes(0.5)) * enclosure
    }
  }
}
