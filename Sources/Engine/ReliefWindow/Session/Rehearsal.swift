import ReliefGraphics
import ReliefRaster
import ReliefSystem

/// Draws the first frame of a new look on another thread, since all of it must be baked. The last page stands in until
/// then, and the renderer that did the baking takes over.
struct Rehearsal {
  /// One thread at a time has it.
  private struct Understudy: @unchecked Sendable {
    let renderer: Renderer
  }

  private let worker: Worker<Understudy> = Worker()
  private var edition: Int?
  /// The last frame that was shown as it is, and where its controls begin, if it had any.
  private var shown: (frame: DisplayList, pageEnd: Int?)?

  var isBusy: Bool { worker.isBusy }

  /// Puts the stand-in into the frame, if one is needed.
  /// - Returns: A renderer that is now ready for the frame.
  mutating func cover(_ frame: inout DisplayList, pageEnd: Int, edition next: Int?, threads: Int?) -> Renderer? {
    let ready = worker.takeResults().last?.renderer
    if !isBusy, exchange(&edition, with: next) != next, next != nil, shown?.frame.size == frame.size {
      worker.start { [frame] in
        let (renderer, screen) = (Renderer(threads: threads, usesDrafts: true), Offscreen(size: frame.size))
        let deadline = Time.now + FrameRenderer.patience
        renderer.isCancelled = { Time.now > deadline }
        withExtendedLifetime(screen) { _ = renderer.draw(frame, on: screen.surface) }
        renderer.invalidate()
        return Understudy(renderer: renderer)
      }
    }
    guard isBusy, let (last, end) = shown, last.size == frame.size else {
      shown = (frame, next == nil ? nil : pageEnd)
      return ready
    }
    frame.background = last.background
    frame.items = end.map { Array(last.items[..<$0] + frame.items[pageEnd...]) } ?? last.items
    return nil
  }

  func stop() {
    worker.waitUntilDone()
  }
}
