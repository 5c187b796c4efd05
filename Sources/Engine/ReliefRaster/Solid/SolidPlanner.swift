import ReliefGraphics
import ReliefKernelTypes

/// Gathers what the kernels need to paint one solid, once its place is known.
struct SolidPlanner {
  var planner: LayerPlanner
  let solid: Solid
  let view: Placement
  /// Holds what shows of it at every level.
  let seen: Rect
  /// Its own, and then its neighbours'.
  let sides: [Side]

  /// - Parameters:
  ///   - isPainted: For each neighbour, whether it is there already.
  ///   - shadesPage: Whether a raised solid paints its own shade around it.
  ///   - grainOrigin: The same place for all of a stack, so that a grain runs on from one solid into the next.
  mutating func addPass(hiddenBy isPainted: [Bool], shadesPage: Bool, grainOrigin: Point) throws(RenderCache.NotReady) {
    guard let floor = Floor(at: solid.bottom, under: sides) else { return }
    // The floor of a cut is within its shape, and that of a raised shape is what it stands on.
    let ink = try planner.value(for: sides[0].field).bounds
    let floorArea = { [viewport = planner.viewport, solid, seen] (margin: Double) in
      viewport.floor(ink.expanded(by: solid.isRaised ? margin : 0), seen: seen, under: ink)
    }
    let obstacles = try obstacles()
    var lit = LitSolid(
      shape: try shape(), section: sides[0].section, clearance: obstacles[0].clearance,
      occlusion: try planner.value(for: floor.occlusion(in: floorArea)).texture(origin: view.origin),
      floorShadow: TextureBuffer.unshaded.texture(origin: .zero))
    if shadesPage || !solid.isRaised { lit.floorShadow = try shadow(on: floor, in: floorArea) }
    if solid.isRaised, let top = Floor(at: solid.top, under: sides) { lit.topShadow = try shadow(on: top) { _ in ink } }
    lit.obstacles = planner.plan.keep(all: obstacles)
    lit.hiders = planner.plan.keep(all: zip(isPainted, obstacles.dropFirst()).filter(\.0).map(\.1))
    if !lit.hiders.isEmpty { lit.shape.isOpaque = false }
    (lit.isRaised, lit.sun, lit.drift) = (solid.isRaised, sun, SIMD2<Float>(solid.drift))
    lit.reflection = try reflection()
    lit.grain = try grain(from: grainOrigin)
    planner.add(.solid(planner.plan.keep(lit)), in: view)
  }

  private var sun: Sun {
    var sun = solid.sun(over: (sides.map(\.top).max() ?? 0) - solid.bottom)
    sun.widestPenumbra = Float(sides.map(\.field.outside).min() ?? 0)
    return sun
  }

  private mutating func shape() throws(RenderCache.NotReady) -> FilledShape {
    var mask = sides[0].field.mask
    mask.keepsColors = solid.layer.paint == .original
    var shape = try planner.shape(of: mask, in: view)
    if shape.ink != nil { shape.use(try planner.value(for: SpreadInkKey(mask: mask)), origin: view.origin) }
    return shape
  }

  private mutating func obstacles() throws(RenderCache.NotReady) -> [Obstacle] {
    try sides.map { side throws(RenderCache.NotReady) in
      let clearance = try planner.value(for: side.field).clearance(
        origin: view.origin - side.origin, bevel: side.section.bevel, isRaised: side.isRaised)
      return Obstacle(section: side.section, clearance: clearance, rise: Float(side.top - solid.top))
    }
  }

  private mutating func shadow(on floor: Floor, in area: (Double) -> Rect) throws(RenderCache.NotReady) -> Texture {
    let shadow = try floor.shadow(from: sun, softness: solid.depth.softness, in: area, cache: planner.cache)
    planner.plan.own(shadow)
    return shadow.texture(origin: view.origin)
  }

  private mutating func reflection() throws(RenderCache.NotReady) -> UnsafePointer<Reflection>? {
    let finish = solid.depth.finish
    guard finish.reflects else { return nil }
    let table = try planner.value(for: finish).texture(spanning: 2)
    var reflection = Reflection(table: table, diffuse: Float(1 - finish.metallic))
    (reflection.across, reflection.down) = solid.reflectionAxes
    reflection.center = SIMD2<Float>(planner.bounds.center - view.origin)
    reflection.doming = Lighting.doming / SIMD2<Float>(planner.bounds.size.diagonal)
    return planner.plan.keep(reflection)
  }

  private mutating func grain(from origin: Point) throws(RenderCache.NotReady) -> UnsafePointer<Grain>? {
    guard let substance = solid.depth.substance else { return nil }
    let size = max(solid.depth.grainSize, 1)
    let table = try planner.value(for: GrainKey(substance, pixels: size)).texture(spanning: 1)
    let offset = (view.origin - origin - Double(Lighting.grainSlant) * solid.top) / size
    return planner.plan.keep(
      Grain(table: table, scale: Float(1 / size), offset: SIMD2<Float>(offset - offset.rounded(.down))))
  }
}

extension Viewport {
  /// The part of a floor to light: all of it, so that one grid serves every pose, unless it is far larger than the band.
  func floor(_ whole: Rect, seen: Rect, under shape: Rect) -> Rect {
    whole.area > 4 * max(band.area, shape.area) ? whole.intersection(seen.expanded(by: 1).union(shape)) : whole
  }
}
