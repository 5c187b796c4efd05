import ReliefGraphics
import ReliefKernelTypes
import ReliefSystem

/// A solid's side.
struct Side: Hashable {
  let field: DistanceKey
  let section: CrossSection
  let isRaised: Bool
}

extension Stack {
  /// Its passes, or those of a draft while it is not ready.
  func plan(over behind: BehindKey?, viewport: Viewport, cache: RenderCache) -> LayerPlan {
    guard projection.matrix.isFinite, projection.rotation.isFinite else { return LayerPlan() }
    func plan(_ stack: Stack, isRough: Bool) -> LayerPlan? {
      guard isBaked else {
        return try? stack.solids[0].projected(by: projection).plan(viewport: viewport, cache: cache)
      }
      return try? FieldPlanner(stack: stack, behind: behind, viewport: viewport, cache: cache).plan(isRough: isRough)
    }
    if let plan = plan(self, isRough: false) { return plan }
    var rough = self
    for (index, solid) in solids.enumerated() {
      (rough.solids[index].layer, rough.solids[index].artwork) = (solid.layer.draft, solid.artwork.map(\.draft))
    }
    var draft = plan(rough, isRough: true) ?? LayerPlan()
    draft.isDraft = true
    return draft
  }
}

extension Layer {
  fileprivate var draft: Layer { Layer(shape.draft ?? shape, paint: paint, effects: effects, projection: projection) }
}

extension Solid {
  /// For a lone solid, with the whole of its projection.
  fileprivate func plan(viewport: Viewport, cache: RenderCache) throws(RenderCache.NotReady) -> LayerPlan {
    var planner = LayerPlanner(layer: layer, bounds: layer.shape.bounds, viewport: viewport, cache: cache)
    guard !planner.bounds.isEmpty, layer.projection.matrix.isFinite else { return LayerPlan() }
    try planner.addDropShadows()

    // Lengths that single precision can work with.
    let (height, bevel) = (abs(depth.height).clamped(to: 1e-3...1e5), depth.bevel > 1e-3 ? min(depth.bevel, 1e5) : 0)
    // The pass is placed on the top plane, where the rays start. It takes in the last faint level of the sky's shade.
    let lean = isRaised ? drift * height : .zero
    let foot = isRaised ? shade(of: planner.bounds, falling: height).expanded(by: 1.5 * height) : planner.bounds
    let area = planner.bounds.union(foot.moved(by: -lean)).expanded(by: 2)
    guard let view = Placement(of: area, by: layer.projection.after(Matrix(translation: lean)), in: viewport) else {
      return planner.plan
    }
    let seen = view.visible.union(view.visible.moved(by: drift * height))
    let reach = Double(Lighting.reach) * height + bevel
    guard let mask = planner.maskKey(showing: seen.expanded(by: reach + 4), zoom: view.zoom) else {
      return planner.plan
    }
    let field = DistanceKey(
      mask: mask, outside: min(widestPenumbra, 512 / mask.zoom),
      inside: min(reach + 32, planner.bounds.size.diagonal.max() + 1))
    let section = CrossSection(height: Float(height), bevel: Float(bevel), isRound: depth.profile == .round)
    try planner.add(self, side: Side(field: field, section: section, isRaised: isRaised), in: view, seen: seen)
    return planner.plan
  }
}

extension LayerPlanner {
  /// `seen` holds what shows of the solid at every level.
  fileprivate mutating func add(_ solid: Solid, side: Side, in view: Placement, seen: Rect) throws(RenderCache.NotReady)
  {
    var shape = try shape(of: side.field.mask, in: view)
    if shape.ink != nil { shape.use(try value(for: SpreadInkKey(mask: side.field.mask)), origin: view.origin) }
    let field = try value(for: side.field)
    var sun = solid.sun(over: Double(side.section.height))
    sun.widestPenumbra = Float(side.field.outside)

    // The floor of a cut is within its shape, and that of a raised shape is the page. All of it is lit, so that one grid
    // serves every pose, unless it is far larger than the band.
    let floor = { [band = viewport.band, ink = field.bounds] (margin: Double) in
      let whole = ink.expanded(by: side.isRaised ? margin : 0)
      return whole.area > 4 * max(band.area, ink.area) ? whole.intersection(seen.expanded(by: 1).union(ink)) : whole
    }
    let shadow = try side.shadow(from: sun, softness: solid.depth.softness, in: floor, cache: cache)
    plan.own(shadow)
    var lit = LitSolid(
      shape: shape, section: side.section,
      clearance: field.clearance(origin: view.origin, bevel: side.section.bevel, isRaised: side.isRaised),
      occlusion: try value(for: side.occlusion(in: floor)).texture(origin: view.origin),
      floorShadow: shadow.texture(origin: view.origin))
    (lit.isRaised, lit.sun, lit.drift) = (side.isRaised, sun, SIMD2<Float>(solid.drift))
    if solid.depth.finish.reflects {
      let table = try value(for: ReflectionKey())
      lit.reflection = plan.keep(solid.reflection(of: table, domed: bounds.moved(by: -view.origin)))
      let needed = side.section.bevel > 0 ? log2(Lighting.sharpBevel / side.section.bevel).clamped(to: 0...4) : 0
      (lit.metallic, lit.table) = (
        Float(solid.depth.finish.metallic), max(Int32(solid.depth.finish.table), Int32(needed))
      )
    }
    add(.solid(plan.keep(lit)), in: view)
  }
}
