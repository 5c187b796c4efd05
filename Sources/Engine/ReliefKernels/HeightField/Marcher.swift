import ReliefKernelTypes

/// Eight rays on their way down to a height field.
struct Ray {
  /// Where they cross the picture, and where they would meet the page.
  var pixel: Place
  var start: Place
  /// The last level at which they were in the air, and the one after it. A gap is the height above the ground there.
  var above: Lanes
  var gapAbove: Lanes
  var level: Lanes
  var gap: Lanes
  /// The texels from there to a cliff.
  var room: Lanes
}

/// Finds the level at which the rays of a tile meet a height field.
struct Marcher {
  /// In texels: the longest step that passes over no wall.
  private static var stride: Float { 1.4 }

  private let maps: FieldMaps
  private let scratch: Scratch
  private let drift: SIMD2<Float>
  /// All that the tile's rays can meet.
  let ground: FieldCell
  /// How many texels a ray moves for each unit of depth.
  let speed: Float

  @inline(__always)
  init(_ field: UnsafePointer<LitField>, over context: TileContext, scratch: Scratch) {
    let (maps, drift) = (field.pointee.maps, field.pointee.drift)
    let corners = Homography(of: context.pass).place(
      x: Lanes(0, 18, 0, 18, 0, 18, 0, 18) + (context.x - 1), y: Lanes(0, 0, 18, 18, 0, 0, 18, 18) + (context.y - 1))
    var ground = FieldCell()
    (ground.low, ground.high) = (maps.lowest, maps.lowest + maps.range)
    // What lies under the rays bounds their levels, which narrows what lies under them.
    for _ in 0..<2 {
      let levels = Lanes(lowHalf: SIMD4(repeating: ground.low), highHalf: SIMD4(repeating: ground.high))
      ground = maps.cell(around: corners.moved(by: -drift, times: levels))
      if ground.high - ground.low > 0.75 * maps.range { break }
    }
    self.maps = maps
    self.scratch = scratch
    self.drift = drift
    self.ground = ground
    speed = (drift * drift).sum().squareRoot() * maps.heights.scale
  }

  /// Whether some of the ground may hide some other.
  @inline(__always) var hasCliffs: Bool { ground.step * speed > 0.6 }

  /// Sets each ray's `level`.
  /// - Returns: The runs that have come near a cliff.
  @inline(never) @discardableResult
  func cast(_ runs: RunSet, of rays: UnsafeMutablePointer<Ray>) -> RunSet {
    let (top, span) = (ground.high, ground.high - ground.low)
    guard hasCliffs else {
      // On gentle ground, each guess at the level brings the next one nearer.
      for run in runs { rays[run].level = Lanes(top - span / 2) }
      let (error, shrinking) = (span / 2 * speed, ground.step * speed)
      for _ in 0..<(span == 0 ? 0 : error * shrinking < 0.1 ? 1 : error * shrinking * shrinking < 0.1 ? 2 : 3) {
        probe(runs, of: rays, at: { rays[$0].level }) { run, gap, _ in rays[run].level -= gap }
      }
      return RunSet(bits: 0)
    }
    // Rounding must not leave a ray in the air over the highest ground.
    let start = Lanes(top - 1e-4 * span)
    for run in runs { (rays[run].above, rays[run].gapAbove, rays[run].level) = (Lanes(top), Lanes(1), start) }
    // A ray that is more slanting than a cliff is steep can pass through any ground.
    let pace = speed * Lighting.cliff < 0.65 ? speed : speed / (1 + speed * Lighting.cliff)
    let (least, bottom) = (max(0.12, span * speed / 256), ground.low - 1e-3)
    // Room is counted in squares, which a slanting ray takes longer to cross.
    let slant = speed / (max(abs(drift.x), abs(drift.y)) * maps.heights.scale)
    var (open, near) = (runs, RunSet(bits: 0))
    for _ in 0...256 {
      var airborne = RunSet(bits: 0)
      probe(open, of: rays, at: { rays[$0].level }) { run, gap, room in
        (rays[run].gap, rays[run].room) = (gap, room)
        near.insert(run, if: (3 - room).hasPositive)
        airborne.insert(run, if: gap.hasPositive)
      }
      open = airborne
      guard !open.isEmpty else { break }
      for run in open {
        let ray = rays[run]
        // It goes no further than just under the ground that it is over, or it could cut a corner.
        let way = (ray.gap * pace).atMost(ray.room * slant).atLeast(Self.stride).atMost(ray.gap * speed) + least
        rays[run].level = ray.level.replacing(
          with: multiplyAdd(way, Lanes(-1 / speed), ray.level).atLeast(bottom), if: ray.gap)
        rays[run].above = ray.above.replacing(with: ray.level, if: ray.gap)
        rays[run].gapAbove = ray.gapAbove.replacing(with: ray.gap, if: ray.gap)
      }
    }
    refine(runs, of: rays)
    return near
  }

  /// Halves the last step where it was a long one onto a cliff, and then takes the ground to be straight.
  @inline(__always)
  private func refine(_ runs: RunSet, of rays: UnsafeMutablePointer<Ray>) {
    let sloping = runs.withPositive { run in
      let (fall, closing) = (rays[run].above - rays[run].level, rays[run].gapAbove - rays[run].gap)
      return ((closing - fall).magnitude - 0.25).atMost(fall * speed - 0.4).atMost(2 - rays[run].room)
    }
    @inline(__always) func halfway(_ run: Int) -> Lanes { (rays[run].above + rays[run].level) * 0.5 }
    for _ in 0..<2 {
      probe(sloping, of: rays, at: halfway) { run, next, _ in
        let (ray, middle) = (rays[run], halfway(run))
        rays[run].above = ray.above.replacing(with: middle, if: next)
        rays[run].gapAbove = ray.gapAbove.replacing(with: next, if: next)
        rays[run].level = middle.replacing(with: ray.level, if: next)
        rays[run].gap = next.replacing(with: ray.gap, if: next)
      }
    }
    for run in runs {
      let ray = rays[run]
      rays[run].level = ray.above.mixed(with: ray.level, by: (ray.gapAbove / (ray.gapAbove - ray.gap)).saturated)
    }
  }

  @inline(__always)
  private func probe(
    _ runs: RunSet, of rays: UnsafeMutablePointer<Ray>, at level: (Int) -> Lanes,
    _ visit: (_ run: Int, _ gap: Lanes, _ room: Lanes) -> Void
  ) {
    let (heights, drift, unit, lowest) = (maps.heights, drift, Lanes(maps.range / 65535), Lanes(maps.lowest))
    heights.lookUp(runs, scratch: scratch, at: { rays[$0].start.moved(by: -drift, times: level($0)) }) { run, texels in
      let found = texels.levelAndCount
      visit(run, level(run) - multiplyAdd(found.level, unit, lowest), found.count)
    }
  }
}

extension FieldMaps {
  /// Sums up the cells under the box that holds some places.
  @inline(__always)
  fileprivate func cell(around places: Place) -> FieldCell {
    @inline(__always) func cells(_ values: Lanes, _ offset: Float, _ count: Int32) -> ClosedRange<Int> {
      let texels = multiplyAdd(values, Lanes(heights.scale), Lanes(offset)).atLeast(0).atMost(Float(count &- 1))
      return Int(-(0 - texels).greatest) / fieldCellSide...Int(texels.greatest) / fieldCellSide
    }
    let columns = cells(places.u, heights.offset.x, heights.width)
    var sum = FieldCell()
    for row in cells(places.v, heights.offset.y, heights.height) {
      let line = self.cells + row &* (Int(heights.width) / fieldCellSide)
      for column in columns {
        let cell = line[column]
        (sum.low, sum.high) = (cell.low < sum.low ? cell.low : sum.low, cell.high > sum.high ? cell.high : sum.high)
        sum.step = cell.step > sum.step ? cell.step : sum.step
        sum.varying.insert(cell.varying)
      }
    }
    return sum
  }
}
