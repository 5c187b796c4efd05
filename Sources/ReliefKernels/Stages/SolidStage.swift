import ReliefKernelTypes

extension TileContext {
  /// A cut shows only within its outline.
  @inline(__always)
  func isMissed(by solid: UnsafePointer<Solid>) -> Bool {
    !solid.pointee.isRaised && cover(of: solid.pointee.face.mask) == .none
  }

  @inline(never)
  func paint(_ solid: UnsafePointer<Solid>, on tile: inout Tile, scratch: Scratch) {
    let stage = SolidStage(solid, over: self, scratch: scratch)
    let blocks = stage.classifyBlocks()
    let isTop = blocks.top == 0xFF
    let isFloor = blocks.floor == 0xFF
    let isPage = solid.pointee.isRaised ? isFloor : isTop
    if isPage && (isTop || !stage.isFloorShaded) { return }
    if !isPage && (isTop || isFloor) && solid.pointee.face.isOpaque && pass.pointee.cuts.isEmpty {
      return stage.shade(&tile, blocks: blocks)
    }
    var source = Tile(pixels: scratch.source)
    stage.shade(&source, blocks: blocks)
    Coverage(context: self, scratch: scratch).lay(source, on: &tile, isMasked: false)
  }
}

/// A solid over one tile. Rays are cast only near the outline; the top and the floor are smooth, and use the lattice.
private struct SolidStage {
  /// One bit for each block of 8×4 pixels that sees only that plane.
  typealias Blocks = (top: Int32, floor: Int32)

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
  func classifyBlocks() -> Blocks {
    guard context.takesShortcuts else { return (0, 0) }
    let centers = Samples(in: scratch.runs, of: context.pass, pixelSpan: pixelSpan).place(
      x: Lanes(4, 12, 4, 12, 4, 12, 4, 12) + Lanes(context.x), y: Lanes(2, 2, 6, 6, 10, 10, 14, 14) + Lanes(context.y))
    let radius = 3.5 * pixelSpan.x + 1.5 * pixelSpan.y + pixelSize / 2
    let section = solid.pointee.section
    let drift = solid.pointee.eye.drift
    let length = (drift * drift).sum().squareRoot() * section.height
    var least = solid.pointee.clearance.value(at: centers)
    let top = (Lanes(-radius) - least).positiveLanes
    if top == 0xFF { return (top, 0) }
    if (least - Lanes(section.bevel + radius + length)).positiveLanes == 0xFF { return (0, 0xFF) }

    let steps = Int(min(length / 6, 15)) &+ 1
    for step in 1...steps {
      let place = centers.moved(by: drift, times: Lanes(section.height * Float(step) / Float(steps)))
      least = least.atMost(solid.pointee.clearance.value(at: place))
    }
    return (top, (least - Lanes(section.bevel + radius + length / Float(2 &* steps))).positiveLanes)
  }

  /// Replaces the contents of `tile`.
  @inline(never)
  func shade(_ tile: inout Tile, blocks: Blocks) {
    let shadows = ShadowStage(solid.pointee.face.innerShadows, over: context, scratch: scratch)
    let roughness = roughness(of: blocks, shadows: shadows)
    let isPage = solid.pointee.isRaised && blocks.floor == 0xFF
    if roughness == 0, case .color(let color) = solid.pointee.face.fill {
      return tile.fill(with: shadows.flatColor(over: color))
    }
    let lattice = Lattice(over: context, roughness: roughness, scratch: scratch)
    let samples = lattice.samples
    let pixels = tile.pixels
    tile.flat = nil
    tile.hasRamp = true
    // From here on runs go by their index, which is their slot too wherever rays are cast.
    let all = RunSet(bits: .max &>> UInt32(Tile.vectors &- samples.count))
    let (top, floor) = (Self.runs(in: blocks.top), Self.runs(in: blocks.floor))
    for run in all {
      pixels[samples.runs[run].slot] = Colors(.zero)
      scratch.topShares[run] = Lanes(Float(top.bits &>> UInt32(run) & 1))
      scratch.floorShares[run] = Lanes(Float(floor.bits &>> UInt32(run) & 1))
    }
    let crossed = all.subtracting(top).subtracting(floor)
    if !crossed.isEmpty { RayCaster(solid, pixelSize: pixelSize, pixels: pixels, scratch: scratch).cast(crossed) }

    let onFloor = all.withPositive { scratch.floorShares[$0] }
    let floorShadow = floorShadow
    for run in onFloor {
      samples.runs[run].level = Texels(of: floorShadow, at: samples.runs[run].place).level(bits: 16)
    }
    if solid.pointee.isRaised {
      addPlane(all.withPositive { scratch.topShares[$0] }, shares: scratch.topShares, depth: 0, to: pixels) { _ in
        Lanes(1)
      }
      // The inner shadows need the runs' levels, so the page's shade is set aside.
      for run in onFloor { scratch.topShares[run] = scratch.floorShares[run] * samples.runs[run].level }
    } else {
      addPlane(onFloor, shares: scratch.floorShares, depth: solid.pointee.section.height, to: pixels) {
        1 - samples.runs[$0].level
      }
    }
    if shadows.count > 0 && !isPage {
      let page = solid.pointee.isRaised ? scratch.floorShares : scratch.topShares
      for run in all { scratch.coverage[samples.runs[run].slot] = 1 - page[run] }
      shadows.evaluate(at: samples, over: pixels, cutBy: scratch.coverage)
    }
    // Around a raised shape, the page's shade is translucent black, so that it suits any background.
    if solid.pointee.isRaised { for run in onFloor { pixels[samples.runs[run].slot].alpha += scratch.topShares[run] } }
    lattice.expand(pixels)
  }

  /// Each block is four runs: every other one of eight.
  @inline(__always)
  private static func runs(in blocks: Int32) -> RunSet {
    let bits = UInt32(truncatingIfNeeded: blocks)
    return RunSet(bits: (bits & 3 | (bits & 0xC) &<< 6 | (bits & 0x30) &<< 12 | (bits & 0xC0) &<< 18) &* 0x55)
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
  private func roughness(of blocks: Blocks, shadows: ShadowStage) -> Float {
    guard blocks.top == 0xFF || blocks.floor == 0xFF else { return .infinity }
    if solid.pointee.isRaised && blocks.floor == 0xFF { return solid.pointee.floorRoughness }
    guard solid.pointee.face.ink == nil else { return .infinity }
    var sum = shadows.roughness
    if blocks.floor == 0xFF && isFloorShaded { sum += solid.pointee.floorRoughness }
    if solid.pointee.material != .matte { sum += 2500 * solid.pointee.eye.parallax * solid.pointee.eye.parallax }
    if case .gradient(let gradient) = solid.pointee.face.fill {
      sum += gradient.pointee.roughness(over: context.footprint)
    }
    return sum
  }
}
