import ReliefGraphics
import ReliefKernelTypes
import ReliefSystem

extension LayerPlanner {
  /// A blurred group is painted by the stage for drop shadows: one for its alpha, and one to add each of its colours.
  static func plan(_ group: BlurredGroup, viewport: Viewport, cache: RenderCache) -> LayerPlan {
    guard group.projection.matrix.isFinite else { return LayerPlan() }
    do {
      let layer = Layer(.path(Path()), paint: .original, projection: group.projection)
      var planner = LayerPlanner(layer: layer, bounds: try group.reach(in: cache), viewport: viewport, cache: cache)
      guard let view = Placement(of: planner.bounds, by: group.projection, in: viewport) else { return LayerPlan() }
      var channels: [BlurredShadow] = []
      for blur in group.blurs where blur.tint?.alpha != 0 { channels += try planner.channels(of: blur, in: view) }
      planner.add(.dropShadows(planner.plan.keep(all: channels)), in: view)
      return planner.plan
    } catch {
      return LayerPlan(isDraft: true)
    }
  }

  private mutating func channels(of blur: BlurredGroup.Blur, in view: Placement) throws(RenderCache.NotReady)
    -> [BlurredShadow]
  {
    let shadow = blur.shadow
    let content = LayerPlanner(
      layer: layer, bounds: try value(for: blur.content).rect, viewport: viewport, cache: cache)
    // What moves within a group has it drawn again in each frame, so a wide blur starts from a small picture.
    let zoom =
      shadow.radius >= 8 ? 1 / min((shadow.radius / 4).rounded(.down), 8) : content.blurZoom(for: shadow, in: view)
    let wanted = view.visible.moved(by: -blur.offset).expanded(by: shadow.spread)
    guard let area = content.maskKey(showing: wanted, zoom: zoom) else { return [] }

    // Texels that are larger than pixels have done some of the blurring.
    let variance = shadow.radius * shadow.radius - max(1 / (area.zoom * area.zoom) - 1, 0) / 12
    let key = GroupBlurKey(
      content: blur.content, zoom: area.zoom, region: area.region,
      sigma: shadow.isHard ? 0 : max(variance, 0).squareRoot(),
      keepsColors: blur.tint == nil)
    let colors: [SIMD4<Float>] = [SIMD4(shadow.color.premultiplied), [1, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1, 0]]
    return zip(try value(for: key).channels, colors).map { channel, color in
      BlurredShadow(
        blur: channel.texture(origin: view.origin - blur.offset), isInner: false, color: color,
        roughness: shadow.roughness)
    }
  }
}

extension BlurredGroup.Blur {
  fileprivate var shadow: Shadow { Shadow(color: tint ?? .black, radius: sigma) }
}

extension BlurredGroup {
  /// Holds all that it draws, in its own space.
  fileprivate func reach(in cache: RenderCache) throws(RenderCache.NotReady) -> Rect {
    var reach = Rect.zero
    for blur in blurs {
      let bounds = try cache.value(for: blur.content).rect
      if !bounds.isEmpty { reach = reach.union(bounds.moved(by: blur.offset).expanded(by: blur.shadow.spread)) }
    }
    return reach
  }
}

private struct GroupBlurKey: CacheKey {
  final class Value: Cacheable {
    /// Alpha, and then premultiplied red, green and blue if they are kept.
    let channels: [TextureBuffer]

    init(_ channels: [TextureBuffer]) {
      self.channels = channels
    }

    var bytes: Int { channels.reduce(0) { $0 + $1.bytes } }
  }

  var content: BlurredGroup.Content
  var zoom: Double
  var region: PixelRect
  var sigma: Double
  var keepsColors: Bool

  func make(in cache: RenderCache) throws(RenderCache.NotReady) -> Value {
    let picture = try draw(with: cache)
    return Value(
      (keepsColors ? [24, 16, 8, 0] : [24] as [UInt32]).map { shift in
        let channel = TextureBuffer(region: region, zoom: zoom) { (y, texels: UnsafeMutablePointer<UInt8>) in
          let row = picture.surface.pixels + y * picture.surface.stride
          for x in 0..<region.width {
            texels[x] = UInt8(truncatingIfNeeded: (shift == 24 ? row[x] : row[x].premultiplied) &>> shift)
          }
        }
        return sigma > 0 ? channel.blurred(sigma: sigma, kernels: cache.kernels) : channel
      })
  }

  /// It shares the frame's cache, so the masks and blurs within it are not made again.
  private func draw(with cache: RenderCache) throws(RenderCache.NotReady) -> Offscreen {
    let toTexels = Projection.identity.after(Matrix(scale: zoom, translation: -region.origin))
    let area = region.size.rect
    // Enlarged masks would leave a seam where two shapes abut.
    let viewport = Viewport(picture: area, band: area, widestTexel: 1.5)
    var plan = FramePlan()
    _ = plan.update(
      to: content.items.map { $0.reprojected(toTexels.after) }, viewport: viewport,
      cache: cache)
    guard !plan.hasDrafts else { throw RenderCache.NotReady() }

    let picture = withExtendedLifetime(plan) { plan.passes.painted(size: region.size, cache: cache) }
    guard !cache.isCancelled() else { throw RenderCache.NotReady() }
    return picture
  }
}

extension BlurredGroup.Content: CacheKey {
  /// Holds all that the content draws.
  final class Bounds: Cacheable {
    let rect: Rect
    let bytes: Int

    init(_ rect: Rect, bytes: Int) {
      self.rect = rect
      self.bytes = bytes
    }
  }

  func make(in cache: RenderCache) throws(RenderCache.NotReady) -> Bounds {
    var open = [Rect.zero]
    func add(_ area: Rect, under projection: Projection) {
      let visible = projection.visiblePart(of: area, in: Rect.zero.expanded(by: 1e12))
      guard !area.isEmpty, projection.matrix.isFinite else { return }
      open[open.count - 1] = open[open.count - 1].union(Rect(around: visible.map(projection.matrix.project)))
    }
    for item in items {
      switch item {
      case .layer, .stack:
        for solid in item.solids {
          add(solid.reach(of: solid.layer.shape.bounds).reduce(.zero) { $0.union($1) }, under: solid.layer.projection)
        }
      case .blurred(let group): add(try group.reach(in: cache), under: group.projection)
      case .beginGroup, .beginMask: open.append(.zero)
      case .endMask:
        let mask = open.removeLast()
        open[open.count - 1] = open[open.count - 1].intersection(mask)
      case .endGroup, .endBlend: add(open.removeLast(), under: .identity)
      }
    }
    // The key keeps the items alive, so they count too.
    return Bounds(
      open[0].isEmpty ? .zero : open[0].expanded(by: 1), bytes: items.count * MemoryLayout<DisplayList.Item>.stride)
  }
}
