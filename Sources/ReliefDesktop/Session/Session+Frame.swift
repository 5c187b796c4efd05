import ReliefGraphics
import ReliefInspector
import ReliefMotion
import ReliefRaster
import ReliefSystem
import ReliefUI

extension Session {
  /// The window less an open inspector, in pixels.
  var sceneSize: PixelSize {
    var size = window.presenter.pixelSize
    if inspector != nil { size.width = max(size.width - Int(saturating: Inspector.width * window.scale), 1) }
    return size
  }

  func drawFrame() throws(ReliefError) {
    let (pixels, scale) = (window.presenter.pixelSize, window.scale)
    var list = DisplayList(size: pixels, background: stage.page.background.rgba.over(.white))
    if stage.page.background.rgba.alpha < 1 {
      list.items = [checkerboard.item(covering: pixels, scale: scale, under: stage.page.background.rgba)]
    }

    try composeScene()
    let view = OverlayView(
      size: Size(pixels.diagonal / scale), ground: list.background, hint: hint, notices: notices.shown, dialog: dialog,
      status: status, hasStudio: studio != nil, inspector: inspector)
    let overlay = try Page { view }.compose(pose: motion.pose, pixels: pixels, scale: scale)
    regions = overlay.regions
    if inspector?.didLayOut(regions) == true { needsFrame = true }
    list.items += sceneItems + overlay.list.items

    (window.title, window.takesText, gamepads.display) = (stage.title, inspector?.isTyping == true, window.display)
    let changed = renderer.draw(list, on: try window.presenter.surface())
    guard !changed.isEmpty else { return }
    window.presenter.present(changed)
    pacer.didPresent(at: Time.now)
    if isTracing { trace(changed) }
  }

  /// An undo can bring back a scene whose artwork has gone. The program then says so, and keeps the last picture.
  private func composeScene() throws(ReliefError) {
    do {
      let scene = try stage.page.compose(pose: motion.pose, pixels: sceneSize, scale: window.scale, scroll: scroll)
      (sceneItems, readsMotion, overflow, sceneFailure) = (scene.list.items, scene.readsMotion, scene.overflow, nil)
      scroll = scroll.clamped(to: 0...overflow)
    } catch {
      guard studio != nil, !sceneItems.isEmpty else { throw error }
      if error != sceneFailure { notices.warn(error) }
      sceneFailure = error
    }
  }

  /// The scene alone, over the whole window.
  func takeScreenshot() {
    do {
      let pixels = window.presenter.pixelSize
      let scene = try stage.page.compose(pose: motion.pose, pixels: pixels, scale: window.scale, scroll: scroll)
      screenshots.save(scene.list, pose: motion.pose, title: stage.name)
    } catch {
      notices.warn(error)
    }
  }

  private var hint: [String] {
    let tilt =
      motion.isLocked ? "Pose locked: Space frees it" : inspector == nil ? "Move to tilt" : "Space locks the pose"
    let first = readsMotion ? [tilt] : scroll < overflow ? ["Scroll for more"] : []
    return first + ["S screenshot"] + (studio == nil || inspector != nil ? [] : ["1–9 scenes", "Tab inspector"]) + [
      "H help"
    ]
  }

  private var status: String {
    let rate = pacer.rate.map { "\($0.fixed(0)) fps while moving" } ?? "no frames drawn while still"
    return "Input: \(motion.input?.rawValue ?? "none yet")  ·  \(rate)"
  }

  private func trace(_ changed: [PixelRect]) {
    let (pose, area) = (motion.pose, changed.reduce(0) { $0 + $1.size.area })
    Console.report("frame \(Time.now.fixed(4)) roll \(pose.roll) pitch \(pose.pitch) pixels \(area)")
  }
}
