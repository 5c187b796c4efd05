import Dispatch
import ReliefGraphics
import ReliefMotion
import ReliefRaster
import ReliefSystem
import Synchronization

/// Draws a page that is too slow for the event loop on another thread. Meanwhile the window shows the last picture
/// that was finished, under controls that go on working.
final class SlowPage: @unchecked Sendable {
  private struct State {
    /// Jobs are numbered, and one is abandoned as soon as there is a later one.
    var latest: Int = 0
    var result: (job: Int, picture: FinishedPicture, seconds: Double)?
  }

  /// The event loop takes the page back once a frame has been as quick as this.
  private static let quick: Double = 0.1

  /// Only the queue uses it while there is a job.
  private let renderer: Renderer
  private let queue: DispatchQueue = DispatchQueue(label: "slow page")
  private let state: Mutex<State> = Mutex(State())
  private var wanted: (list: DisplayList, pose: Pose)?
  private var shown: (job: Int, picture: FinishedPicture, seconds: Double)?

  /// - Parameters:
  ///   - renderer: The one that abandoned the frame, with what it had cached by then.
  ///   - picture: What to show until the first frame is finished.
  init(taking renderer: Renderer, showing picture: Picture?) {
    shown = picture.map { (0, FinishedPicture($0), .infinity) }
    self.renderer = renderer
  }

  var isWorking: Bool { shown?.job != state.withLock { $0.latest } }
  var hasNewPicture: Bool { state.withLock { $0.result != nil } }

  /// What to draw in place of the list's own items.
  func items(for list: DisplayList, at pose: Pose) -> [DisplayList.Item] {
    shown = state.withLock { $0.result.take() } ?? shown
    // A job that is only behind the tilt is left to finish, or none ever would.
    let isOnlyBehind = isWorking && wanted?.pose != pose && wanted?.list.items.count == list.items.count
    if wanted?.list != list && !isOnlyBehind { start(list, at: pose) }
    return shown.map { [.layer(Layer(.figure(FigureReference($0.picture), scale: .one), paint: .original))] } ?? []
  }

  /// Gives the renderer back if the page has become quick again.
  func releasedRenderer() -> Renderer? {
    guard let result = state.withLock({ $0.result?.job == $0.latest ? $0.result : nil }) else { return nil }
    return result.seconds < Self.quick ? renderer : nil
  }

  /// Returns once the drawing has stopped.
  func cancel() {
    state.withLock { $0.latest += 1 }
    queue.sync {}
  }

  private func start(_ list: DisplayList, at pose: Pose) {
    wanted = (list, pose)
    let job = state.withLock { state in
      state.latest += 1
      return state.latest
    }
    queue.async { [self] in
      func isStale() -> Bool { state.withLock { $0.latest != job } }
      let start = Time.now
      let screen = Offscreen(size: list.size)
      renderer.isCancelled = isStale
      renderer.invalidate()
      renderer.draw(list, on: screen.surface)
      while renderer.isRefining && !isStale() {
        Time.sleep(until: Time.now + 0.02)
        renderer.draw(list, on: screen.surface)
      }
      renderer.invalidate()
      renderer.isCancelled = { false }
      let picture = FinishedPicture(screen.picture)
      state.withLock { if $0.latest == job { $0.result = (job, picture, Time.now - start) } }
    }
  }
}

/// An opaque picture as a figure, which is only ever drawn pixel for pixel.
private final class FinishedPicture: Figure {
  private let picture: Picture

  init(_ picture: Picture) {
    self.picture = picture
  }

  var size: Size { Size(picture.size.diagonal) }
  var bounds: Rect { Rect(size: size) }

  func stencil(scale: Point, region: PixelRect, keepingColors: Bool) -> Stencil {
    let ink = picture.cropped(to: region, outside: 0)
    return Stencil(coverage: ink.map { $0.alpha }, ink: ink)
  }
}
