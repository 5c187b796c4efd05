import ReliefGraphics

/// A shape as a mask.
struct MaskKey: CacheKey, Sendable {
  var shape: Silhouette
  var zoom: Double
  var region: PixelRect
  var keepsColors: Bool

  func make(in cache: RenderCache) throws(RenderCache.NotReady) -> TextureBuffer {
    guard let background = cache.background, shape.draft != nil else { return draw() }
    background.request(self, draw)
    throw RenderCache.NotReady()
  }

  @Sendable private func draw() -> TextureBuffer {
    TextureBuffer(shape.stencil(zoom: zoom, region: region, keepingColors: keepsColors), region: region, zoom: zoom)
  }
}
