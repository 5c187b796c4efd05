import ReliefGamepad
import ReliefGraphics
import ReliefInspector
import ReliefMotion
import ReliefRaster
import ReliefSystem
import ReliefUI

/// An open window and its event loop: events → attitude → views → display list → pixels.
final class Session {
  let window: DesktopWindow
  let motion: MotionManager = .shared
  let gamepads: Gamepads
  let screenshots: Screenshots
  let stage: any Stage

  var notices: Notices = Notices()
  var dialog: Dialog?
  var heldArrows: Set<Keystroke.Key> = []
  /// In points.
  var pointer: Point = .zero
  var trail: PointerTrail = PointerTrail()
  var scroll: Double = 0
  var needsFrame: Bool = true
  var isRunning: Bool = true
  var quitsAfterExport: Bool = false

  let renderer: Renderer
  var pacer: Pacer = Pacer()
  /// From the last frame.
  var sceneItems: [DisplayList.Item] = []
  var sceneFailure: ReliefError?
  var overflow: Double = 0
  var regions: [(id: AnyHashable, frame: Rect)] = []
  var readsMotion: Bool = false
  var checkerboard: Checkerboard = Checkerboard()
  let isTracing: Bool = environment("RELIEF_TRACE") != nil
  private var holdsMotion: Bool = false

  init(showing stage: any Stage, in window: DesktopWindow, gamepads: Gamepads, folder: OutputFolder, threads: Int?) {
    self.stage = stage
    self.window = window
    self.gamepads = gamepads
    screenshots = Screenshots(folder: folder)
    renderer = Renderer(threads: threads, usesDrafts: true)
  }

  /// The scenes and the inspector of the `relief` program, which a library's window does without.
  var studio: Studio? { stage as? Studio }
  var inspector: Inspector? { studio?.openInspector }

  func run() throws(ReliefError) {
    defer { close() }
    while isRunning && Interruption.signal == nil {
      wait()
      for event in Event.drain(into: gamepads) { handle(event) }
      try update(at: Time.now)
    }
  }

  /// Sleeps until the next frame is due, and on past it while there is nothing to draw.
  private func wait() {
    let isAnimating = window.isVisible && (needsFrame || renderer.isRefining || holdsMotion && !motion.isSettled)
    let isWorking = screenshots.worker.isBusy || studio?.isWorking == true
    if !isAnimating {
      pacer.didIdle()
      if let interval = gamepads.pollInterval {
        Time.sleep(until: max(Time.now + interval - 0.001, pacer.nextFrame))
      } else {
        Event.wait(seconds: isWorking ? 0.03 : Gamepads.longestWait)
      }
    }
    Time.sleep(until: pacer.nextFrame)
  }

  private func update(at now: Double) throws(ReliefError) {
    // A pad reaches every program at once, so its buttons are left to the others while the window is minimised.
    for event in gamepads.update(at: now) where window.isVisible || !event.isButton { handle(event) }
    collectScreenshots()
    if try studio?.update(at: now, notices: &notices) == true { needsFrame = true }
    if quitsAfterExport && studio?.isWorking == false { handle(.closed) }
    if notices.expire(at: now) { needsFrame = true }

    let before = motion.pose
    if motion.advance(to: now) != before || renderer.isRefining { needsFrame = true }
    if needsFrame || holdsMotion && !motion.isSettled { pacer.didBeginFrame(at: now) }
    if needsFrame && window.isVisible {
      needsFrame = false
      try drawFrame()
    }
    holdMotion(readsMotion && window.isVisible)
  }

  private func holdMotion(_ holds: Bool) {
    guard holds != holdsMotion else { return }
    holdsMotion = holds
    holds ? motion.start() : motion.stop()
  }

  private func collectScreenshots() {
    for result in screenshots.worker.takeResults() {
      switch result {
      case .success(let path): notices.tell("Saved \(OutputFolder.shortened(path))")
      case .failure(let error): notices.warn(error)
      }
      needsFrame = true
    }
  }

  /// Finishes everything that would otherwise be lost.
  func close() {
    holdArrows([])
    holdMotion(false)
    screenshots.worker.waitUntilDone()
    collectScreenshots()
    studio?.close(notices: &notices)
  }
}

/// What a window shows.
protocol Stage: AnyObject {
  var page: Page { get }
  /// For the title bar.
  var title: String { get }
  /// For the names of screenshots.
  var name: String { get }
}
