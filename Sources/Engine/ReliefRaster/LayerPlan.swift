import ReliefGraphics
import ReliefKernelTypes
import ReliefSystem

/// The passes that paint one item of a display list.
struct LayerPlan {
  var passes: [Pass] = []
  /// Whether a draft stands in for a figure that is still being drawn.
  var isDraft: Bool = false
  /// Whether it is a picture of several plans.
  var isFlattened: Bool = false
  /// Everything that the passes point into, and the sum of their sizes.
  private(set) var owners: [any Cacheable] = []
  private(set) var bytes: Int = 0

  mutating func own(_ object: any Cacheable) {
    owners.append(object)
    bytes += object.bytes
  }

  /// A copy that the kernels can point to for as long as the plan lives.
  mutating func keep<Element>(all elements: [Element]) -> UnsafeBufferPointer<Element> {
    guard !elements.isEmpty else { return UnsafeBufferPointer(start: nil, count: 0) }
    let copy = Buffer(elements)
    own(copy)
    return copy.buffer
  }

  mutating func keep<Element>(_ element: Element) -> UnsafePointer<Element> {
    keep(all: [element]).baseAddress.unsafelyUnwrapped
  }

  mutating func append(_ other: LayerPlan) {
    passes += other.passes
    owners += other.owners
    bytes += other.bytes
  }
}

/// Turns a layer into passes, and decides at what resolution its masks are drawn.
struct LayerPlanner {
  /// Masks of up to this many texels are always drawn whole.
  static let smallMask: Double = 0x1p22

  let layer: Layer
  let bounds: Rect
  let viewport: Viewport
  let cache: RenderCache
  var plan: LayerPlan = LayerPlan()

  static func plan(_ layer: Layer, viewport: Viewport, cache: RenderCache) -> LayerPlan {
    var planner = LayerPlanner(layer: layer, bounds: layer.shape.bounds, viewport: viewport, cache: cache)
    guard !planner.bounds.isEmpty, layer.projection.matrix.isFinite else { return LayerPlan() }
    do {
      try planner.addPasses()
      return planner.plan
    } catch {
      guard let draft = layer.shape.draft else { return LayerPlan() }
      var layer = layer
      layer.shape = draft
      var result = plan(layer, viewport: viewport, cache: cache)
      result.isDraft = true
      return result
    }
  }

  /// From back to front.
  private mutating func addPasses() throws(RenderCache.NotReady) {
    try addDropShadows()
    guard let view = Placement(of: bounds.expanded(by: 1), by: layer.projection, in: viewport),
      let key = maskKey(showing: view.visible, zoom: view.zoom)
    else { return }
    let shape = try shape(of: key, in: view)
    add(.shape(plan.keep(shape)), in: view)
  }

  mutating func shape(of key: MaskKey, in view: Placement) throws(RenderCache.NotReady) -> FilledShape {
    let formula = layer.shape.formula(origin: view.origin)
    let mask = formula == nil ? try value(for: key) : .blank
    var shape = FilledShape(mask: formula ?? mask.texture(origin: view.origin))
    if mask.ink != nil { shape.use(mask, origin: view.origin) }
    shape.innerShadows = try innerShadows(in: view)
    switch layer.paint {
    case .color(let color):
      shape.fill = .color(SIMD4<Float>(color.premultiplied))
      shape.isOpaque = color.alpha == 1
    case .original:
      shape.fill = .color(mask.ink == nil ? [0, 0, 0, 1] : .one)
      shape.isOpaque = true
    case .gradient(let ramp, let geometry):
      let table = try value(for: ramp)
      shape.fill = .gradient(plan.keep(table.fill(geometry, origin: view.origin)))
      shape.isOpaque = table.isOpaque
    }
    if mask.ink?.isOpaque == false { shape.isOpaque = false }
    return shape
  }

  mutating func add(_ stage: Pass.Stage, in view: Placement) {
    var pass = Pass(stage)
    pass.tiles = view.tiles
    pass.u = SIMD3<Float>(view.inverse.x)
    pass.v = SIMD3<Float>(view.inverse.y)
    pass.w = SIMD3<Float>(view.inverse.w)
    pass.cuts = plan.keep(all: view.cuts.map { SIMD3<Float>($0) })
    plan.passes.append(pass)
  }

  /// The whole shape if that is not much larger than the viewport, so that one mask serves every pose.
  /// Otherwise the part around `area`, and at a lower resolution if even that is too large.
  func maskKey(showing area: Rect, zoom: Double) -> MaskKey? {
    let limit = max(2 * viewport.band.area, Self.smallMask)
    guard !bounds.intersection(area.expanded(by: 1)).isEmpty else { return nil }
    var zoom = zoom
    while zoom > 0x1p-40 {
      var part = bounds.scaled(by: Point(repeating: zoom))
      if !part.fits(texels: limit) {
        // Coarse steps, so that a slight move finds the same part again.
        let wanted = area.scaled(by: Point(repeating: zoom / 256)).expanded(by: 0.01)
        part = part.intersection(Rect(min: wanted.min.rounded(.down) * 256, max: wanted.max.rounded(.up) * 256))
      }
      let region = PixelRect(covering: part)
      if part.fits(texels: limit) && !region.isEmpty {
        return MaskKey(shape: layer.shape, zoom: zoom, region: region, keepsColors: layer.paint == .original)
      }
      zoom /= 2
    }
    return nil
  }

  /// A cached value, which lives at least as long as the plan.
  mutating func value<Key: CacheKey>(for key: Key) throws(RenderCache.NotReady) -> Key.Value {
    let value = try cache.value(for: key)
    plan.own(value)
    return value
  }
}

extension FilledShape {
  mutating func use(_ buffer: TextureBuffer, origin: Point) {
    mask = buffer.texture(origin: origin)
    ink = UnsafeRawPointer(buffer.ink?.colors.start)
    inkDetail = UnsafePointer(buffer.ink?.detail.start)
  }
}

extension Effect {
  /// Holds all that the effect visibly draws for a shape within `area`, in the layer's own space.
  func reach(of area: Rect) -> Rect {
    switch self {
    case .dropShadow(let shadow): shadow.reach(of: area)
    case .innerShadow: area
    }
  }
}

extension Rect {
  /// The sides are limited too, because the kernels address texels in single precision.
  fileprivate func fits(texels limit: Double) -> Bool {
    expanded(by: 1).area <= limit && size.diagonal.max() <= 0x1p15
  }
}
