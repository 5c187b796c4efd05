import ReliefGraphics
import ReliefKernelTypes
import ReliefSystem

extension Shadow {
  /// Three deviations out, even a black shadow is below half a level.
  func reach(of area: Rect) -> Rect {
    area.moved(by: offset).expanded(by: 3 * radius)
  }

  /// How far its blur is worked out past the outline that casts it.
  var spread: Double { BlurPlan.reach * radius + 1 }
  var isHard: Bool { radius < 0.1 }

  var roughness: Float {
    // A chord of length h strays h²·f″/8 from a curve, and a blur's f″ is at most 0.48/σ² (across a thin stroke).
    // So samples 0.32 σ apart are within 1.6 levels at worst, and half of that along a plain edge.
    let spacing = 0.32 * radius
    return Float(color.alpha / (spacing * spacing)).clamped(to: 1e-12...1e12)
  }
}

/// A blurred mask. One serves both inner and drop shadows.
struct BlurKey: CacheKey {
  var mask: MaskKey
  /// How many texels of the blur lie along each one of the mask.
  var split: Int = 1
  var sigma: Double

  func make(in cache: RenderCache) throws(RenderCache.NotReady) -> TextureBuffer {
    try cache.value(for: mask).split(by: split).blurred(sigma: sigma, kernels: cache.kernels)
  }
}

extension LayerPlanner {
  mutating func addDropShadows() throws(RenderCache.NotReady) {
    var shadows: [Shadow] = []
    for case .dropShadow(let shadow) in layer.effects where shadow.color.alpha > 0 { shadows.append(shadow) }
    let area = shadows.reduce(Rect.zero) { $0.union(bounds.moved(by: $1.offset).expanded(by: $1.spread)) }
    guard let view = Placement(of: area, by: layer.projection, in: viewport) else { return }
    var blurred: [BlurredShadow] = []
    for shadow in shadows { blurred.append(try blurredShadow(shadow, isInner: false, in: view)) }
    add(.dropShadows(plan.keep(all: blurred)), in: view)
  }

  mutating func innerShadows(in view: Placement) throws(RenderCache.NotReady) -> UnsafeBufferPointer<BlurredShadow> {
    var blurred: [BlurredShadow] = []
    for case .innerShadow(let shadow) in layer.effects where shadow.color.alpha > 0 {
      blurred.append(try blurredShadow(shadow, isInner: true, in: view))
    }
    return plan.keep(all: blurred)
  }

  private mutating func blurredShadow(_ shadow: Shadow, isInner: Bool, in view: Placement) throws(RenderCache.NotReady)
    -> BlurredShadow
  {
    BlurredShadow(
      blur: try blur(for: shadow, in: view), isInner: isInner, color: SIMD4<Float>(shadow.color.premultiplied),
      roughness: shadow.roughness)
  }

  /// A narrow blur changes too much between pixels to be interpolated, so it is made from a finer mask.
  func blurZoom(for shadow: Shadow, in view: Placement) -> Double {
    guard !shadow.isHard else { return view.zoom }
    // The error goes with opacity over σ², so a faint shadow counts as a wider one.
    let width = shadow.radius / shadow.color.alpha.squareRoot()
    var zoom: Double = width < 1.5 ? 4 : width < 3 ? 2 : 1
    while zoom > 1 && bounds.area * zoom * zoom > Self.smallMask { zoom /= 2 }
    return zoom
  }

  private mutating func blur(for shadow: Shadow, in view: Placement) throws(RenderCache.NotReady) -> Texture {
    let zoom = blurZoom(for: shadow, in: view)
    let split = !shadow.isHard && layer.shape.isRaster ? zoom : 1

    let offset = Point(shadow.offset.x.clamped(to: -1e12...1e12), shadow.offset.y.clamped(to: -1e12...1e12))
    let origin = view.origin - offset
    if let formula = layer.shape.formula(sigma: shadow.radius, opacity: shadow.color.alpha, origin: origin) {
      return formula
    }
    let area = view.visible.moved(by: -offset).expanded(by: shadow.spread)
    guard let key = maskKey(showing: area, zoom: zoom / split) else {
      return TextureBuffer.blank.texture(origin: origin)
    }
    guard !shadow.isHard else { return try value(for: key).texture(origin: origin) }

    // Averaging two by two texels over a pixel adds a variance of 1/16. Blurring that in saves three taps of four.
    let isAveraged = key.zoom * split == 2
    let sigma = isAveraged ? (shadow.radius * shadow.radius + 1.0 / 16).squareRoot() : shadow.radius
    var texture = try value(for: BlurKey(mask: key, split: Int(split), sigma: sigma)).texture(origin: origin)
    if isAveraged { texture.tapSpan = 1.5 }
    return texture
  }
}
