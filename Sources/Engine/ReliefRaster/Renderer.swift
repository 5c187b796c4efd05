import Dispatch
import Glibc
import ReliefGraphics
@_exported import ReliefKernelTypes
import ReliefSystem
import Synchronization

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
  package init(threads: Int? = nil, kernels: Kernels = .best, usesDrafts: Bool = false) {
    self.threads = threads?.clamped(to: 1...256) ?? sysconf(Int32(_SC_NPROCESSORS_ONLN)).clamped(to: 1...8)
    self.kernels = kernels
    cache = RenderCache(kernels: kernels, threads: self.threads, usesDrafts: usesDrafts)
  }

  /// Whether drawing the same list again would soon give a sharper picture.
  package var isRefining: Bool { plan.hasDrafts }
  /// Asked before each mask, blur and row of tiles, by one thread at a time. It must stay true once it has been so.
  package var isCancelled: () -> Bool {
    get { cache.isCancelled }
    set { cache.isCancelled = newValue }
  }
  /// For tests of the cache's budget.
  package var cachedBytes: Int { cache.bytes }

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
    cache.beginFrame()
    let changes = plan.update(to: list.items, viewport: viewport, cache: cache)
    cache.endFrame(budget: (16 << 20) + 6 * surface.width * surface.height)

    let whole = TileRange(left: 0, top: 0, right: surface.columns, bottom: surface.rows)
    let damage = Damage(isFresh ? [whole] : changes, on: surface, marking: &records)
    if !isCancelled() { paint(damage, background: list.background, on: surface) }
    wasAbandoned = isCancelled()
    if wasAbandoned { invalidate() }
    return damage.rectangles
  }

  private func paint(_ damage: Damage, background: RGBA, on surface: Surface) {
    // The background is made whole levels, so that the dither of a ramp beside it never speckles it.
    let levels = (SIMD4(background.rgb, background.alpha) * 255).rounded(.toNearestOrAwayFromZero) / 255
    let backdrop = SIMD4<Float>(RGBA(SIMD3(levels.x, levels.y, levels.z), alpha: levels.w).premultiplied)
    let rows = damage.rows
    // Waking a thread costs as much as painting a few hundred tiles.
    let workers = min(threads, 1 + damage.tileCount / 512)
    plan.passes.withUnsafeBufferPointer { passes in
      records.withUnsafeMutableBufferPointer { records in
        guard !rows.isEmpty, let records = records.baseAddress else { return }
        let job = Job(
          passes: passes, background: backdrop, surface: surface, records: records, takesShortcuts: takesShortcuts)
        let taken = Atomic(0)
        nonisolated(unsafe) let isCancelled = isCancelled
        DispatchQueue.concurrentPerform(iterations: workers) { [kernels] worker in
          kernels.paint(job) {
            if worker == 0 && isCancelled() { taken.store(rows.count, ordering: .relaxed) }
            let index = taken.add(1, ordering: .relaxed).oldValue
            return index < rows.count ? rows[index] : nil
          }
        }
      }
    }
  }
}
