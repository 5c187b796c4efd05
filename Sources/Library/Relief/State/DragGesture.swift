import Foundation
import ReliefGraphics
import ReliefUI

/// Something done with the mouse. Dragging is the only one.
public protocol Gesture {
  /// What it does.
  var _drag: DragGesture { get }
}

/// Follows the mouse from a press on a view until the button is let go.
public struct DragGesture: Gesture {
  /// How far a drag has come, in points.
  public struct Value: Equatable, Sendable {
    /// Where the button was pressed.
    public let startLocation: CGPoint
    /// Where the pointer is.
    public let location: CGPoint
    /// The step from the one to the other.
    public var translation: CGSize { CGSize(width: location.x - startLocation.x, height: location.y - startLocation.y) }
  }

  fileprivate let minimumDistance: Double
  fileprivate let space: CoordinateSpace
  fileprivate var changes: [(Value) -> Void] = []
  fileprivate var ends: [(Value) -> Void] = []

  /// A drag that begins once the pointer has moved so many points.
  public init(minimumDistance: Double = 10, coordinateSpace: CoordinateSpace = .local) {
    self.minimumDistance = minimumDistance
    space = coordinateSpace
  }

  /// Itself.
  public var _drag: DragGesture { self }

  /// Runs `action` as the drag begins, and at each move.
  public func onChanged(_ action: @escaping (Value) -> Void) -> DragGesture {
    var gesture = self
    gesture.changes.append(action)
    return gesture
  }

  /// Runs `action` when the button is let go, if the drag had begun.
  public func onEnded(_ action: @escaping (Value) -> Void) -> DragGesture {
    var gesture = self
    gesture.ends.append(action)
    return gesture
  }
}

extension View {
  /// Lets the view be dragged by its frame or by anything that it draws. Of several, the frontmost takes the drag.
  public func gesture(_ gesture: some Gesture) -> some View {
    Draggable(content: self, gesture: gesture._drag)
  }
}

private struct Draggable<Content: View>: View {
  let content: Content
  let gesture: DragGesture
  /// A drag outlasts many runs of the body, and calls the actions of the latest.
  @State var latest: Box<DragGesture> = Box()

  var body: some View {
    latest.value = gesture
    return content.region(latest)
  }
}

/// One press of the mouse button on a view with a gesture.
struct Drag {
  private let gesture: Box<DragGesture>
  /// From the window's points to the gesture's. It stays as it was at the press, since a drag often moves its view.
  private let matrix: Matrix
  private let start: Point
  private var value: DragGesture.Value?

  /// - Parameter scale: The page's pixels to a point.
  init?(at point: Point, on page: Composition, scale: Double) {
    let pixel = Rect(origin: point * scale, size: Size(.one))
    let hit = page.regions.last { region in
      let drawn = page.list.items[region.items].flatMap(\.solids).map(\.layer)
      return region.id.base is Box<DragGesture>
        && (region.frame.contains(region.matrix.inverse.project(pixel.min))
          || drawn.contains { !$0.projection.visiblePart(of: $0.shape.bounds, in: pixel).isEmpty })
    }
    guard let hit, let gesture = hit.id.base as? Box<DragGesture> else { return nil }
    let local = Matrix(translation: -hit.frame.min) * hit.matrix.inverse * Matrix(scale: scale, translation: .zero)
    (self.gesture, matrix, start) = (gesture, gesture.value?.space == .local ? local : .identity, point)
    move(to: point)
  }

  mutating func move(to point: Point) {
    guard let gesture = gesture.value, value != nil || (point - start).length >= gesture.minimumDistance else { return }
    let places = [start, point].map(matrix.project).map { CGPoint(x: $0.x, y: $0.y) }
    let value = DragGesture.Value(startLocation: places[0], location: places[1])
    self.value = value
    for action in gesture.changes { action(value) }
  }

  func end() {
    guard let value else { return }
    for action in gesture.value?.ends ?? [] { action(value) }
  }
}
