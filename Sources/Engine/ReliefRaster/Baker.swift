import ReliefGraphics

/// Makes on one thread the masks and fields that a renderer with drafts will soon need on another. One thread at a time
/// may use it.
package final class Baker: @unchecked Sendable {
  /// Nothing in it changes once it is made.
  package struct Batch: @unchecked Sendable {
    var values: [(key: AnyHashable, value: any Cacheable)] = []

    package init() {}
  }

  private let cache: RenderCache

  package init() {
    // What is slow is left for that renderer to ask for.
    cache = RenderCache(kernels: .best, threads: 1, background: BackgroundWork(isClosed: true))
  }

  /// - Parameters:
  ///   - items: Those of a frame.
  ///   - size: Of that frame.
  ///   - isCancelled: Asked before each thing is made.
  package func bake(_ items: [DisplayList.Item], in size: PixelSize, isCancelled: @escaping () -> Bool) -> Batch {
    var (batch, plan) = (Batch(), FramePlan())
    cache.isCancelled = isCancelled
    cache.didUse = { batch.values.append(($0, $1)) }
    defer { cache.didUse = nil }
    cache.beginFrame()
    _ = plan.update(to: items, viewport: Viewport(picture: size.rect, band: size.rect), cache: cache)
    cache.endFrame(of: plan, budget: 0)
    return batch
  }
}
