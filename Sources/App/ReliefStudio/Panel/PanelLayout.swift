import ReliefGraphics
import ReliefMotion
import ReliefSystem
import ReliefUI
import ReliefWindow

/// The panel and the dialogs as they were last laid out, which is kept for as long as all that they show is the same.
struct PanelLayout {
  struct Conditions: Equatable {
    let revision: Int
    let controls: ControlState
    /// These change with no action.
    let pose: Pose
    let percentDone: Int?
  }

  private static let isTracing: Bool = ["controls", "turns"].contains(environment("RELIEF_TRACE"))

  var window: (pixels: PixelSize, scale: Double) = (PixelSize(width: 1200, height: 860), 1)
  /// Counts the actions, so that the layout can be kept until the next.
  var revision: Int = 0
  private(set) var items: [DisplayList.Item] = []
  private var last: (conditions: Conditions, pixels: PixelSize, scale: Double)?

  var isShown: Bool { last != nil }
  var zoom: Double { Self.zoom(in: Size(window.pixels.diagonal / window.scale)) }
  var pixelsPerPoint: Double { window.scale * zoom }

  /// Points of the window to each of the panel's own, which is less than 1 in a small window.
  static func zoom(in window: Size) -> Double {
    min(window.width / 860, window.height / 600).clamped(to: 0.72...1)
  }

  /// What the gallery, the panel or the first screen's buttons leave of the window.
  static func workspace(in window: Size, showing state: StudioState) -> Rect {
    let zoom = zoom(in: window)
    let start = Point(state.isPanelOpen ? Gallery.width(in: Size(window.diagonal / zoom)) : 0, 0)
    let end = Point(state.isPanelOpen ? Theme.panelWidth : 0, state.showsStart ? StartBar.height : 0)
    return Rect(min: start * zoom, max: pointwiseMax(window.diagonal - end * zoom, start * zoom + 1))
  }

  func isCurrent(for state: StudioState, with services: Services) -> Bool {
    last.map { $0 == (conditions(of: state, with: services), window.pixels, window.scale) } ?? false
  }

  /// Lays it out if that is needed, and tells the state's controls where they are.
  mutating func update(_ state: inout StudioState, with services: Services) throws(ReliefError) {
    // The first layout may scroll a list or move the focus.
    for _ in 0..<2 where !isCurrent(for: state, with: services) {
      let (live, size) = (conditions(of: state, with: services), Size(window.pixels.diagonal / pixelsPerPoint))
      let view = StudioView(state: state, live: live, folder: services.folder, size: size)
      let composition = try Page { view }.compose(pose: .rest, pixels: window.pixels, scale: pixelsPerPoint)
      (items, last) = (composition.list.items, (live, window.pixels, window.scale))
      state.controls.didLayOut(composition.regions)
      services.thumbnails.want(state.shownThumbnails, of: state.editor.sample, scale: pixelsPerPoint)
      trace(state.controls)
    }
  }

  private func conditions(of state: StudioState, with services: Services) -> Conditions {
    Conditions(
      revision: revision, controls: state.controls.state,
      pose: state.isPanelOpen && state.tab == .canvas ? services.motion.pose : .rest,
      percentDone: services.exporter.progress.map { min(Int(100 * $0), 99) })
  }

  /// Says where each control that can be clicked is, in pixels, for those who drive the window from a script.
  private func trace(_ controls: Controls) {
    guard Self.isTracing else { return }
    let places = controls.placed.filter { controls.target(at: $0.frame.center)?.hotspot == $0.hotspot }.map {
      let center = $0.frame.center * pixelsPerPoint
      return "\($0.hotspot.id.traceName)=\(center.x.fixed(0)),\(center.y.fixed(0))"
    }
    Console.report("controls " + places.joined(separator: ";").printable)
  }
}
