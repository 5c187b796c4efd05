import ReliefKernelTypes

/// What eight rays have found on a height field.
struct Spot {
  var place: Place
  var position: Texels.Position
  var normal: Directions
  var fill: Colors
  /// As in `FieldMaps`.
  var finish: Colors
  /// The shares of the sun and of the sky that reach it.
  var sun: Lanes
  var sky: Lanes
  /// Which table of reflections it reads, and how much of the next.
  var table: Lanes
  /// The substance's tint and slopes.
  var grain: Directions

  @inline(__always) var metallic: Lanes { finish.red }
  @inline(__always) var clarity: Lanes { finish.green }
  @inline(__always) var iridescence: Lanes { finish.blue }
  @inline(__always) var graininess: Lanes { finish.alpha }
}

/// Lights what the rays of a tile have met. It takes all runs through one step before the next, and leaves out the
/// lookups and the steps that change nothing in the tile.
struct FieldShader {
  private let field: UnsafePointer<LitField>
  private let varying: FieldCell.Maps
  private let spots: UnsafeMutablePointer<Spot>
  /// What the maps hold, where they do not vary.
  private let fill: SIMD4<Float>
  private let finish: SIMD4<Float>
  private let table: Float

  /// - Parameters:
  ///   - field: What is lit.
  ///   - varying: The maps that must be looked up for each pixel.
  ///   - isSunk: Whether any of the tile is below the page.
  ///   - place: One that the tile shows.
  ///   - scratch: Room to work in.
  @inline(__always)
  init(_ field: UnsafePointer<LitField>, varying: FieldCell.Maps, isSunk: Bool, at place: Place, scratch: Scratch) {
    self.field = field
    spots = scratch.field.spots
    let maps = field.pointee.maps
    let index = Texels(of: maps.heights, at: place).firstIndex
    @inline(__always) func channels(_ map: UnsafeRawPointer) -> SIMD4<Float> {
      let bytes = map.load(fromByteOffset: 4 &* index, as: SIMD4<UInt8>.self)
      return SIMD4(Float(bytes.z), Float(bytes.y), Float(bytes.x), Float(bytes.w)) / 255
    }
    (fill, finish) = (channels(maps.colors), channels(maps.finishes))
    // A dark floor's sheen needs the whole way.
    self.varying = isSunk && max(fill.x, fill.y, fill.z) < 0.5 && varying.isEmpty ? .leans : varying
    table = Float(maps.lights.load(fromByteOffset: 2 &* index &+ 1, as: UInt8.self)) / 32
    // A tile's rows lie far apart in memory, where the processor cannot foresee them. These are the next but one's.
    for row in -9...9 {
      let ahead = index &+ row &* Int(maps.heights.width) &+ 2 * tileSide
      if !varying.isEmpty { prefetch(maps.heights.texels + 4 &* ahead) }
      if varying.contains(.leans) { prefetch(maps.leans + 4 &* ahead) }
      if varying.contains(.colors) { prefetch(maps.colors + 4 &* ahead) }
      if varying.contains(.finishes) { prefetch(maps.finishes + 4 &* ahead) }
      if !varying.isEmpty { prefetch(maps.lights + 2 &* ahead) }
    }
    guard hasGrain, let grain = field.pointee.grain else { return }
    let first = Texels(of: grain.table, at: grain.position(of: place, level: .zero)).firstIndex
    for row in -10...10 { prefetch(grain.table.texels + 4 &* (first &+ row &* Int(grain.table.width) &+ 3 * tileSide)) }
  }

  @inline(__always) var texelsInUnit: Float { field.pointee.maps.heights.scale }
  @inline(__always) var isOpaque: Bool { !varying.contains(.colors) && fill.w == 1 && !mayHave(finish.y) }
  @inline(__always) private var isPage: Bool { !varying.contains(.colors) && fill.w == 0 }
  @inline(__always) private var hasGrain: Bool { field.pointee.grain != nil && mayHave(finish.w) }
  @inline(__always) private var reflects: Bool {
    field.pointee.reflects
      && (mayHave(finish.x + finish.y + finish.z) || table < Lighting.roughestTable || varying.contains(.blurs))
  }

  /// That of the whole tile, if it has only one.
  @inline(__always) var flatColor: SIMD4<Float>? { varying.isEmpty && !hasGrain && !reflects ? fill : nil }

  @inline(__always)
  private func mayHave(_ amount: Float) -> Bool { amount > 0 || varying.contains(.finishes) }

  /// - Parameters:
  ///   - runs: Those whose rays have been cast.
  ///   - rays: One for each run of the tile.
  ///   - corner: Where the tile's first ray is in the picture.
  ///   - pixels: Takes their colours.
  @inline(__always)
  func shade(
    _ runs: RunSet, of rays: UnsafePointer<Ray>, from corner: SIMD2<Float>, into pixels: UnsafeMutablePointer<Colors>
  ) {
    let drift = field.pointee.drift
    for run in runs { spots[run].place = rays[run].start.moved(by: -drift, times: rays[run].level) }
    if varying.isEmpty && !reflects { return shadeOpenGrain(runs, of: rays, into: pixels) }
    readMaps(runs)
    findLight(runs, of: rays)
    if isPage {
      for run in runs { pixels[run] = Colors { $0 == 3 ? shadeOnPage(at: spots + run) : .zero } }
      return
    }
    if hasGrain { addGrain(runs, of: rays) }
    if field.pointee.isIridescent && mayHave(finish.z) { addRainbow(runs) }
    lightMatte(runs, of: rays, into: pixels)
    if reflects { addReflections(runs, of: rays, from: corner, to: pixels) }
    guard varying.contains(.colors) || fill.w < 1 else { return }
    for run in runs { pixels[run].alpha += (1 - spots[run].fill.alpha) * shadeOnPage(at: spots + run) }
  }

  /// Most of a page of stone, wood or paper is only this.
  @inline(never)
  private func shadeOpenGrain(_ runs: RunSet, of rays: UnsafePointer<Ray>, into pixels: UnsafeMutablePointer<Colors>) {
    guard let grain = field.pointee.grain else { return }
    let (fill, sun, share) = (Colors(fill), field.pointee.sun, Lanes(finish.w))
    for run in runs { spots[run].position = grain.position(of: spots[run].place, level: rays[run].level) }
    for run in runs {
      let grained = grain.applying(
        grain.entry(at: spots[run].position, share: share), to: fill, sun: sun, lit: Lanes(1))
      pixels[run] = grained
    }
  }

  @inline(never)
  private func readMaps(_ runs: RunSet) {
    let maps = field.pointee.maps
    if !varying.isEmpty {
      for run in runs { spots[run].position = Texels(of: maps.heights, at: spots[run].place).position }
    }
    @inline(__always) func texels(_ run: Int) -> Texels { Texels(of: maps.heights, at: spots[run].position) }
    for run in runs { spots[run].fill = varying.contains(.colors) ? texels(run).colors(of: maps.colors) : Colors(fill) }
    for run in runs {
      spots[run].finish = varying.contains(.finishes) ? texels(run).colors(of: maps.finishes) : Colors(finish)
    }
    guard varying.contains(.leans) else { return runs.forEach { spots[$0].normal = .up } }
    for run in runs {
      let (x, y) = texels(run).halves(of: maps.leans, full: 16383)
      let twice = 2 / multiplyAdd(x, x, multiplyAdd(y, y, Lanes(1)))
      spots[run].normal = Directions(x: x * twice, y: y * twice, z: twice - 1)
    }
  }

  @inline(never)
  private func findLight(_ runs: RunSet, of rays: UnsafePointer<Ray>) {
    let (maps, horizons, sun) = (field.pointee.maps, field.pointee.horizons, field.pointee.sun)
    for run in runs { (spots[run].sun, spots[run].sky, spots[run].table) = (Lanes(1), Lanes(1), Lanes(table)) }
    guard !varying.isDisjoint(with: [.shade, .blurs]) else { return }
    for run in runs {
      let (hidden, table) = Texels(of: maps.heights, at: spots[run].position).bytes(of: maps.lights)
      (spots[run].sky, spots[run].table) = (multiplyAdd(hidden, Lanes(-1 / 255), Lanes(1)), table * (1 / 32))
    }
    guard varying.contains(.shade) else { return }
    let bias = Lanes(Lighting.normalBias / horizons.scale)
    let length = (sun.drift * sun.drift).sum().squareRoot()
    for run in runs {
      let (place, normal) = (spots[run].place, spots[run].normal)
      let beside = Place(u: multiplyAdd(normal.x, bias, place.u), v: multiplyAdd(normal.y, bias, place.v))
      let horizon = Texels(of: horizons, at: beside).halves(of: horizons.texels, full: 32767 / maps.range)
      let (rise, distance) = ((horizon.x + maps.lowest - rays[run].level).atLeast(0), horizon.y * Lighting.reach)
      // The sun's angle above the horizon, in its own radii.
      let radius = (multiplyAdd(rise, rise, distance * distance).root * (field.pointee.sunRadius / sun.direction.z))
        .atLeast(distance.atMost(Lighting.finestPenumbra)).atLeast(1e-6)
      spots[run].sun = sunlight(leastClearance: (distance - rise * length) / radius)
    }
  }

  /// It is translucent black, which suits any background.
  @inline(__always)
  private func shadeOnPage(at spot: UnsafePointer<Spot>) -> Lanes {
    (1 - brightness(sky: spot.pointee.sky, sun: spot.pointee.sun)).atLeast(0) * field.pointee.pageShade
  }

  @inline(never)
  private func addGrain(_ runs: RunSet, of rays: UnsafePointer<Ray>) {
    guard let grain = field.pointee.grain else { return }
    for run in runs {
      let position = grain.position(of: spots[run].place, level: rays[run].level)
      spots[run].grain = grain.entry(at: position, share: spots[run].graininess)
    }
    for run in runs {
      let lit = spots[run].sun * (1 - spots[run].metallic)
      spots[run].fill = grain.applying(spots[run].grain, to: spots[run].fill, sun: field.pointee.sun, lit: lit)
    }
  }

  @inline(never)
  private func addRainbow(_ runs: RunSet) {
    let reflection = field.pointee.reflection
    for run in runs {
      let lean = reflection.lean(of: normal(at: spots + run), at: spots[run].place)
      spots[run].fill = rainbow(on: spots[run].fill, lean: lean, share: spots[run].iridescence)
    }
  }

  @inline(never)
  private func lightMatte(_ runs: RunSet, of rays: UnsafePointer<Ray>, into pixels: UnsafeMutablePointer<Colors>) {
    let (sun, scatter) = (field.pointee.sun.direction, field.pointee.scatter)
    for run in runs {
      let (normal, fill) = (spots[run].normal, spots[run].fill)
      let direct = normal.dot(sun).atLeast(0) * (1 / sun.z) * spots[run].sun
      let bright = brightness(sky: multiplyAdd(normal.z, Lanes(0.5), Lanes(0.5)) * spots[run].sky, sun: direct)
      // Light that has bounced makes shade a richer colour, and keeps white white. Even on black, a wall that
      // faces the sun shows, and so does the sun on the floor of a cut.
      let bounce = (1 - bright).atLeast(0) * (scatter * Lighting.bounce)
      let facing = multiplyAdd(normal.x, Lanes(sun.x), normal.y * sun.y).atLeast(0)
      let darkness = (1 - 2 * fill.red.atLeast(fill.green).atLeast(fill.blue)).atLeast(0)
      let sunk = (rays[run].level * -0.5).saturated * Lighting.floorSheen
      let sheen = multiplyAdd(facing, Lanes(Lighting.sheen), sunk) * spots[run].sun * darkness * scatter
      pixels[run] = Colors {
        guard $0 < 3 else { return fill.alpha }
        let lit = fill[$0] * multiplyAdd(fill[$0] * fill[$0], bounce, bright)
        return lit.mixed(with: fill.alpha, by: sheen).atMost(fill.alpha)
      }
    }
  }

  @inline(never)
  private func addReflections(
    _ runs: RunSet, of rays: UnsafePointer<Ray>, from corner: SIMD2<Float>, to pixels: UnsafeMutablePointer<Colors>
  ) {
    let reflection = field.pointee.reflection
    for run in runs {
      let tables = spots[run].table.truncated
      spots[run].position = reflection.position(of: normal(at: spots + run), at: spots[run].place, in: tables)
      spots[run].table -= Lanes(converting: tables)
    }
    let behind = mayHave(finish.y) ? field.pointee.behind : nil
    for run in runs {
      let spot = spots + run
      let open = Lanes(Lighting.mirroredShade).mixed(with: Lanes(1), by: spot.pointee.sun) * spot.pointee.sky
      let mirrored = reflection.light(at: spot.pointee.position, share: open, towardsNext: spot.pointee.table)
      pixels[run] =
        mayHave(finish.x)
        ? mirrored.on(metal: spot.pointee.fill, share: spot.pointee.metallic, over: pixels[run])
        : mirrored.coating(pixels[run])
      guard let behind else { continue }
      let glass = behind.seen(
        from: Place(run: run, from: corner), through: spot.pointee.fill, height: rays[run].level,
        facing: reflection.facing(normal(at: spot)), coat: mirrored.alpha)
      pixels[run] = Colors { pixels[run][$0].mixed(with: glass[$0], by: spot.pointee.clarity) }
    }
  }

  /// With the grain's slopes.
  @inline(__always)
  private func normal(at spot: UnsafePointer<Spot>) -> Directions {
    let (normal, grain) = (spot.pointee.normal, spot.pointee.grain)
    return hasGrain ? Directions(x: normal.x + grain.x, y: normal.y + grain.y, z: normal.z) : normal
  }
}
