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
    var depth = wanted
    depth.height = copysign(abs(wanted.height).clamped(to: 1e-3...1e5), wanted.height)
    depth.bevel = wanted.bevel > 1e-3 ? min(wanted.bevel, 1e5) : 0
    let height = abs(depth.height)
    let isRaised = depth.height > 0
    var eye = depth.eye(under: layer.projection)
    guard layer.projection.rotation.isFinite else { return }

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
    if face.ink != nil {
      let spread = try value(for: SpreadInkKey(mask: mask))
      face.use(spread, origin: view.origin)
    }

    mask.keepsColors = depth.edges == .colors
    let outside = min(depth.outside, 512 / mask.zoom)
    let inside = min(depth.bevel + 4 * height + 32, bounds.size.diagonal.max() + 1)
    let field = DistanceKey(mask: mask, outside: outside, inside: inside)
    let section = CrossSection(height: Float(height), bevel: Float(depth.bevel), isRound: depth.profile == .round)
    let distances = try value(for: field)
    guard let clearance = field.clearance(in: distances, origin: view.origin, bevel: section.bevel, isRaised: isRaised)
    else { return }

    func grid(cellSize: Double, margin: Double) -> FloorGridKey {
      let shape = mask.region.rect.scaled(by: Point(repeating: 1 / mask.zoom))
      var floor = shape.expanded(by: isRaised ? margin : 0)
      if floor.area > 4 * max(viewport.band.area, shape.area) {
        floor = floor.intersection(seen.expanded(by: 1).union(shape))
      }
      let cellSize = max(cellSize, (floor.area / 0x1p22).squareRoot(), floor.size.diagonal.max() / 0x1p15)
      var region = PixelRect(covering: floor.scaled(by: Point(repeating: 1 / cellSize)).expanded(by: 3))
      region.width = (region.width + 7) / 8 * 8
      return FloorGridKey(field: field, section: section, isRaised: isRaised, cellSize: cellSize, region: region)
    }
    var sun = depth.sun(under: layer.projection)
    sun.widestPenumbra = Float(outside)
    let occlusion = try value(for: OcclusionKey(grid: grid(cellSize: max(height / 4, 2), margin: 3.5 * height)))
    let penumbra = height * min(depth.softness, 0.5)
    let floor = grid(cellSize: max(penumbra / 2.2, height / 36, 1), margin: 4 * height + outside)
    let shadow = try floor.shadow(from: sun, occlusion: occlusion, in: cache)
    own(shadow)

    var solid = Solid(
      face: face, section: section, clearance: clearance, occlusion: occlusion.texture(origin: view.origin),
      floorShadow: shadow.texture(origin: view.origin))
    eye.center = SIMD2<Float>(bounds.center - view.origin)
    eye.parallax = SIMD2<Float>(0.5 / bounds.size.diagonal)
    solid.eye = eye
    solid.sun = sun
    solid.isRaised = isRaised
    solid.material = depth.material == .matte ? .matte : depth.material == .gloss ? .gloss : .metal
    add(.solid(keep(solid)), in: view)
  }
}
