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
    // An emoji has another outline without its colours, so the walls come from the mask that is painted.
    let hasCells = solid.depth.edges == .colors
    if hasCells { mask.keepsColors = true }
    let field = DistanceKey(
      mask: mask, hasCells: hasCells, outside: min(solid.widestPenumbra, 512 / mask.zoom),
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
      in: { viewport.floor(boxes.expanded(by: $0), seen: view.visible, under: boxes) }, cache: cache)
    var planner = planner(for: highest.layer)
    planner.plan.own(shadow)
    let shade = BlurredShadow(
      blur: shadow.texture(origin: view.origin), isInner: false, color: [0, 0, 0, 1],
      roughness: Float(5 * shadow.zoom * shadow.zoom))
    planner.add(.dropShadows(planner.plan.keep(all: [shade])), in: view)
    return planner.plan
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
    var lighter = SolidPlanner(
      planner: planner, solid: solid, view: view, seen: seen, sides: [own] + neighbors.map(\.side))
    try lighter.addPass(
      hiddenBy: neighbors.map(\.isPainted), shadesPage: shadesPage, grainOrigin: stack.solids[0].origin - origin)
    return lighter.planner.plan
  }
}
