import ReliefGraphics
import ReliefInput
import ReliefSystem

/// The portion of the canvas that is on show. Places are in its widths and heights, from its centre.
struct Viewport: Equatable {
  /// 1 shows it whole.
  private(set) var zoom: Double = 1
  /// What is in the middle of the desk.
  private(set) var focus: Point = .zero

  /// The point that it is zoomed about stays where it is.
  func zoomed(by factor: Double, about point: Point? = nil) -> Viewport {
    let next = (zoom * factor).clamped(to: 1...5)
    return Viewport(zoom: next, focus: focus).moved(by: ((point ?? focus) - focus) * (1 - zoom / next))
  }

  func moved(by step: Point) -> Viewport {
    let reach = Point(repeating: (1 - 1 / zoom) / 2)
    return Viewport(zoom: zoom, focus: (focus + step).clamped(lowerBound: -reach, upperBound: reach))
  }

  /// Nil if the key neither zooms nor pans.
  func after(_ stroke: Keystroke) -> Viewport? {
    if stroke.key == .character("+") || stroke.key == .character("=") { return zoomed(by: 1.5) }
    if stroke.key == .character("-") { return zoomed(by: 1 / 1.5) }
    let steps: [Keystroke.Key: Point] = [.left: [-1, 0], .right: [1, 0], .up: [0, -1], .down: [0, 1]]
    return stroke.control ? steps[stroke.key].map { moved(by: 0.2 * $0 / zoom) } : nil
  }

  /// A whole canvas is clear of the buttons above it and the hints below. A scene that reflows takes all of the room.
  func place(of canvas: Size?, in room: Rect) -> Rect {
    guard let canvas = canvas?.diagonal else { return room }
    let margins = Point(min(0.04 * room.size.width, 40), min(0.1 * room.size.height, 52))
    let size = zoom * canvas * ((room.size.diagonal - 2 * margins) / canvas).min()
    return Rect(origin: room.center - (0.5 + focus) * size, size: Size(size))
  }
}

extension StudioState {
  var canZoom: Bool { isPanelOpen && editor.document.size != nil }
}
