import Dispatch
import ReliefGraphics
import Synchronization

/// A shape as a mask.
struct MaskKey: CacheKey, Sendable {
  var shape: Silhouette
  var zoom: Double
  var region: PixelRect
  var keepsColors: Bool

  func make(in cache: RenderCache) throws(RenderCache.NotReady) -> TextureBuffer {
    guard let background = cache.background, shape.draft != nil else { return draw() }
    background.request(self)
    throw RenderCache.NotReady()
  }

  fileprivate func draw() -> TextureBuffer {
    TextureBuffer(shape.stencil(zoom: zoom, region: region, keepingColors: keepsColors), region: region, zoom: zoom)
  }
}

/// Draws one mask at a time off the calling thread. Requests made meanwhile are dropped, and made again if they
/// still matter, so resizing a window never builds up a queue.
final class BackgroundMask: Sendable {
  private let state: Mutex<(isBusy: Bool, result: (MaskKey, TextureBuffer)?)> = Mutex((false, nil))

  func request(_ key: MaskKey) {
    let wasBusy = state.withLock { state in
      defer { state.isBusy = true }
      return state.isBusy
    }
    guard !wasBusy else { return }
    DispatchQueue.global().async {
      let mask = key.draw()
      self.state.withLock { $0.result = (key, mask) }
    }
  }

  func take() -> (MaskKey, TextureBuffer)? {
    state.withLock { state in
      defer { if state.result != nil { state = (false, nil) } }
      return state.result
    }
  }
}
