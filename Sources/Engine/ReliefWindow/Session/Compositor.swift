import ReliefGraphics
import ReliefInput
import ReliefMotion
import ReliefRaster
import ReliefSystem
import ReliefUI

/// Draws and presents frames: the page, then the stage's controls, then the window's own messages.
final class Compositor {
  var pacer: Pacer = Pacer()
  var showsHelp: Bool = false
  /// How far down a tall page has been moved, in points.
  var scroll: Double = 0

  private let stage: any Stage
  private let window: DesktopWindow
  private let notices: Notices
  let renderer: FrameRenderer
  private let motion: MotionManager = .shared
  private let isTracing: Bool = environment("RELIEF_TRACE") != nil
  private var rehearsal: Rehearsal
  /// The newest page that needs no baking, and the last that was drawn.
  private var readyPage: PlacedPage?
  private var lastPage: (placed: PlacedPage, composition: Composition)?
  private var lastFailure: ReliefError?
  private var hintRegions: [Region] = []

  init(stage: any Stage, window: DesktopWindow, notices: Notices, threads: Int?) {
    self.stage = stage
    self.window = window
    self.notices = notices
    renderer = FrameRenderer(threads: threads)
    rehearsal = Rehearsal(edition: stage.status.edition)
  }

  /// Whether another frame would show more, even if nothing has changed.
  var isRefining: Bool { renderer.isRefining || rehearsal.isBusy }
  var readsMotion: Bool { lastPage?.composition.readsMotion == true }
  /// A program may hold the manager itself, as it does through Core Motion.
  var followsTilt: Bool { readsMotion || motion.activeCount > 0 }
  var overflow: Double { lastPage?.composition.overflow ?? 0 }
  var workspace: Rect { stage.layout(in: window.size).workspace }

  /// Where an earlier page stands in for the stage's.
  var outdated: Rect { rehearsal.edition != stage.status.edition && window.isVisible ? workspace : .zero }

  /// The page over the whole window, as a screenshot has it.
  func pageAlone() throws(ReliefError) -> DisplayList {
    try stage.page.compose(
      pose: motion.pose, pixels: window.presenter.pixelSize, scale: window.scale, scroll: keptScroll
    ).list
  }

  /// The command of the hint at a point.
  func command(at point: Point) -> Command? {
    hintRegions.first { $0.frame.contains(point) }?.id.base as? Command
  }

  func drawFrame() throws(ReliefError) {
    let pixels = window.presenter.pixelSize
    let (placed, page) = try composePage()
    let background = page.list.background
    var list = DisplayList(size: pixels, background: background.over(.white))
    if background.alpha < 1 {
      list.items = [.layer(.checkerboard(covering: pixels.diagonal, scale: window.scale, under: background))]
    }
    list.items += page.list.items
    try stage.addControls(to: &list, page: page, in: placed.area, scale: window.scale).map(renderer.adopt)
    renderer.replaceIfSlow(page.list.items, in: &list, at: stage.status.pose ?? motion.pose)
    let overlay = OverlayView(
      size: window.size, workspace: workspace, background: list.background, hints: hints,
      notices: notices.shown + working,
      help: showsHelp ? HelpView(stageShortcuts: stage.status.shortcuts, status: status, room: window.size) : nil)
    let messages = try Page { overlay }.compose(pose: motion.pose, pixels: pixels, scale: window.scale)
    list.items += messages.list.items
    hintRegions = messages.regions

    window.title = stage.title
    window.textField = stage.status.textField
    guard let changed = renderer.draw(list, of: stage.name, on: try window.presenter.surface()) else {
      if isTracing { Console.report("drawing in the background") }
      return try drawFrame()
    }
    guard !changed.isEmpty else { return }
    window.presenter.present(changed)
    pacer.didPresent(at: Time.now)
    if isTracing { trace(changed) }
  }

  func stop() {
    renderer.stop()
    rehearsal.stop()
  }

  private var keptScroll: Double { lastPage?.placed.name == stage.name ? scroll : 0 }

  /// An undo can bring back a scene whose artwork has gone. The program then says so, and keeps the last picture.
  private func composePage() throws(ReliefError) -> (placed: PlacedPage, composition: Composition) {
    let (status, area) = (stage.status, stage.layout(in: window.size).page)
    let pose = status.pose ?? motion.pose
    scroll = keptScroll
    var placed = PlacedPage(page: stage.page, name: stage.name, area: area, scale: window.scale, scroll: scroll)
    if let take = rehearsal.advance(to: status.edition, of: placed, at: pose, in: window.presenter.pixelSize) {
      renderer.adopt(take.batch)
      readyPage = take.page ?? readyPage
    }
    if rehearsal.edition != status.edition, let readyPage { placed = readyPage }
    do {
      let composition = try placed.compose(at: pose)
      (readyPage, lastPage, lastFailure) = (placed, (placed, composition), nil)
      scroll = scroll.clamped(to: 0...overflow)
      return (placed, composition)
    } catch {
      guard status.survivesErrors, let lastPage else { throw error }
      if error != lastFailure { notices.warn(error) }
      lastFailure = error
      return lastPage
    }
  }

  private var hints: [Hint] {
    guard let own = stage.status.hints, !showsHelp else { return [] }
    let hasControls = workspace.size.width < window.size.width
    let lock = Hint(motion.isLocked ? "Free the pose" : "Lock the pose", key: "Space", .toggleLock)
    let tilt = motion.isLocked || hasControls ? lock : Hint("Move to tilt")
    let first = followsTilt ? [tilt] : scroll < overflow ? [Hint("Scroll for more")] : []
    return first + [Hint("Screenshot", key: "S", .screenshot)] + own + [Hint("Help", key: "H", .toggleHelp)]
  }

  private var working: [Notices.Notice] {
    renderer.isWorking ? [Notices.Notice(text: "Working on a heavy frame…", isTrouble: false)] : []
  }

  private var status: String {
    let rate = pacer.rate.map { "\($0.fixed(0)) fps while moving" } ?? "no frames drawn while still"
    return "Input: \(motion.input?.rawValue ?? "none yet")  ·  \(rate)"
  }

  private func trace(_ changed: [PixelRect]) {
    let area = changed.reduce(0) { $0 + $1.size.area }
    Console.report("frame \(Time.now.fixed(4)) roll \(motion.pose.roll) pitch \(motion.pose.pitch) pixels \(area)")
  }
}

extension Rect {
  /// The nearest whole pixels to a rectangle in points.
  package func pixels(scale: Double) -> PixelRect {
    let start = (min * scale).rounded(.toNearestOrEven)
    return PixelRect(covering: Rect(min: start, max: pointwiseMax((max * scale).rounded(.toNearestOrEven), start + 1)))
  }
}
