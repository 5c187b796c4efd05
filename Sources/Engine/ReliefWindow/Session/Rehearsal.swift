import ReliefGraphics
import ReliefMotion
import ReliefRaster
import ReliefSystem
import ReliefUI

/// Lays out and bakes an edited page on another thread, since taking a logo apart lasts many frames. The last page
/// stands in meanwhile, under controls that go on working.
struct Rehearsal {
  struct Take {
    let edition: Int
    /// Nil if it failed, which the event loop will then find for itself.
    var page: PlacedPage?
    var batch: Baker.Batch = Baker.Batch()
  }

  private let worker: Worker<Take> = Worker()
  private let baker: Baker = Baker()
  /// The last that needs no more baking.
  private(set) var edition: Int

  init(edition: Int) {
    self.edition = edition
  }

  var isBusy: Bool { worker.isBusy }

  /// Starts on an edition if that is needed, once the one in hand is done. Those between are skipped.
  /// - Returns: One that has just been finished.
  mutating func advance(to next: Int, of page: PlacedPage, at pose: Pose, in size: PixelSize) -> Take? {
    let finished = worker.takeResults().last
    edition = finished?.edition ?? edition
    guard edition != next, !isBusy else { return finished }
    worker.start { [baker] in
      guard let items = try? page.compose(at: pose).list.items else { return Take(edition: next) }
      let deadline = Time.now + FrameRenderer.patience
      return Take(edition: next, page: page, batch: baker.bake(items, in: size) { Time.now > deadline })
    }
    return finished
  }

  func stop() {
    worker.waitUntilDone()
  }
}

/// A page in a part of the window, in points. Views are not marked as safe to share, but those of a scene are values.
struct PlacedPage: @unchecked Sendable {
  let page: Page
  let name: String
  let area: Rect
  let scale: Double
  let scroll: Double

  func compose(at pose: Pose) throws(ReliefError) -> Composition {
    let box = area.pixels(scale: scale)
    return try page.compose(pose: pose, pixels: box.size, scale: scale, scroll: scroll, corner: box.origin)
  }
}
