import ReliefGraphics
import ReliefKernelTypes

/// Keeps plans that are painted one over another within the memory's budget, however many there are. When they hold
/// too much, they are painted ahead of the frame, and that picture takes their place.
struct Flattener {
  /// The first of the plans. The rest follow it to the end of their list.
  let start: Int
  /// What they are painted over.
  let background: SIMD4<Float>
  /// At least what they hold. What several share is counted for each, until that would matter.
  private(set) var bytes: Int = 0

  init(start: Int, background: SIMD4<Float> = .zero) {
    self.start = start
    // A translucent one would show twice.
    self.background = background.w == 1 ? background : .zero
  }

  /// Counts what has been added to the plans. Those that are flattened are left empty, but for the last.
  mutating func add(_ added: Int, to plans: inout [LayerPlan], viewport: Viewport, cache: RenderCache) {
    bytes += added
    guard bytes > cache.budget, plans.count > start + 1 else { return }
    bytes = plans[start...].heldBytes
    guard bytes > cache.budget * 3 / 4 else { return }
    plans.boundGroups(from: start)
    let flat = flattened(plans[start...], size: PixelSize(covering: viewport.band.size.diagonal), cache: cache)
    for index in start..<plans.count { plans[index] = index == plans.count - 1 ? flat : LayerPlan() }
    bytes = flat.bytes
  }

  private func flattened(_ plans: ArraySlice<LayerPlan>, size: PixelSize, cache: RenderCache) -> LayerPlan {
    // A picture may be flattened again and again, and a dither would push it the same way each time.
    let painted = plans.flatMap(\.passes).painted(size: size, background: background, dithers: false, cache: cache)
    let ink = painted.picture.map(\.premultiplied)
    let texture = TextureBuffer(
      Stencil(coverage: ink.map { $0 == 0 ? 0 : 255 }, ink: ink),
      region: PixelRect(x: 0, y: 0, width: size.width, height: size.height), zoom: 1)
    var shape = FilledShape(mask: texture.texture(origin: .zero))
    shape.use(texture, origin: .zero)
    shape.fill = .color(.one)

    var plan = LayerPlan(isDraft: plans.contains { $0.isDraft }, isFlattened: true)
    plan.own(texture)
    var pass = Pass(.shape(plan.keep(shape)))
    (pass.tiles, pass.u, pass.v, pass.w) = (painted.surface.tiles, [1, 0, 0], [0, 1, 0], [0, 0, 1])
    plan.passes = [pass]
    return plan
  }
}

extension Sequence<LayerPlan> {
  /// The size of all that they point into.
  var heldBytes: Int {
    var seen: Set<ObjectIdentifier> = []
    return flatMap(\.owners).reduce(0) { seen.insert(ObjectIdentifier($1)).inserted ? $0 + $1.bytes : $0 }
  }
}
