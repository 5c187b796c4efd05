import ReliefGraphics
import ReliefKernelTypes
import ReliefSystem

/// A solid's side, as it lies in the space of a layer that it shades.
struct Side: Hashable {
  let field: DistanceKey
  let section: CrossSection
  let isRaised: Bool
  let origin: Point
  /// Above the page.
  let top: Double
}

/// Turns a stack into passes: its shade on the page, and then each solid in turn.
struct StackPlanner {
  private let stack: Stack
  private let viewport: Viewport
  private let cache: RenderCache

  static func plan(_ stack: Stack, viewport: Viewport, cache: RenderCache) -> LayerPlan {
    guard stack.projection.matrix.isFinite, stack.projection.rotation.isFinite else { return LayerPlan() }
    if let plan = try? StackPlanner(stack: stack, viewport: viewport, cache: cache).plan() { return plan }
    var rough = stack
    for (index, solid) in stack.solids.enumerated() {
      rough.solids[index].layer.shape = solid.layer.shape.draft ?? solid.layer.shape
    }
    var draft = rough == stack ? LayerPlan() : plan(rough, viewport: viewport, cache: cache)
    draft.isDraft = true
    return draft
  }

  private func plan() throws(RenderCache.NotReady) -> LayerPlan {
    var plans: [LayerPlan] = []
    var flattener = Flattener(start: 0)
    func add(_ plan: LayerPlan) {
      plans.append(plan)
      flattener.add(plan.bytes, to: &plans, viewport: viewport, cache: cache)
    }
    for shaders in stack.pageShaders { add(try pageShade(of: shaders)) }
    for index in stack.solids.indices { add(try plan(solid: index)) }
    return plans.dropFirst().reduce(into: plans[0]) { $0.append($1) }
  }

  /// With the whole of its projection, and with lengths that single precision can work with.
  private func solid(_ index: Int) -> Solid {
    var solid = stack.solids[index].projected(by: stack.projection)
    solid.depth.height = (solid.isRaised ? 1 : -1) * abs(solid.depth.height).clamped(to: 1e-3...1e5)
    solid.depth.bevel = solid.depth.bevel > 1e-3 ? min(solid.depth.bevel, 1e5) : 0
    return solid
  }

  private func planner(for layer: Layer) -> LayerPlanner {
    LayerPlanner(layer: layer, bounds: layer.shape.bounds, viewport: viewport, cache: cache)
  }

  /// Nil if it is too far from what is seen to matter.
  /// - Parameters:
  ///   - index: The solid.
  ///   - seen: In the space that begins at `origin` in the stack, as the result is.
  ///   - origin: In the stack's space.
  ///   - zoom: Texels to a pixel.
  private func side(of index: Int, near seen: Rect, from origin: Point, zoom: Double) -> Side? {
    let (solid, shift) = (solid(index), stack.solids[index].origin - origin)
    let (height, bevel) = (abs(solid.depth.height), solid.depth.bevel)
    let reach = Double(Lighting.reach) * max(height, solid.top) + bevel
    guard
      var mask = planner(for: solid.layer).maskKey(showing: seen.moved(by: -shift).expanded(by: reach + 4), zoom: zoom)
    else { return nil }
    mask.keepsColors = solid.depth.edges == .colors
    let field = DistanceKey(
      mask: mask, outside: min(solid.widestPenumbra, 512 / mask.zoom),
      inside: min(reach + 32, solid.layer.shape.bounds.size.diagonal.max() + 1))
    let section = CrossSection(height: Float(height), bevel: Float(bevel), isRound: solid.depth.profile == .round)
    return Side(field: field, section: section, isRaised: solid.isRaised, origin: shift, top: solid.top)
  }

  /// It is translucent black, which suits any background.
  private func pageShade(of indices: [Int]) throws(RenderCache.NotReady) -> LayerPlan {
    let highest = solid(indices.max { stack.solids[$0].top < stack.solids[$1].top } ?? 0)
    let boxes = indices.reduce(Rect.zero) { $0.union(stack.solids[$1].box) }
    let area = highest.shade(of: boxes, falling: highest.top).expanded(by: 1.5 * highest.top)
    guard let view = Placement(of: area, by: stack.projection, in: viewport),
      let page = Floor(
        at: 0, under: indices.compactMap { side(of: $0, near: view.visible, from: .zero, zoom: view.zoom) })
    else { return LayerPlan() }
    let shadow = try page.shadow(
      from: highest.sun(over: highest.top), softness: highest.depth.softness,
      in: { limited(boxes.expanded(by: $0), to: view.visible, and: boxes) }, cache: cache)
    var planner = planner(for: highest.layer)
    planner.plan.own(shadow)
    let shade = BlurredShadow(
      blur: shadow.texture(origin: view.origin), isInner: false, color: [0, 0, 0, 1],
      roughness: Float(5 * shadow.zoom * shadow.zoom))
    planner.add(.dropShadows(planner.plan.keep(all: [shade])), in: view)
    return planner.plan
  }

  /// A floor is lit whole, so that one grid serves every pose, unless it is far larger than the picture.
  private func limited(_ floor: Rect, to seen: Rect, and shape: Rect) -> Rect {
    floor.area > 4 * max(viewport.band.area, shape.area) ? floor.intersection(seen.expanded(by: 1).union(shape)) : floor
  }

  private func plan(solid index: Int) throws(RenderCache.NotReady) -> LayerPlan {
    let solid = solid(index)
    let (height, drift) = (abs(solid.depth.height), solid.drift)
    var layer = solid.layer
    layer.projection = layer.projection.after(Matrix(translation: drift * solid.base))
    var planner = planner(for: layer)
    guard !planner.bounds.isEmpty, layer.projection.matrix.isFinite else { return LayerPlan() }
    try planner.addDropShadows()

    // The pass is placed on the top plane, where the rays start. It takes in the last faint level of the sky's shade.
    let shadesPage = solid.isRaised && stack.solids.count == 1
    let lean = solid.isRaised ? drift * height : .zero
    let foot = shadesPage ? solid.shade(of: planner.bounds, falling: height).expanded(by: 1.5 * height) : planner.bounds
    let area = planner.bounds.union(foot.moved(by: -lean)).expanded(by: 2)
    guard let view = Placement(of: area, by: layer.projection.after(Matrix(translation: lean)), in: viewport) else {
      return planner.plan
    }
    let (seen, origin) = (view.visible.union(view.visible.moved(by: drift * height)), stack.solids[index].origin)
    guard let own = side(of: index, near: seen, from: origin, zoom: view.zoom) else { return planner.plan }
    let neighbors = stack.neighbors(of: index).compactMap { other in
      side(of: other, near: seen, from: origin, zoom: view.zoom).map { (side: $0, isPainted: other < index) }
    }
    let sides = [own] + neighbors.map(\.side)

    var mask = own.field.mask
    mask.keepsColors = layer.paint == .original
    var shape = try planner.shape(of: mask, in: view)
    if shape.ink != nil { shape.use(try planner.value(for: SpreadInkKey(mask: mask)), origin: view.origin) }
    var obstacles: [Obstacle] = []
    for side in sides {
      let clearance = try planner.value(for: side.field).clearance(
        origin: view.origin - side.origin, bevel: side.section.bevel, isRaised: side.isRaised)
      obstacles.append(Obstacle(section: side.section, clearance: clearance, rise: Float(side.top - own.top)))
    }
    var sun = solid.sun(over: (sides.map(\.top).max() ?? 0) - solid.bottom)
    sun.widestPenumbra = Float(sides.map(\.field.outside).min() ?? 0)

    // The floor of a cut is within its shape, and that of a raised shape is what it stands on.
    let ink = try planner.value(for: own.field).bounds
    func floorArea(margin: Double) -> Rect {
      limited(ink.expanded(by: solid.isRaised ? margin : 0), to: seen, and: ink)
    }
    func shadow(on floor: Floor?, in area: (Double) -> Rect) throws(RenderCache.NotReady) -> Texture? {
      guard let shadow = try floor?.shadow(from: sun, softness: solid.depth.softness, in: area, cache: cache) else {
        return nil
      }
      planner.plan.own(shadow)
      return shadow.texture(origin: view.origin)
    }
    guard let floor = Floor(at: solid.bottom, under: sides) else { return planner.plan }
    let occlusion = try planner.value(for: floor.occlusion(in: floorArea))
    let floorShadow = try shadow(on: shadesPage || !solid.isRaised ? floor : nil, in: floorArea)

    var lit = LitSolid(
      shape: shape, section: own.section, clearance: obstacles[0].clearance,
      occlusion: occlusion.texture(origin: view.origin),
      floorShadow: floorShadow ?? TextureBuffer.unshaded.texture(origin: .zero))
    lit.topShadow = try shadow(on: solid.isRaised ? Floor(at: solid.top, under: sides) : nil) { _ in ink }
    lit.obstacles = planner.plan.keep(all: obstacles)
    lit.hiders = planner.plan.keep(all: zip(neighbors, obstacles.dropFirst()).filter(\.0.isPainted).map(\.1))
    lit.shape.isOpaque = shape.isOpaque && lit.hiders.isEmpty
    (lit.isRaised, lit.sun, lit.drift) = (solid.isRaised, sun, SIMD2<Float>(drift))
    lit.reflection = try planner.reflection(of: solid, in: view)
    lit.grain = try planner.grain(of: solid, at: origin - stack.solids[0].origin, in: view)
    planner.add(.solid(planner.plan.keep(lit)), in: view)
    return planner.plan
  }
}

extension LayerPlanner {
  fileprivate mutating func reflection(of solid: Solid, in view: Placement) throws(RenderCache.NotReady) -> Reflection?
  {
    let finish = solid.depth.finish
    guard finish.reflects else { return nil }
    var reflection = Reflection(table: try value(for: finish).texture(spanning: 2), diffuse: Float(1 - finish.metallic))
    (reflection.across, reflection.down) = solid.reflectionAxes
    reflection.center = SIMD2<Float>(bounds.center - view.origin)
    reflection.doming = Lighting.doming / SIMD2<Float>(bounds.size.diagonal)
    return reflection
  }

  /// The grain is placed by the stack's first solid, so it runs on from one solid into the next.
  fileprivate mutating func grain(of solid: Solid, at origin: Point, in view: Placement) throws(RenderCache.NotReady)
    -> Grain?
  {
    guard let substance = solid.depth.substance else { return nil }
    let size = max(solid.depth.grainSize, 1)
    let offset = (origin + view.origin - Double(Lighting.grainSlant) * solid.top) / size
    return Grain(
      table: try value(for: GrainKey(substance, pixels: size)).texture(spanning: 1), scale: Float(1 / size),
      offset: SIMD2<Float>(offset - offset.rounded(.down)))
  }
}
