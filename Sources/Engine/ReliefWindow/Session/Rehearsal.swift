import ReliefGraphics
import ReliefRaster
import ReliefSystem
import ReliefUI

/// Lays out and bakes an edited page on another thread, since taking a logo apart lasts many frames. The last page
/// stands in meanwhile, under controls that go on working.
struct Rehearsal {
  /// Views are not marked as safe to share, but those of a scene are values.
  struct Take: @unchecked Sendable {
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
  mutating func advance(to next: Int, in size: PixelSize, compose: @escaping () -> PlacedPage?) -> Take? {
    let finished = worker.takeResults().last
    edition = finished?.edition ?? edition
    guard edition != next, !isBusy else { return finished }
    nonisolated(unsafe) let compose = compose
    worker.start { [baker] in
      guard let page = compose() else { return Take(edition: next) }
      let deadline = Time.now + FrameRenderer.patience
      let batch = baker.bake(page.composition.list.items, in: size) { Time.now > deadline }
      return Take(edition: next, page: page, batch: batch)
    }
    return finished
  }

  func stop() {
    worker.waitUntilDone()
  }
}

/// A page as it was laid out for a part of the window, in points.
struct PlacedPage {
  let name: String
  let area: Rect
  let composition: Composition
}
