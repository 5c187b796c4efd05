import Glibc
import ReliefGraphics
import ReliefKernelTypes
import ReliefSystem

extension Depth {
  /// A cut stays within its outline. A raised shape leans out of it, and shades the page.
  func reach(of area: Rect, under projection: Projection) -> Rect {
    guard height > 0 else { return area }
    let sun = sun(under: projection)
    let climb = min(height, Double(sun.longestClimb))
    let shadow = area.moved(by: -Point(sun.drift) * climb).expanded(by: min(Double(sun.spread) * climb, outside))
    return area.moved(by: Point(eye(under: projection).drift) * height).union(shadow).union(
      area.expanded(by: 2 * height))
  }

  /// How far outside the shape its distance field reaches, which limits a penumbra.
  fileprivate var outside: Double { (abs(height) * max(0.5, 3 * softness)).clamped(to: 12...256).rounded(.up) }

  fileprivate func eye(under projection: Projection) -> Eye {
    var direction = projection.rotation.w
    // From behind, the solid is its own mirror image.
    if direction.z < 0 { direction.z.negate() }
    var eye = Eye()
    eye.direction = SIMD3<Float>(direction)
    eye.drift = SIMD2<Float>(-Point(direction.x, direction.y) / max(direction.z, 0.2))
    return eye
  }

  fileprivate func sun(under projection: Projection) -> Sun {
    var direction = SIMD3(light, 1) * projection.rotation
    if projection.rotation.w.z < 0 { direction.z.negate() }
    direction /= direction.length
    direction.z = max(direction.z, 0.2)
    direction /= direction.length
    var sun = Sun()
    sun.direction = SIMD3<Float>(direction)
    sun.bearing = SIMD2<Float>(Point(direction.x, direction.y) / max(Point(direction.x, direction.y).length, 0.3))
    sun.drift = SIMD2<Float>(Point(direction.x, direction.y) / direction.z)
    // The disc falls on the page as an ellipse, with radii of 1/z across the light and 1/z² along it.
    sun.spread = Float(1.1 * min(softness, 10) / pow(direction.z, 1.6))
    sun.widestPenumbra = Float(outside)
    sun.longestClimb = Float(4 * abs(height) * direction.z)
    return sun
  }
}

extension LayerPlanner {
  mutating func addSolid(_ wanted: Depth) throws(RenderCache.NotReady) {
    guard layer.projection.rotation.isFinite else { return }
    var depth = wanted
    depth.height = copysign(abs(wanted.height).clamped(to: 1e-3...1e5), wanted.height)
    depth.bevel = wanted.bevel > 1e-3 ? min(wanted.bevel, 1e5) : 0
    let height = abs(depth.height)
    let isRaised = depth.height > 0
    var eye = depth.eye(under: layer.projection)

    // The pass is placed on the top plane, where the rays start. It takes in the last faint level of the sky's shade.
    let lean = isRaised ? Point(eye.drift) * height : .zero
    let area = depth.reach(of: bounds, under: layer.projection).moved(by: -lean)
      .expanded(by: isRaised ? 1.5 * height + 1 : 1)
    guard let view = Placement(of: area, by: layer.projection.after(Matrix(translation: lean)), in: viewport) else {
      return
    }
    let seen = view.visible.union(view.visible.moved(by: Point(eye.drift) * height))
    guard var mask = maskKey(showing: seen.expanded(by: 4 * height + depth.bevel + 4), zoom: view.zoom) else { return }
    var face = try face(of: mask, in: view)
    if face.ink != nil { face.use(try value(for: SpreadInkKey(mask: mask)), origin: view.origin) }

    mask.keepsColors = depth.edges == .colors
    let key = DistanceKey(
      mask: mask, outside: min(depth.outside, 512 / mask.zoom),
      inside: min(depth.bevel + 4 * height + 32, bounds.size.diagonal.max() + 1))
    let field = try value(for: key)
    let section = CrossSection(height: Float(height), bevel: Float(depth.bevel), isRound: depth.profile == .round)
    var sun = depth.sun(under: layer.projection)
    sun.widestPenumbra = field.outside
    let floor = try lightFloor(
      FloorGridKey(field: key, section: section, isRaised: isRaised), around: field.bounds, seen: seen, from: sun,
      softness: depth.softness)

    var solid = Solid(
      face: face, section: section,
      clearance: field.clearance(origin: view.origin, bevel: section.bevel, isRaised: isRaised),
      occlusion: floor.occlusion.texture(origin: view.origin), floorShadow: floor.shadow.texture(origin: view.origin))
    eye.center = SIMD2<Float>(bounds.center - view.origin)
    eye.parallax = SIMD2<Float>(0.5 / bounds.size.diagonal)
    solid.eye = eye
    solid.sun = sun
    solid.isRaised = isRaised
    solid.material = depth.material == .matte ? .matte : depth.material == .gloss ? .gloss : .metal
    add(.solid(keep(solid)), in: view)
  }

  /// The floor of a cut is within its shape, and that of a raised shape is the page around it.
  private mutating func lightFloor(
    _ grid: FloorGridKey, around shape: Rect, seen: Rect, from sun: Sun, softness: Double
  )
    throws(RenderCache.NotReady) -> (occlusion: TextureBuffer, shadow: TextureBuffer)
  {
    let band = viewport.band
    func floor(margin: Double) -> Rect {
      let floor = shape.expanded(by: grid.isRaised ? margin : 0)
      return floor.area > 4 * max(band.area, shape.area) ? floor.intersection(seen.expanded(by: 1).union(shape)) : floor
    }
    let height = Double(grid.section.height)
    let skyGrid = grid.covering(floor(margin: 3.5 * height), cellSize: max(height / 4, 2))
    let occlusion = try value(for: OcclusionKey(grid: skyGrid))
    let penumbra = height * min(softness, 0.5)
    let sunGrid = grid.covering(
      floor(margin: 4 * height + grid.field.outside), cellSize: max(penumbra / 2.2, height / 36, 1))
    let shadow = try sunGrid.shadow(from: sun, occlusion: occlusion, in: cache)
    own(shadow)
    return (occlusion, shadow)
  }
}
