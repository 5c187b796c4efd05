import ReliefKernelTypes

extension LitSolid {
  /// From where a ray starts on the top to where it ends on the floor.
  @inline(__always) var fall: SIMD2<Float> { drift * section.height }
  /// The same to the plane that shows its fill.
  @inline(__always) var faceShift: SIMD2<Float> { isRaised ? .zero : fall }

  /// As it is seen from the top plane.
  @inline(__always) fileprivate var shiftedFloorShadow: Texture {
    var texture = floorShadow
    texture.offset += fall * texture.scale
    return texture
  }
}

extension Survey {
  @inline(__always)
  mutating func examineOutline(of solid: UnsafePointer<LitSolid>, over footprints: Footprints) {
    detailed = 0xFF
    shadedFloor = footprints.cover(of: solid.pointee.shiftedFloorShadow).any
    // A raised shape shows wherever a ray passes over it. Smoothing may have moved its outline a little.
    let (fall, margin): (SIMD2<Float>, Float) = solid.pointee.isRaised ? (solid.pointee.fall, 2) : (.zero, 0)
    let swept = footprints.bounds.expanded(
      before: margin - SIMD2(min(fall.x, 0), min(fall.y, 0)), after: margin + SIMD2(max(fall.x, 0), max(fall.y, 0)))
    reached &=
      footprints.cover(of: solid.pointee.shape.mask, within: swept).any | (solid.pointee.isRaised ? shadedFloor : 0)
  }
}

extension TileContext {
  @inline(never)
  func paint(_ solid: UnsafePointer<LitSolid>, on tile: inout Tile, scratch: Scratch) {
    let stage = SolidStage(solid, over: self, scratch: scratch)
    let planes = stage.classify()
    let isPage = solid.pointee.isRaised ? planes.isFloor : planes.isTop
    if isPage && (planes.isTop || !stage.isFloorShaded) { return }
    if !isPage && (planes.isTop || planes.isFloor) && solid.pointee.shape.isOpaque && pass.pointee.cuts.isEmpty {
      return stage.shade(&tile, planes: planes)
    }
    var source = Tile(pixels: scratch.source)
    stage.shade(&source, planes: planes)
    Coverage(context: self, scratch: scratch).lay(source, on: &tile, isMasked: false)
  }
}

/// A solid over one tile. Rays are cast only near the outline; the top and the floor are smooth, and use the lattice.
struct SolidStage {
  let solid: UnsafePointer<LitSolid>
  let context: TileContext
  private let scratch: Scratch
  /// Limited, since the distance field ends some way outside the shape.
  let pixelSize: Float

  @inline(__always)
  init(_ solid: UnsafePointer<LitSolid>, over context: TileContext, scratch: Scratch) {
    self.solid = solid
    self.context = context
    self.scratch = scratch
    pixelSize = max(min(context.pixelSpan.sum() / 2, 8), 1e-3)
  }

  @inline(__always) var floorShadow: Texture { solid.pointee.shiftedFloorShadow }
  @inline(__always) var isFloorShaded: Bool { context.isAmong(context.survey.pointee.shadedFloor) }

  /// Replaces the contents of `tile`.
  @inline(never)
  func shade(_ tile: inout Tile, planes: Planes) {
    let shadows = ShadowStage(solid.pointee.shape.innerShadows, over: context, scratch: scratch)
    let roughness = roughness(of: planes, shadows: shadows)
    let isPage = solid.pointee.isRaised && planes.isFloor
    if roughness == 0, case .color(let color) = solid.pointee.shape.fill, solid.pointee.shape.ink == nil {
      return tile.fill(with: shadows.flatColor(over: color))
    }
    let lattice = context.lattice(roughness: roughness)
    let samples = lattice.samples(over: context, scratch: scratch)
    let pixels = tile.pixels
    tile.replace(on: lattice, hasRamp: true)
    if planes.isFloor && solid.pointee.isPlain && shadows.count == 0 || isPage {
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
    let (floorShadow, shade) = (floorShadow, scratch.solid.floorShade)
    floorShadow.lookUp(onFloor, scratch: scratch, at: { samples.runs[$0].place }) { shade[$0] = $1.level }
    if solid.pointee.isRaised {
      let onTop = all.withPositive { scratch.solid.topShares[$0] }
      addPlane(onTop, shares: scratch.solid.topShares, to: pixels) { _ in Lanes(1) }
    } else {
      addPlane(onFloor, shares: scratch.solid.floorShares, to: pixels) { 1 - shade[$0] }
    }
    if shadows.count > 0 {
      let page = solid.pointee.isRaised ? scratch.solid.floorShares : scratch.solid.topShares
      for run in all { scratch.coverage[samples.runs[run].slot] = 1 - page[run] }
      shadows.evaluate(at: samples, over: pixels, cutBy: scratch.coverage, scratch: scratch)
    }
    // Around a raised shape, the page's shade is translucent black, so that it suits any background.
    if solid.pointee.isRaised {
      for run in onFloor { pixels[samples.runs[run].slot].alpha += scratch.solid.floorShares[run] * shade[run] }
    }
  }

  /// Most tiles of most solids are only this. Around a raised shape it is the page.
  @inline(__always)
  private func shadeMatteFloor(at samples: Samples, into pixels: UnsafeMutablePointer<Colors>) {
    let (runs, floorShadow, shade) = (samples.runs, floorShadow, scratch.solid.floorShade)
    floorShadow.lookUp(0..<samples.count, scratch: scratch, at: { runs[$0].place }) { shade[$0] = $1.level }
    guard !solid.pointee.isRaised else {
      for run in 0..<samples.count { pixels[runs[run].slot] = Colors { $0 == 3 ? shade[run] : .zero } }
      return
    }
    let (shape, fall) = (solid.pointee.shape, solid.pointee.fall)
    for run in 0..<samples.count {
      let fill = shape.colors(at: runs[run].place.moved(by: fall, times: Lanes(1)))
      pixels[runs[run].slot] = Colors { $0 == 3 ? fill.alpha : fill[$0] * (1 - shade[run]) }
    }
  }

  @inline(__always)
  private func addPlane(
    _ runs: RunSet, shares: UnsafePointer<Lanes>, to pixels: UnsafeMutablePointer<Colors>,
    brightness: (Int) -> Lanes
  ) {
    let depth = Lanes(solid.pointee.isRaised ? 0 : solid.pointee.section.height)
    for run in runs {
      let place = scratch.runs[run].place.moved(by: solid.pointee.drift, times: depth)
      solid.pointee.add(
        shares[run], at: place, normal: .up, brightness: brightness(run),
        to: pixels + scratch.runs[run].slot)
    }
  }
}
