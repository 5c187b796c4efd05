import ReliefGraphics
import ReliefKernelTypes
import ReliefSystem

/// Turns a stack into one pass over its height field.
struct FieldPlanner {
  /// A larger field is baked more coarsely, to bound its memory.
  private static let mostTexels: Double = 16e6

  let stack: Stack
  let behind: BehindKey?
  let viewport: Viewport
  let cache: RenderCache

  /// - Parameter isRough: Whether it must be ready at once.
  func plan(isRough: Bool) throws(RenderCache.NotReady) -> LayerPlan {
    let lead = stack.solids[0].projected(by: stack.projection)
    var planner = LayerPlanner(layer: lead.layer, bounds: stack.box, viewport: viewport, cache: cache)
    for solid in stack.solids where !solid.layer.effects.isEmpty {
      let layer = solid.projected(by: stack.projection).layer
      var shadows = LayerPlanner(layer: layer, bounds: layer.shape.bounds, viewport: viewport, cache: cache)
      try shadows.addDropShadows()
      planner.plan.append(shadows.plan)
    }
    // The field begins at the first solid, so that it stays the same wherever the stack is put.
    let still = stack.still
    let (projection, area) = (stack.projection.after(Matrix(translation: stack.solids[0].origin)), still.fieldArea)
    let drift = lead.drift(lowest: 0.02)
    func placement(of area: Rect) -> Placement? {
      let swept = still.solids.reduce(area) { $0.union($1.box.moved(by: drift * $1.face).expanded(by: 4)) }
      let page = area.expanded(by: 2 * viewport.picture.size.diagonal.max())
      return Placement(of: stack.fillsPage ? page : swept.expanded(by: 2), by: projection, in: viewport)
    }
    guard area.area < 1e18, !area.isEmpty, placement(of: area) != nil else { return planner.plan }

    let enlargement = Placement(
      of: area, by: projection, in: Viewport(picture: viewport.picture, band: viewport.picture))
    let zoom = min(
      max(
        enlargement?.zoom ?? 1, min((Double(Baking.smallTexels) / viewport.picture.area).squareRoot().rounded(.down), 6)
      ), 0x1p14 / area.size.diagonal.max(),
      ((isRough ? FieldKey.quickArea : Self.mostTexels) / area.area).squareRoot())
    let field = try planner.value(for: FieldKey(stack: still, zoom: zoom))
    guard let view = placement(of: field.extent) else { return planner.plan }
    let maps = field.maps(origin: view.origin)
    let sun = lead.sun(over: Double(maps.range))
    let horizons = field.terrain.horizons(of: sun, softness: lead.depth.softness, cache: cache)
    planner.plan.own(horizons.texels)
    var lit = LitField(
      maps: maps,
      horizons: Texture(horizons.texels.start, size: horizons.size)
        .placed(at: field.area.min - view.origin, zoom: zoom / Double(field.terrain.cell)),
      reflection: lead.reflection(
        of: try planner.value(for: ReflectionKey()),
        domed: still.box.moved(by: -view.origin)))
    (lit.sun, lit.drift, lit.scatter) = (sun, SIMD2<Float>(drift), stack.solids.allSatisfy(\.artwork.isEmpty) ? 0 : 1)
    // All of a low sun stays above the page, so that open ground is fully lit.
    lit.sunRadius = min(Baking.sunGain * Float(lead.depth.softness), sun.direction.z)
    lit.reflects = stack.solids.contains { $0.depth.finish.reflects }
    lit.isIridescent = stack.solids.contains { $0.depth.finish.iridescence > 0 }
    if let substance = stack.solids.compactMap(\.depth.substance).first {
      let key = GrainKey(substance: substance, pixels: still.grainLength * min(zoom, 1))
      var table = try planner.value(for: key).texture
      table = table.placed(at: still.box.center - view.origin, zoom: Double(table.width - 1) / still.grainLength)
      lit.grain = Grain(table: table, gains: substance.gains)
    }
    if var behind, let glass = stack.solids.last(where: { $0.depth.finish.clarity > 0 })?.depth.finish {
      let scale = (projection.matrix.project([0, 1]) - projection.matrix.project(.zero)).length
      // No ray is bent aside by as much as it falls.
      let (outline, fall) = (
        projection.visiblePart(of: still.box, in: viewport.band.expanded(by: 1)), (1 + Baking.glassGap) * maps.range
      )
      behind.narrow(to: Rect(around: outline.map(projection.matrix.project)).expanded(by: Double(fall) * scale + 2))
      // A turn must not change the blur, or the picture would be made again for each frame.
      let evenScale = exp2((2 * log2(projection.matrix.enlargement(at: still.box.center))).rounded() / 2)
      behind.frost(by: glass.roughness * glass.roughness * Double(Baking.frosting * maps.range) * evenScale)
      lit.behind = Behind(
        picture: try planner.value(for: behind).texture.placed(
          at: behind.area.min - viewport.band.min, zoom: behind.zoom),
        gap: Baking.glassGap * maps.range, scale: Float(scale))
      lit.pageShade = 1 - Baking.glassLight * Float(glass.clarity)
    }
    planner.add(.field(planner.plan.keep(lit)), in: view)
    return planner.plan
  }
}

extension Stack {
  /// The length after which its grain repeats across. Down, it repeats after half of that.
  package var grainLength: Double { max(2.4 * box.area.squareRoot(), 1.2 * box.size.diagonal.max()) }

  /// Without its pose, its light, its place and its drop shadows, which may all change with each frame.
  fileprivate var still: Stack {
    var still = self
    let back = Projection.identity.after(Matrix(translation: -solids[0].origin))
    still.projection = .identity
    for index in solids.indices {
      still.solids[index] = solids[index].projected(by: back)
      still.solids[index].layer = still.solids[index].layer.withoutDropShadows
      still.solids[index].artwork = solids[index].artwork.map(\.withoutDropShadows)
      (still.solids[index].depth.light, still.solids[index].depth.softness) = (.zero, 0)
    }
    return still
  }
}
