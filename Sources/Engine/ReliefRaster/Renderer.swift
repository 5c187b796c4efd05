import ReliefGraphics
@_exported import ReliefKernelTypes
import ReliefSystem

/// Turns display lists into pixels. The window, screenshots, exports and the benchmark all draw through it.
///
/// The same list always gives the same pixels, whatever was drawn before and on however many threads.
package final class Renderer {
  package let kernels: Kernels
  package let threads: Int
  /// Tests turn this off, to hold the fast paths to the plain one.
  package var takesShortcuts: Bool = true

  /// Whether the last frame was cancelled, and so left the surface half painted.
  package private(set) var wasAbandoned: Bool = false

  private let cache: RenderCache
  private var plan: FramePlan = FramePlan()
  private var records: [TileRecord] = []
  /// What the surface was last drawn with. If any of it changes, so does every tile.
  private var setting: (surface: Surface, viewport: Viewport, background: RGBA)?

  /// - Parameters:
  ///   - threads: Nil for one to each core, up to eight.
  ///   - kernels: The inner loops.
  ///   - usesDrafts: Whether slow artwork is drawn in the background while a draft stands in, as a window wants.
  ///   - budget: The most bytes of masks, blurs and distance fields to hold at once.
  package init(threads: Int? = nil, kernels: Kernels = .best, usesDrafts: Bool = false, budget: Int? = nil) {
    self.threads = threads?.clamped(to: 1...256) ?? Machine.processorCount.clamped(to: 1...8)
    self.kernels = kernels
    cache = RenderCache(
      kernels: kernels, threads: self.threads, background: usesDrafts ? BackgroundWork() : nil, budget: budget)
  }

  /// Whether drawing the same list again would soon give a sharper picture.
  package var isRefining: Bool { plan.hasDrafts }
  /// Asked before each mask, blur and row of tiles, by one thread at a time. It must stay true once it has been so.
  package var isCancelled: () -> Bool {
    get { cache.isCancelled }
    set { cache.isCancelled = newValue }
  }
  /// What polished things mirror. Set it before the first frame.
  package var surroundings: Surroundings {
    get { cache.surroundings }
    set { cache.surroundings = newValue }
  }
  /// For tests of the cache's budget.
  package var cachedBytes: Int { cache.bytes }
  package var plannedBytes: Int { plan.bytes }

  /// Spares the next frame from making these.
  package func adopt(_ batch: Baker.Batch) {
    for (key, value) in batch.values { cache.adopt(value, for: key) }
  }

  /// Says that the surface no longer holds the last frame.
  package func invalidate() {
    setting = nil
  }

  /// Paints whatever differs from the last frame on this surface.
  /// - Parameters:
  ///   - list: The frame.
  ///   - surface: As wide as the frame.
  ///   - top: The row of the frame at which the surface starts, if it holds only a band.
  /// - Returns: The parts of the surface that were painted.
  @discardableResult
  package func draw(_ list: DisplayList, on surface: Surface, top: Int = 0) -> [PixelRect] {
    let band = Rect(
      origin: Point(0, Double(top)), size: Size(width: Double(surface.width), height: Double(surface.height)))
    let viewport = Viewport(picture: list.size.rect, band: band)
    let isFresh = setting.map { $0 != (surface, viewport, list.background) } ?? true
    if isFresh {
      setting = (surface, viewport, list.background)
      plan = FramePlan()
      records = Array(repeating: TileRecord(), count: surface.columns * surface.rows)
    }
    // The background is made whole levels, so that the dither of a ramp beside it never speckles it.
    let levels = (SIMD4(list.background.rgb, list.background.alpha) * 255).rounded(.toNearestOrAwayFromZero) / 255
    let background = SIMD4<Float>(RGBA(SIMD3(levels.x, levels.y, levels.z), alpha: levels.w).premultiplied)
    cache.beginFrame()
    let changes = plan.update(to: list.items, viewport: viewport, background: background, cache: cache)
    cache.endFrame(of: plan, budget: (16 << 20) + 6 * surface.width * surface.height)

    let damage = Damage(isFresh ? [surface.tiles] : changes, on: surface, marking: &records)
    if !isCancelled() {
      plan.passes.paint(
        damage, on: surface, records: &records, background: background, takesShortcuts: takesShortcuts, cache: cache)
    }
    wasAbandoned = isCancelled()
    if wasAbandoned { invalidate() }
    return damage.rectangles
  }
}
