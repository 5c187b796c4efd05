import ReliefKernelTypes

/// What eight rays have found on a height field.
struct Spot {
  var place: Place
  var position: Texels.Position
  var normal: Directions
  var fill: Colors
  /// As in `FieldMaps`.
  var finish: Colors
  /// As in `LitField`.
  var horizon: (x: Lanes, y: Lanes)
  /// The shares of the sun and of the sky that reach it.
  var sun: Lanes
  var sky: Lanes
  /// Which table of reflections it reads, and how much of the next.
  var table: Lanes
  /// What it mirrors, and what shows through it.
  var mirrored: Colors
  var seen: Colors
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
  private let scratch: Scratch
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
    self.scratch = scratch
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
      if varying.contains(.colors) || abs(row) <= 1 { prefetch(maps.colors + 4 &* ahead) }
      if varying.contains(.finishes) || abs(row) <= 1 { prefetch(maps.finishes + 4 &* ahead) }
      if !varying.isEmpty || abs(row) <= 1 { prefetch(maps.lights + 2 &* ahead) }
    }
    guard hasGrain, let grain = field.pointee.grain else { return }
    let position = grain.position(after: grain.repeats(to: place, level: .zero))
    let first = Texels(of: grain.table, at: position).firstIndex
    for row in -10...10 { prefetch(grain.table.texels + 4 &* (first &+ row &* Int(grain.table.width) &+ 3 * tileSide)) }
  }

  @inline(__always) var isOpaque: Bool { !varying.contains(.colors) && fill.w == 1 && !mayHave(finish.y) }
  @inline(__always) private var isPage: Bool { !varying.contains(.colors) && fill.w == 0 }
  @inline(__always) var hasGrain: Bool { field.pointee.grain != nil && mayHave(finish.w) }
  /// Where finishes do not vary.
  @inline(__always) var graininess: Float { finish.w }
  @inline(__always) private var reflects: Bool {
    field.pointee.reflects
      && (mayHave(finish.x + finish.y + finish.z) || table < Lighting.roughestTable || varying.contains(.blurs))
  }

  /// That of the whole tile but for its grain, if it has only one.
  @inline(__always) var evenColor: SIMD4<Float>? { varying.isEmpty && !reflects ? fill : nil }
  /// Whether nothing but matte grain can be as fine as a pixel.
  @inline(__always) var mayBeSmooth: Bool {
    !varying.contains(.edges) && !varying.contains(.finishes) && finish.y == 0 && !(hasGrain && reflects)
  }

  @inline(__always)
  private func mayHave(_ amount: Float) -> Bool { amount > 0 || varying.contains(.finishes) }

  /// - Parameters:
  ///   - runs: Those whose rays have been cast.
  ///   - rays: One for each run.
  ///   - withGrain: Whether to add any grain.
  ///   - pixels: Takes their colours.
  @inline(never)
  func shade(
    _ runs: RunSet, of rays: UnsafePointer<Ray>, withGrain: Bool = true, into pixels: UnsafeMutablePointer<Colors>
  ) {
    let drift = field.pointee.drift
    for run in runs { spots[run].place = rays[run].start.moved(by: -drift, times: rays[run].level) }
    readMaps(runs)
    findLight(runs, of: rays)
    if isPage {
      for run in runs { pixels[run] = Colors { $0 == 3 ? shadeOnPage(at: spots + run) : .zero } }
      return
    }
    if hasGrain && withGrain { readGrain(runs, of: rays) }
    if field.pointee.isIridescent && mayHave(finish.z) { addRainbow(runs) }
    if varying.contains(.finishes) || finish.x < 1 && finish.y < 1 {
      lightMatte(runs, of: rays, into: pixels)
    } else {
      for run in runs { pixels[run] = spots[run].fill }
    }
    if hasGrain && withGrain { addGrain(runs, to: pixels) }
    if reflects { addReflections(runs, of: rays, to: pixels) }
    guard varying.contains(.colors) || fill.w < 1 else { return }
    for run in runs { pixels[run].alpha += (1 - spots[run].fill.alpha) * shadeOnPage(at: spots + run) }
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
    guard varying.contains(.shade) || varying.contains(.blurs) else { return }
    for run in runs {
      let (hidden, table) = Texels(of: maps.heights, at: spots[run].position).bytes(of: maps.lights)
      (spots[run].sky, spots[run].table) = (multiplyAdd(hidden, Lanes(-1 / 255), Lanes(1)), table * (1 / 32))
    }
    guard varying.contains(.shade) else { return }
    let length = (sun.drift * sun.drift).sum().squareRoot()
    @inline(__always) func beside(_ run: Int) -> Place {
      // A solid's normal runs on past its outline, where the page must still take the shadow of its own place.
      let bias = spots[run].fill.alpha * (Lighting.normalBias / horizons.scale)
      let (place, normal) = (spots[run].place, spots[run].normal)
      return Place(u: multiplyAdd(normal.x, bias, place.u), v: multiplyAdd(normal.y, bias, place.v))
    }
    horizons.lookUp(runs, scratch: scratch, at: beside) {
      spots[$0].horizon = $1.halves(of: horizons.texels, full: 32767 / maps.range)
    }
    for run in runs {
      let horizon = spots[run].horizon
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
  private func readGrain(_ runs: RunSet, of rays: UnsafePointer<Ray>) {
    guard let grain = field.pointee.grain else { return }
    for run in runs {
      spots[run].position = grain.position(after: grain.repeats(to: spots[run].place, level: rays[run].level))
    }
    for run in runs { spots[run].grain = grain.entry(at: spots[run].position, share: spots[run].graininess) }
  }

  @inline(never)
  private func addGrain(_ runs: RunSet, to pixels: UnsafeMutablePointer<Colors>) {
    guard let grain = field.pointee.grain else { return }
    let (sun, reflects) = (field.pointee.sun, reflects)
    for run in runs {
      let (entry, lit) = (spots[run].grain, spots[run].sun * (1 - spots[run].metallic))
      pixels[run] = grain.applying(entry, to: pixels[run], sun: sun, lit: lit)
      if reflects { spots[run].fill = grain.applying(entry, to: spots[run].fill, sun: sun, lit: lit) }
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
  private func addReflections(_ runs: RunSet, of rays: UnsafePointer<Ray>, to pixels: UnsafeMutablePointer<Colors>) {
    let reflection = field.pointee.reflection
    for run in runs {
      let tables = spots[run].table.truncated
      spots[run].position = reflection.position(of: normal(at: spots + run), at: spots[run].place, in: tables)
      spots[run].table -= Lanes(converting: tables)
    }
    for run in runs {
      let open = Lanes(Lighting.mirroredShade).mixed(with: Lanes(1), by: spots[run].sun) * spots[run].sky
      spots[run].mirrored = reflection.light(at: spots[run].position, share: open, towardsNext: spots[run].table)
    }
    let (isAnyMetal, isAllClear) = (mayHave(finish.x), finish.y == 1 && !varying.contains(.finishes))
    for run in runs where !isAllClear {
      let mirrored = spots[run].mirrored
      pixels[run] =
        isAnyMetal
        ? mirrored.on(metal: spots[run].fill, share: spots[run].metallic, over: pixels[run])
        : mirrored.coating(pixels[run])
    }
    guard mayHave(finish.y), let behind = field.pointee.behind else { return }
    let clear = runs.withPositive { spots[$0].clarity }
    for run in clear { spots[run].normal = reflection.facing(normal(at: spots + run)) }
    behind.show(in: clear, of: rays, on: pixels, scratch: scratch)
  }

  /// With the grain's slopes.
  @inline(__always)
  private func normal(at spot: UnsafePointer<Spot>) -> Directions {
    let (normal, grain) = (spot.pointee.normal, spot.pointee.grain)
    return hasGrain ? Directions(x: normal.x + grain.x, y: normal.y + grain.y, z: normal.z) : normal
  }
}
