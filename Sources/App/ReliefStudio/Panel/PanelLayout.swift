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
    /// The picture depends on this, and is drawn again with the panel.
    let showsSelection: Bool
  }

  private static let isTracing: Bool = ["controls", "turns"].contains(environment("RELIEF_TRACE"))

  var window: (pixels: PixelSize, scale: Double) = (PixelSize(width: 1200, height: 860), 1)
  private(set) var items: [DisplayList.Item] = []
  private var last: (conditions: Conditions, pixels: PixelSize, scale: Double)?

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

  func isCurrent(for conditions: Conditions) -> Bool {
    last.map { $0 == (conditions, window.pixels, window.scale) } ?? false
  }

  /// - Parameter folder: Where a scene with no file would be saved.
  mutating func layOut(_ state: StudioState, under conditions: Conditions, folder: OutputFolder) throws(ReliefError)
    -> [Region]
  {
    let size = Size(window.pixels.diagonal / pixelsPerPoint)
    let view = StudioView(state: state, live: conditions, folder: folder, size: size)
    let composition = try Page { view }.compose(pose: .rest, pixels: window.pixels, scale: pixelsPerPoint)
    items = composition.list.items
    last = (conditions, window.pixels, window.scale)
    return composition.regions
  }

  /// Says where each control that can be clicked is, in pixels, for those who drive the window from a script.
  func trace(_ controls: Controls) {
    guard Self.isTracing else { return }
    let places = controls.placed.filter { controls.target(at: $0.frame.center)?.hotspot == $0.hotspot }.map {
      let center = $0.frame.center * pixelsPerPoint
      return "\($0.hotspot.id.traceName)=\(center.x.fixed(0)),\(center.y.fixed(0))"
    }
    Console.report("controls " + places.joined(separator: ";").printable)
  }
}
