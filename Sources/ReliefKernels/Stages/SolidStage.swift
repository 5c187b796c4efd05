import ReliefKernelTypes

extension TileContext {
  @inline(never)
  func paint(_ solid: UnsafePointer<Solid>, on tile: inout Tile, scratch: Scratch) {
    let stage = SolidStage(solid, over: self, scratch: scratch)
    let planes = stage.classify()
    let isPage = solid.pointee.isRaised ? planes.isFloor : planes.isTop
    if isPage && (planes.isTop || !stage.isFloorShaded) { return }
    if !isPage && (planes.isTop || planes.isFloor) && solid.pointee.face.isOpaque && pass.pointee.cuts.isEmpty {
      return stage.shade(&tile, planes: planes)
    }
    var source = Tile(pixels: scratch.source)
    stage.shade(&source, planes: planes)
    Coverage(context: self, scratch: scratch).lay(source, on: &tile, isMasked: false)
  }
}

/// A solid over one tile. Rays are cast only near the outline; the top and the floor are smooth, and use the lattice.
private struct SolidStage {
  /// The runs that see only one plane.
  struct Planes {
    var top: RunSet = RunSet(bits: 0)
    var floor: RunSet = RunSet(bits: 0)
    /// No pixel of a tile that is all floor is nearer than this to a side.
    var floorClearance: Float = 0

    var isTop: Bool { top.bits == .max }
    var isFloor: Bool { floor.bits == .max }
  }

  private let solid: UnsafePointer<Solid>
  private let context: TileContext
  private let scratch: Scratch
  private let pixelSpan: SIMD2<Float>
  /// Limited, since the distance field ends some way outside the shape.
  private let pixelSize: Float

  @inline(__always)
  init(_ solid: UnsafePointer<Solid>, over context: TileContext, scratch: Scratch) {
    self.solid = solid
    self.context = context
    self.scratch = scratch
    pixelSpan = context.footprint.pixelSpan
    pixelSize = max(min((pixelSpan.x + pixelSpan.y) / 2, 8), 1e-3)
  }

  /// As it is seen from the top plane.
  @inline(__always) private var floorShadow: Texture {
    var texture = solid.pointee.floorShadow
    texture.offset += solid.pointee.eye.drift * (solid.pointee.section.height * texture.scale)
    return texture
  }

  var isFloorShaded: Bool { context.cover(of: floorShadow) != .none }

  @inline(__always)
  func classify() -> Planes {
    guard context.takesShortcuts else { return Planes() }
    let (map, section, drift) = (solid.pointee.clearance, solid.pointee.section, solid.pointee.eye.drift)
    let length = (drift * drift).sum().squareRoot() * section.height
    // One lookup settles most tiles.
    let center = Homography(of: context.pass).place(x: Lanes(context.x + 8), y: Lanes(context.y + 8))
    let middle = map.value(at: center)[0]
    let tileRadius = radius(across: 7.5, down: 7.5)
    if middle < -tileRadius { return Planes(top: .all) }
    let spare = middle - section.bevel - tileRadius - length
    if spare > 0 { return Planes(floor: .all, floorClearance: spare) }

    let centers = Blocks(over: context).centers
    let blockRadius = radius(across: 3.5, down: 1.5)
    var least = map.value(at: centers)
    let top = RunSet(blocks: (Lanes(-blockRadius) - least).positiveLanes)
    guard (least - Lanes(section.bevel + blockRadius)).hasPositive else { return Planes(top: top) }
    let steps = Int(min(length / 6, 15)) &+ 1
    for step in 1...steps {
      let place = centers.moved(by: drift, times: Lanes(section.height * Float(step) / Float(steps)))
      least = least.atMost(map.value(at: place))
    }
    let clear = least - Lanes(section.bevel + blockRadius + length / Float(2 &* steps))
    return Planes(top: top, floor: RunSet(blocks: clear.positiveLanes), floorClearance: max(clear.min(), 0))
  }

  /// Holds every ray within so many pixels of a point.
  @inline(__always)
  private func radius(across: Float, down: Float) -> Float {
    let footprint = context.footprint
    let first = SIMD2(footprint.u.y - footprint.u.x, footprint.v.y - footprint.v.x) * (across / Float(tileSide))
    let second = SIMD2(footprint.u.z - footprint.u.x, footprint.v.z - footprint.v.x) * (down / Float(tileSide))
    let diagonal = ((first * first + second * second).sum() + 2 * abs((first * second).sum())).squareRoot()
    return footprint.straightRun < Float(tileSide) ? .infinity : 1.1 * diagonal + pixelSize / 2
  }

  /// Replaces the contents of `tile`.
  @inline(never)
  func shade(_ tile: inout Tile, planes: Planes) {
    let shadows = ShadowStage(solid.pointee.face.innerShadows, over: context, scratch: scratch)
    let roughness = roughness(of: planes, shadows: shadows)
    let isPage = solid.pointee.isRaised && planes.isFloor
    if roughness == 0, case .color(let color) = solid.pointee.face.fill, solid.pointee.face.ink == nil {
      return tile.fill(with: shadows.flatColor(over: color))
    }
    let lattice = context.lattice(roughness: roughness)
    let samples = lattice.samples(over: context, scratch: scratch)
    let pixels = tile.pixels
    tile.replace(on: lattice, hasRamp: true)
    if planes.isFloor && solid.pointee.material == .matte && shadows.count == 0 || isPage {
      return shadeMatteFloor(at: samples, into: pixels)
    }
    // From here on runs go by their index, which is their slot too wherever rays are cast.
    let all = RunSet(bits: .max &>> UInt32(Tile.vectors &- samples.count))
    let (top, floor) = (planes.top, planes.floor)
    for run in all {
      pixels[samples.runs[run].slot] = Colors(.zero)
      scratch.solid.topShares[run] = Lanes(Float(top.bits &>> UInt32(run) & 1))
      scratch.solid.floorShares[run] = Lanes(Float(floor.bits &>> UInt32(run) & 1))
    }
    let crossed = all.subtracting(top).subtracting(floor)
    if !crossed.isEmpty { RayCaster(solid, pixelSize: pixelSize, pixels: pixels, scratch: scratch).cast(crossed) }

    let onFloor = all.withPositive { scratch.solid.floorShares[$0] }
    let floorShadow = floorShadow
    for run in onFloor {
      samples.runs[run].level = Texels(of: floorShadow, at: samples.runs[run].place).level(bits: 16)
    }
    if solid.pointee.isRaised {
      addPlane(all.withPositive { scratch.solid.topShares[$0] }, shares: scratch.solid.topShares, depth: 0, to: pixels)
      { _ in
        Lanes(1)
      }
      // The inner shadows need the runs' levels, so the page's shade is set aside.
      for run in onFloor { scratch.solid.topShares[run] = scratch.solid.floorShares[run] * samples.runs[run].level }
    } else {
      addPlane(onFloor, shares: scratch.solid.floorShares, depth: solid.pointee.section.height, to: pixels) {
        1 - samples.runs[$0].level
      }
    }
    if shadows.count > 0 {
      let page = solid.pointee.isRaised ? scratch.solid.floorShares : scratch.solid.topShares
      for run in all { scratch.coverage[samples.runs[run].slot] = 1 - page[run] }
      shadows.evaluate(at: samples, over: pixels, cutBy: scratch.coverage)
    }
    // Around a raised shape, the page's shade is translucent black, so that it suits any background.
    if solid.pointee.isRaised {
      for run in onFloor { pixels[samples.runs[run].slot].alpha += scratch.solid.topShares[run] }
    }
  }

  /// Most tiles of most solids are only this. Around a raised shape it is the page.
  @inline(__always)
  private func shadeMatteFloor(at samples: Samples, into pixels: UnsafeMutablePointer<Colors>) {
    let (runs, floorShadow) = (samples.runs, floorShadow)
    for run in 0..<samples.count { runs[run].level = Texels(of: floorShadow, at: runs[run].place).level(bits: 16) }
    guard !solid.pointee.isRaised else {
      for run in 0..<samples.count { pixels[runs[run].slot] = Colors { $0 == 3 ? runs[run].level : .zero } }
      return
    }
    let (face, drift, height) = (solid.pointee.face, solid.pointee.eye.drift, solid.pointee.section.height)
    for run in 0..<samples.count {
      let fill = face.colors(at: runs[run].place.moved(by: drift, times: Lanes(height)))
      pixels[runs[run].slot] = Colors { $0 == 3 ? fill.alpha : fill[$0] * (1 - runs[run].level) }
    }
  }

  @inline(__always)
  private func addPlane(
    _ runs: RunSet, shares: UnsafePointer<Lanes>, depth: Float, to pixels: UnsafeMutablePointer<Colors>,
    brightness: (Int) -> Lanes
  ) {
    for run in runs {
      let place = scratch.runs[run].place.moved(by: solid.pointee.eye.drift, times: Lanes(depth))
      solid.pointee.add(
        shares[run], at: place, normal: .up, brightness: brightness(run), to: pixels + scratch.runs[run].slot)
    }
  }

  @inline(__always)
  private func roughness(of planes: Planes, shadows: ShadowStage) -> Float {
    guard planes.isTop || planes.isFloor else { return .infinity }
    let light = planes.isFloor && isFloorShaded ? floorRoughness(clearance: planes.floorClearance) : 0
    if solid.pointee.isRaised && planes.isFloor { return light }
    if solid.pointee.face.ink != nil {
      guard var detail = solid.pointee.face.detailTexture else { return .infinity }
      if planes.isFloor { detail.offset += solid.pointee.eye.drift * (solid.pointee.section.height * detail.scale) }
      guard context.cover(of: detail) == .none else { return .infinity }
    }
    var sum = light + shadows.roughness
    let parallax = solid.pointee.eye.parallax
    // Reflections fade in a shadow too, which makes it steeper.
    if solid.pointee.material != .matte { sum += 2 * light + 4000 * (parallax * parallax).sum() }
    if case .gradient(let gradient) = solid.pointee.face.fill {
      sum += gradient.pointee.roughness(over: context.footprint)
    }
    return sum
  }

  /// The sky's shade changes over the solid's height. A penumbra is narrower, the more so the nearer to a side.
  @inline(__always)
  private func floorRoughness(clearance: Float) -> Float {
    let (sun, height) = (solid.pointee.sun, solid.pointee.section.height)
    let climb = clearance / ((sun.drift * sun.drift).sum().squareRoot() + sun.spread + 1e-6)
    var spacing = 0.12 * (height + clearance)
    if climb < height {
      // A penumbra cannot lie within the tile without crossing its rim.
      let rim = Homography(of: context.pass).place(
        x: Lanes(0, 8, 16, 0, 16, 0, 8, 16) + Lanes(context.x), y: Lanes(0, 0, 0, 8, 8, 16, 16, 16) + Lanes(context.y))
      let levels = Texels(of: floorShadow, at: rim).level(bits: 16)
      let isEven = (Lanes(2.5 / 255) - (levels - Lanes(levels[0])).magnitude).positiveLanes == 0xFF
      spacing = isEven ? min(spacing, 5) : min(spacing, max(0.25 * sun.spread * climb, 0.45 / floorShadow.scale))
      if sun.spread * height * floorShadow.scale < 1.5 { spacing = 0.1 }
    }
    return 1 / (spacing * spacing)
  }
}
