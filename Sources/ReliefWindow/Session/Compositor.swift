import ReliefGraphics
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
  let renderer: Renderer
  private let motion: MotionManager = .shared
  private let isTracing: Bool = environment("RELIEF_TRACE") != nil
  private var lastPage: (name: String, composition: Composition)?
  private var lastFailure: ReliefError?

  init(stage: any Stage, window: DesktopWindow, notices: Notices, threads: Int?) {
    self.stage = stage
    self.window = window
    self.notices = notices
    renderer = Renderer(threads: threads, usesDrafts: true)
  }

  var readsMotion: Bool { lastPage?.composition.readsMotion == true }
  /// A program may hold the manager itself, as it does through Core Motion.
  var followsTilt: Bool { readsMotion || motion.activeCount > 0 }
  var overflow: Double { lastPage?.composition.overflow ?? 0 }
  var pageArea: Rect { stage.pageArea(in: window.size) }

  /// The page over the whole window, as a screenshot has it.
  func pageAlone() throws(ReliefError) -> DisplayList {
    try compose(pixels: window.presenter.pixelSize).list
  }

  func drawFrame() throws(ReliefError) {
    let pixels = window.presenter.pixelSize
    let background = stage.page.background.rgba
    var list = DisplayList(size: pixels, background: background.over(.white))
    if background.alpha < 1 {
      list.items = [.layer(.checkerboard(covering: pixels.diagonal, scale: window.scale, under: background))]
    }
    list.items += try pageItems() + stage.controls(pixels: pixels, scale: window.scale)
    let overlay = OverlayView(
      size: window.size, pageArea: pageArea, background: list.background, hints: hints, notices: notices.shown,
      help: showsHelp ? HelpView(stageShortcuts: stage.status.shortcuts, status: status, room: window.size) : nil)
    list.items += try Page { overlay }.compose(pose: motion.pose, pixels: pixels, scale: window.scale).list.items

    window.title = stage.title
    window.takesText = stage.status.takesText
    let changed = renderer.draw(list, on: try window.presenter.surface())
    guard !changed.isEmpty else { return }
    window.presenter.present(changed)
    pacer.didPresent(at: Time.now)
    if isTracing { trace(changed) }
  }

  private func compose(pixels: PixelSize) throws(ReliefError) -> Composition {
    if lastPage?.name != stage.name { scroll = 0 }
    return try stage.page.compose(pose: motion.pose, pixels: pixels, scale: window.scale, scroll: scroll)
  }

  /// An undo can bring back a scene whose artwork has gone. The program then says so, and keeps the last picture.
  private func pageItems() throws(ReliefError) -> [DisplayList.Item] {
    do {
      let area = PixelRect(covering: pageArea.scaled(by: Point(repeating: window.scale)).expanded(by: -0.01))
      lastPage = (stage.name, try compose(pixels: area.size))
      lastFailure = nil
      scroll = scroll.clamped(to: 0...overflow)
    } catch {
      guard stage.status.survivesErrors, lastPage != nil else { throw error }
      if error != lastFailure { notices.warn(error) }
      lastFailure = error
    }
    return lastPage?.composition.list.items ?? []
  }

  private var hints: [String] {
    let hasControls = pageArea.size != window.size
    let tilt = motion.isLocked ? "Pose locked: Space frees it" : hasControls ? "Space locks the pose" : "Move to tilt"
    let first = followsTilt ? [tilt] : scroll < overflow ? ["Scroll for more"] : []
    return first + ["S screenshot"] + stage.status.hints + ["H help"]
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
