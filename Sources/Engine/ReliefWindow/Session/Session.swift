import ReliefGraphics
import ReliefInput
import ReliefMotion
import ReliefRaster
import ReliefSystem

/// An open window and its event loop. The stage has the first look at each event and command.
final class Session {
  private let stage: any Stage
  private let window: DesktopWindow
  private let sources: MotionSources
  private let notices: Notices
  private let screenshots: Screenshots
  private let compositor: Compositor
  private let motion: MotionManager = .shared
  private let isTracingSleep: Bool = ["sleep", "controls"].contains(environment("RELIEF_TRACE"))
  private let isTracingTurns: Bool = environment("RELIEF_TRACE") == "turns"
  private var tilt: ManualTilt = ManualTilt()
  private var waiting: WaitingInput = WaitingInput()
  private var padCommands: [Command] = []
  private var shownNotices: [Notices.Notice] = []
  private var needsFrame: Bool = true
  private var isRunning: Bool = true

  init(showing stage: any Stage, in window: DesktopWindow, sources: MotionSources, app: App) {
    self.stage = stage
    self.window = window
    self.sources = sources
    notices = app.notices
    screenshots = Screenshots(folder: OutputFolder(app.screenshots), notices: notices)
    compositor = Compositor(stage: stage, window: window, notices: notices, threads: app.threads)
  }

  func run() throws(ReliefError) {
    defer { close() }
    while isRunning && !stage.status.isFinished && Interruption.signal == nil {
      if waiting.isEmpty || stage.status.isOpening || stage.status.isBusy || compositor.isRefining { wait() }
      let start = (time: Time.now, work: Time.ofThread)
      handleEvents()
      try update(at: Time.now)
      if isTracingTurns { Console.report("turn \(start.time) \(Time.now - start.time) \(Time.ofThread - start.work)") }
    }
  }

  /// Finishes everything that would otherwise be lost.
  func close() {
    tilt.heldArrows = []
    tilt.isActive = false
    stage.close()
    compositor.stop()
    screenshots.finish()
  }

  private var isMoving: Bool { !motion.isSettled || stage.status.isAnimating }

  /// Sleeps until the next frame is due, and on past it while there is nothing to draw.
  private func wait() {
    if !window.isVisible || !(needsFrame || compositor.isRefining || isMoving) { idle() }
    Time.sleep(until: compositor.pacer.nextFrame)
  }

  private func idle() {
    compositor.pacer.didIdle()
    let isWorking = screenshots.isBusy || stage.status.isWorking || compositor.renderer.isWorking
    // SDL notices a new pad only when a wait ends.
    var seconds = min(isWorking ? 0.03 : 0.25, stage.status.nextUpdate - Time.now)
    if sources.needsPolling {
      // With a pad open, SDL's own wait would poll every millisecond.
      seconds = Pacer.period - 0.001
      Time.sleep(until: Time.now + seconds)
    } else if Event.wait(seconds: seconds) {
      return
    }
    if isTracingSleep { Console.report("slept \(seconds.fixed(3)) \(isWorking ? "working" : "idle")") }
  }

  private func update(at now: Double) throws(ReliefError) {
    for event in sources.update(at: now) {
      switch event {
      // A pad reaches every program at once, so its buttons are left to the others while the window is minimised.
      case .command(let command): if window.isVisible { padCommands.append(command) }
      case .notice(let text): notices.tell(text)
      case .warning(let text): notices.warn(text)
      }
    }
    while !stage.status.isBusy && !padCommands.isEmpty { perform(padCommands.removeFirst()) }
    screenshots.report()
    let before = motion.pose
    if motion.advance(to: now) != before || compositor.isRefining { needsFrame = true }
    if try stage.update(at: now) { needsFrame = true }
    if exchange(&shownNotices, with: notices.shown) != shownNotices || stage.status.isAnimating { needsFrame = true }
    // What the stage is busy with may open a field.
    window.takesText = stage.status.takesText || stage.status.isBusy
    if needsFrame || isMoving { compositor.pacer.didBeginFrame(at: now, frameRate: window.frameRate) }
    if needsFrame && window.isVisible {
      needsFrame = false
      try compositor.drawFrame()
    }
    tilt.isActive = compositor.readsMotion && window.isVisible
  }

  private func handleEvents() {
    let new = Event.drain(from: window, into: sources.gamepads).map { ($0, window.takesText) }
    for (event, hasText) in waiting.take(with: new) {
      if waiting.holds((event, hasText), for: stage.status, outdated: compositor.outdated) {
        // The picture goes on tilting meanwhile.
        if case .pointerMoved = event { handle(event) }
        continue
      }
      // Keys that were already waiting when a field opened come with no text of their own.
      if !hasText, stage.status.takesText, case .keyDown(let stroke) = event, let text = stroke.text {
        handle(.text(text))
      } else if case .keyDown(let stroke) = event, stroke.key == .character("v"), stroke.control {
        do { if let text = try Clipboard.text() { handle(.text(text)) } } catch { notices.warn(error) }
      } else {
        handle(event)
      }
    }
  }

  private func handle(_ event: Event) {
    let isTaken = !compositor.showsHelp && stage.handle(event)
    switch event {
    case _ where isTaken: break
    case .pointerMoved(let position):
      return tilt.point(at: position, in: stage.status.hasPointer ? .zero : compositor.workspace, of: window.size)
    case .keyUp(let key): return tilt.heldArrows.subtract([key])
    case .keyDown(let stroke): press(stroke)
    case .pointerDown where compositor.showsHelp: compositor.showsHelp = false
    case .pointerDown(let position, _): compositor.command(at: position).map(perform)
    case .wheel(let distance): compositor.scroll += distance
    case .disturbed: compositor.renderer.invalidate()
    case .closed: perform(.quit)
    case .ended: isRunning = false
    case .text, .composing, .pointerLeft, .pointerUp, .dropped: break
    }
    needsFrame = true
  }

  /// Up and down scroll a page that does not tilt.
  private func press(_ stroke: Keystroke) {
    switch stroke.key {
    case .up where !compositor.followsTilt: compositor.scroll -= Event.lineHeight
    case .down where !compositor.followsTilt: compositor.scroll += Event.lineHeight
    case .up, .down, .left, .right: tilt.heldArrows.insert(stroke.key)
    case .pageUp: compositor.scroll -= 0.9 * compositor.workspace.size.height
    case .pageDown: compositor.scroll += 0.9 * compositor.workspace.size.height
    case .home: compositor.scroll = 0
    case .end: compositor.scroll = compositor.overflow
    default: if let command = Command(stroke) { perform(command) }
    }
  }

  private func perform(_ command: Command) {
    needsFrame = true
    if compositor.showsHelp && [.back, .quit].contains(command) {
      compositor.showsHelp = false
      if command == .back { return }
    }
    guard !stage.perform(command) else {
      if command == .quit { window.raise() }
      return
    }
    switch command {
    case .screenshot, .save, .saveAs: screenshots.save(compositor.pageAlone, pose: motion.pose, title: stage.name)
    case .toggleLock: motion.isLocked ? motion.unlock() : motion.lock()
    case .recenter: motion.recenter()
    case .toggleHelp: compositor.showsHelp.toggle()
    case .toggleFullScreen: window.isFullScreen.toggle()
    case .back where window.isFullScreen: window.isFullScreen = false
    case .back: perform(.quit)
    case .quit: isRunning = false
    default: break
    }
  }
}
