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
  private var lastPage: (name: String, composition: Composition)?
  private var lastFailure: ReliefError?
  private var hintRegions: [Region] = []

  init(stage: any Stage, window: DesktopWindow, notices: Notices, threads: Int?) {
    self.stage = stage
    self.window = window
    self.notices = notices
    renderer = FrameRenderer(threads: threads)
  }

  var readsMotion: Bool { lastPage?.composition.readsMotion == true }
  /// A program may hold the manager itself, as it does through Core Motion.
  var followsTilt: Bool { readsMotion || motion.activeCount > 0 }
  var overflow: Double { lastPage?.composition.overflow ?? 0 }
  var workspace: Rect { stage.layout(in: window.size).workspace }

  /// The page over the whole window, as a screenshot has it.
  func pageAlone() throws(ReliefError) -> DisplayList {
    try compose(in: PixelRect(window.presenter.pixelSize), pose: motion.pose).list
  }

  /// The command of the hint at a point.
  func command(at point: Point) -> Command? {
    hintRegions.first { $0.frame.contains(point) }?.id.base as? Command
  }

  func drawFrame() throws(ReliefError) {
    let pixels = window.presenter.pixelSize
    let background = stage.page.background.rgba
    var list = DisplayList(size: pixels, background: background.over(.white))
    if background.alpha < 1 {
      list.items = [.layer(.checkerboard(covering: pixels.diagonal, scale: window.scale, under: background))]
    }
    let page = try composePage()
    list.items += page.list.items
    try stage.addControls(to: &list, page: page, scale: window.scale)
    renderer.replaceIfSlow(
      page.list.items, in: &list, at: stage.status.pose ?? motion.pose, edition: stage.status.edition)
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

  private func compose(in area: PixelRect, pose: Pose) throws(ReliefError) -> Composition {
    if lastPage?.name != stage.name { scroll = 0 }
    return try stage.page.compose(
      pose: pose, pixels: area.size, scale: window.scale, scroll: scroll, corner: area.origin)
  }

  /// An undo can bring back a scene whose artwork has gone. The program then says so, and keeps the last picture.
  private func composePage() throws(ReliefError) -> Composition {
    do {
      let area = stage.layout(in: window.size).page.pixels(scale: window.scale)
      let page = try compose(in: area, pose: stage.status.pose ?? motion.pose)
      lastPage = (stage.name, page)
      lastFailure = nil
      scroll = scroll.clamped(to: 0...overflow)
      return page
    } catch {
      guard stage.status.survivesErrors, let lastPage else { throw error }
      if error != lastFailure { notices.warn(error) }
      lastFailure = error
      return lastPage.composition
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
