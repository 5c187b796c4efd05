import ReliefGraphics
import ReliefKernelTypes
import ReliefSystem

/// The passes that paint one layer: its drop shadows, then its face.
struct LayerPlan {
  var passes: [Pass] = []
  /// Everything that the passes point into.
  var owners: [AnyObject] = []
  /// Whether a draft stands in for a figure that is still being drawn.
  var isDraft: Bool = false
}

/// Decides which masks and blurs a layer needs, and at what resolution.
struct LayerPlanner {
  private let layer: Layer
  private let viewport: Viewport
  private let store: Store
  private let bounds: Rect
  private var plan: LayerPlan = LayerPlan()

  static func plan(_ layer: Layer, viewport: Viewport, store: Store) -> LayerPlan {
    var planner = LayerPlanner(layer: layer, viewport: viewport, store: store, bounds: layer.silhouette.bounds)
    guard !planner.bounds.isEmpty, layer.projection.matrix.isFinite else { return LayerPlan() }
    do {
      try planner.addDropShadows()
      try planner.addFace()
      return planner.plan
    } catch {
      guard let draft = layer.silhouette.draft else { return LayerPlan() }
      var layer = layer
      layer.silhouette = draft
      var result = plan(layer, viewport: viewport, store: store)
      result.isDraft = true
      return result
    }
  }

  private mutating func addDropShadows() throws(Store.NotReady) {
    let shadows = layer.shadows.filter { $0.kind == .drop && $0.color.alpha > 0 }
    let area = shadows.reduce(Rect.zero) { $0.union(bounds.moved(by: $1.offset).expanded(by: $1.spread)) }
    guard let view = Placement(of: area, by: layer.projection, in: viewport) else { return }
    var pass = makePass(view)
    pass.casts = try casts(of: shadows, view)
    plan.passes.append(pass)
  }

  private mutating func addFace() throws(Store.NotReady) {
    guard let view = Placement(of: bounds.expanded(by: 1), by: layer.projection, in: viewport),
      let key = maskKey(showing: view.visible, zoom: view.zoom)
    else { return }
    var pass = makePass(view)
    let mask = keep(try store.mask(key))
    pass.mask = mask.texture(origin: view.origin)
    pass.ink = UnsafeRawPointer(mask.ink?.start)
    pass.casts = try casts(of: layer.shadows.filter { $0.kind == .inner && $0.color.alpha > 0 }, view)
    switch layer.fill {
    case .color(let color):
      (pass.color, pass.isFillOpaque) = (SIMD4<Float>(color.premultiplied), color.alpha == 1)
    case .original:
      (pass.color, pass.isFillOpaque) = (mask.ink == nil ? [0, 0, 0, 1] : .one, true)
    case .gradient(let ramp, let start, let end):
      let table = keep(store.table(of: ramp))
      pass.gradient = table.fill(from: start - view.origin, to: end - view.origin)
      pass.isFillOpaque = table.isOpaque
    }
    if mask.ink != nil { pass.isFillOpaque = false }
    plan.passes.append(pass)
  }

  private mutating func makePass(_ view: Placement) -> Pass {
    var pass = Pass(.paint)
    pass.tiles = view.tiles
    pass.u = SIMD3<Float>(view.inverse.x)
    pass.v = SIMD3<Float>(view.inverse.y)
    pass.w = SIMD3<Float>(view.inverse.w)
    if !view.cuts.isEmpty { pass.cuts = keep(Block(view.cuts.map { SIMD3<Float>($0) })).buffer }
    return pass
  }

  private mutating func casts(of shadows: [Shadow], _ view: Placement) throws(Store.NotReady)
    -> UnsafeBufferPointer<Cast>
  {
    guard !shadows.isEmpty else { return UnsafeBufferPointer(start: nil, count: 0) }
    var casts: [Cast] = []
    for shadow in shadows {
      let offset = Point(shadow.offset.x.clamped(to: -1e12...1e12), shadow.offset.y.clamped(to: -1e12...1e12))
      let blur = try blur(for: shadow, movedBy: offset, view)
      // A chord of length h strays h²·f″/8 from a curve, and a blur's f″ is at most 0.48/σ² (across a thin stroke).
      // So samples 0.32 σ apart are within 1.6 levels at worst, and half of that along a plain edge.
      let spacing = 0.32 * shadow.radius
      let roughness = Float(shadow.color.alpha / (spacing * spacing)).clamped(to: 1e-12...1e12)
      let color = SIMD4<Float>(shadow.color.premultiplied)
      casts.append(Cast(blur: blur, color: color, roughness: roughness))
    }
    return keep(Block(casts)).buffer
  }

  private mutating func blur(for shadow: Shadow, movedBy offset: Point, _ view: Placement) throws(Store.NotReady)
    -> Texture
  {
    // A narrow blur changes too much between pixels to be interpolated, so it is made from a finer mask. The error
    // goes with opacity over σ², so a faint shadow counts as a wider one.
    let (width, isHard) = (shadow.radius / shadow.color.alpha.squareRoot(), shadow.radius < 0.1)
    var zoom = isHard ? view.zoom : width < 1.5 ? 4 : width < 3 ? 2 : 1
    while !isHard && zoom > 1 && bounds.area * zoom * zoom > Self.smallMask { zoom /= 2 }
    let (origin, split) = (view.origin - offset, !isHard && layer.silhouette.isRaster ? zoom : 1)
    let area = view.visible.moved(by: -offset).expanded(by: shadow.spread)
    guard let key = maskKey(showing: area, zoom: zoom / split) else { return Field.blank.texture(origin: origin) }
    guard !isHard else { return keep(try store.mask(key)).texture(origin: origin) }

    // Averaging two by two texels over a pixel adds a variance of 1/16. Blurring that in saves three taps of four.
    let isAveraged = key.zoom * split == 2
    let sigma = isAveraged ? (shadow.radius * shadow.radius + 1.0 / 16).squareRoot() : shadow.radius
    var texture = keep(try store.blur(of: key, split: Int(split), sigma: sigma)).texture(origin: origin)
    if isAveraged { texture.tapSpan = 1.5 }
    return texture
  }

  private static let smallMask: Double = 0x1p22

  /// The whole silhouette if that is not much larger than the viewport, so that one mask serves every pose.
  /// Otherwise the part around `area`, and at a lower resolution if even that is too large.
  private func maskKey(showing area: Rect, zoom: Double) -> MaskKey? {
    // A frame of thousands of large, different shapes gives up sharpness rather than run out of memory.
    let limit = store.bytesInUse > 1 << 29 ? 0x1p12 : max(2 * viewport.band.area, Self.smallMask)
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
        return MaskKey(silhouette: layer.silhouette, zoom: zoom, region: region, keepsColors: layer.fill == .original)
      }
      zoom /= 2
    }
    return nil
  }

  private mutating func keep<Owner: AnyObject>(_ owner: Owner) -> Owner {
    plan.owners.append(owner)
    return owner
  }
}

extension Shadow {
  /// How far the shadow reaches past the outline that casts it.
  fileprivate var spread: Double { BlurPlan.reach * radius + 1 }
}

extension Rect {
  fileprivate var area: Double { size.width * size.height }

  /// The sides are limited too, because the kernels address texels in single precision.
  fileprivate func fits(texels limit: Double) -> Bool {
    expanded(by: 1).area <= limit && size.diagonal.max() <= 0x1p15
  }
}
