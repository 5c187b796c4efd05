import ReliefGraphics
import ReliefMotion
import ReliefRaster
import ReliefSystem

/// Draws the window's frames, and never holds up the event loop for long: a page that takes too long is abandoned,
/// and left to a `SlowPage` until it is quick again.
final class FrameRenderer {
  static let patience: Double = 0.5

  private let threads: Int?
  private var renderer: Renderer
  private var slowPage: SlowPage?
  /// What the surface holds.
  private var lastFrame: (name: String, size: PixelSize)?

  init(threads: Int?) {
    self.threads = threads
    renderer = Renderer(threads: threads, usesDrafts: true)
  }

  /// Whether another frame would show more, even if nothing has changed.
  var isRefining: Bool { renderer.isRefining || slowPage?.hasNewPicture == true }
  /// Whether a page is being drawn in the background.
  var isWorking: Bool { slowPage?.isWorking == true }

  /// Puts a picture in place of a slow page and of all that the stage has laid behind it.
  func replaceIfSlow(_ page: [DisplayList.Item], in frame: inout DisplayList, at pose: Pose) {
    if let released = slowPage?.releasedRenderer() {
      renderer = released
      slowPage = nil
    }
    guard let slowPage else { return }
    let end = frame.items.firstRange(of: page)?.upperBound ?? 0
    let slowPart = DisplayList(size: frame.size, background: frame.background, items: Array(frame.items[..<end]))
    frame.items.replaceSubrange(..<end, with: slowPage.items(for: slowPart, at: pose))
  }

  /// - Parameter name: That of the page.
  /// - Returns: The parts that were painted, or nil if the frame was abandoned and must be made again.
  func draw(_ frame: DisplayList, of name: String, on surface: Surface) -> [PixelRect]? {
    let deadline = slowPage == nil ? Time.now + Self.patience : .infinity
    renderer.isCancelled = { Time.now > deadline }
    let changed = renderer.draw(frame, on: surface)
    guard renderer.wasAbandoned else {
      lastFrame = (name, frame.size)
      return changed
    }
    let isSamePage = lastFrame.map { $0 == (name, frame.size) } == true
    slowPage = SlowPage(taking: renderer, showing: isSamePage ? surface.picture.map { $0 | 0xFF00_0000 } : nil)
    renderer = Renderer(threads: threads)
    return nil
  }

  func adopt(_ batch: Baker.Batch) {
    if slowPage == nil { renderer.adopt(batch) }
  }

  /// Says that the surface no longer holds the last frame.
  func invalidate() {
    renderer.invalidate()
    lastFrame = nil
  }

  func stop() {
    slowPage?.cancel()
  }
}
