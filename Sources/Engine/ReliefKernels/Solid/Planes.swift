import ReliefKernelTypes

// Which parts of a tile see only a solid's top or its floor, and how smooth they are.
extension SolidStage {
  /// The runs that see only one plane.
  struct Planes {
    var top: RunSet = RunSet(bits: 0)
    var floor: RunSet = RunSet(bits: 0)
    /// No pixel of a tile that is all floor is nearer than this to a side.
    var floorClearance: Float = 0

    var isTop: Bool { top.bits == .max }
    var isFloor: Bool { floor.bits == .max }
  }

  @inline(__always)
  func classify() -> Planes {
    guard context.takesShortcuts else { return Planes() }
    let (map, section, drift) = (solid.pointee.clearance, solid.pointee.section, solid.pointee.drift)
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
    return Planes(top: top, floor: RunSet(blocks: clear.positiveLanes), floorClearance: max(-(0 - clear).greatest, 0))
  }

  /// Holds every ray within so many pixels of a point.
  @inline(__always)
  private func radius(across: Float, down: Float) -> Float {
    let (first, second) = (context.pixelSteps.across * across, context.pixelSteps.down * down)
    let diagonal = ((first * first + second * second).sum() + 2 * abs((first * second).sum())).squareRoot()
    return context.isEven ? 1.1 * diagonal + pixelSize / 2 : .infinity
  }

  @inline(__always)
  func roughness(of planes: Planes, shadows: ShadowStage) -> Float {
    guard planes.isTop || planes.isFloor else { return .infinity }
    let light = planes.isFloor && isFloorShaded ? floorRoughness(clearance: planes.floorClearance) : 0
    if solid.pointee.isRaised && planes.isFloor { return light }
    if solid.pointee.shape.ink != nil && !context.isAmong(context.survey.pointee.flatInk) { return .infinity }
    var sum = light + shadows.roughness
    if let doming = solid.pointee.reflection?.pointee.doming {
      // Reflections fade in a shadow too, which makes it steeper.
      sum += 2 * light + 150_000 * (doming * doming).sum()
    }
    if case .gradient = solid.pointee.shape.fill {
      sum += context.gradientRoughness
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
      let levels = Texels(of: floorShadow, at: rim).level
      let isEven = (Lanes(2.5 / 255) - (levels - Lanes(levels[0])).magnitude).positiveLanes == 0xFF
      spacing = isEven ? min(spacing, 5) : min(spacing, max(0.25 * sun.spread * climb, 0.45 / floorShadow.scale))
      if sun.spread * height * floorShadow.scale < 1.5 { spacing = 0.1 }
    }
    return 1 / (spacing * spacing)
  }
}
