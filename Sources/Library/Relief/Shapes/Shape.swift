import ReliefGraphics
import ReliefUI

/// An outline that fills the space it is offered, in the foreground style unless it is given its own.
///
///     struct Triangle: Shape {
///       func path(in rect: CGRect) -> Path {
///         Path { $0.addLines([CGPoint(x: rect.midX, y: 0), CGPoint(x: rect.maxX, y: rect.maxY), CGPoint(x: 0, y: rect.maxY)]) }
///       }
///     }
public protocol Shape: _Shape {
  /// The outline in a frame. Its mask is kept for as long as equal paths come back.
  func path(in rect: CGRect) -> Path
}

extension Shape {
  /// The filled outline.
  @ViewBuilder public var body: some View {
    let view = PathView { path(in: CGRect(Rect(size: $0))).filled }
    if _isSquare { view.aspectRatio(1, contentMode: .fit) } else { view }
  }

  /// A shape that has a `body` and no path is filled and clipped to by that body, and stroked along its frame.
  public func path(in rect: CGRect) -> Path {
    Path(rect)
  }
}

/// A shape that can shrink evenly, which lets a border be drawn inside it.
public protocol InsettableShape: Shape {
  /// The type of the smaller shape.
  associatedtype InsetShape: InsettableShape

  /// The shape with its outline moved inward.
  func inset(by amount: CGFloat) -> InsetShape
}

/// Any shape, with its type hidden.
public struct AnyShape: Shape {
  /// Whether it takes the largest square that it is offered.
  public let _isSquare: Bool
  private let makePath: @Sendable (CGRect) -> Path

  /// Hides the type of `shape`.
  public init(_ shape: some Shape) {
    self.init(shape) { path, _ in path }
  }

  /// A shape that is laid out like `shape`, and makes its path from that one's.
  init(_ shape: some Shape, change: @escaping @Sendable (Path, CGRect) -> Path) {
    _isSquare = shape._isSquare
    makePath = { change(shape.path(in: $0), $0) }
  }

  /// The outline in a frame.
  public func path(in rect: CGRect) -> Path {
    makePath(rect)
  }
}

// These change the outline and leave the frame, over which a gradient lies, where it is.
extension Shape {
  /// The part of the outline between two shares of its length.
  public func trim(from start: CGFloat = 0, to end: CGFloat = 1) -> some Shape {
    AnyShape(self) { path, _ in path.trimmedPath(from: start, to: end) }
  }

  /// The shape moved within its frame. Where any view would do, `View.offset` is used, which moves the frame too.
  @_disfavoredOverload
  public func offset(x: CGFloat = 0, y: CGFloat = 0) -> some Shape {
    AnyShape(self) { path, _ in path.offsetBy(dx: x, dy: y) }
  }

  /// The shape enlarged about a point of its frame.
  public func scale(_ scale: CGFloat, anchor: UnitPoint = .center) -> some Shape {
    self.scale(x: scale, y: scale, anchor: anchor)
  }

  /// The shape stretched about a point of its frame.
  public func scale(x: CGFloat = 1, y: CGFloat = 1, anchor: UnitPoint = .center) -> some Shape {
    transformed(about: anchor) { $0 * Point(x, y) }
  }

  /// The shape turned clockwise about a point of its frame.
  public func rotation(_ angle: Angle, anchor: UnitPoint = .center) -> some Shape {
    transformed(about: anchor, by: Matrix(rotation: angle.radians, axis: [0, 0, 1]).project)
  }

  private func transformed(about anchor: UnitPoint, by transform: @escaping @Sendable (Point) -> Point) -> AnyShape {
    AnyShape(self) { path, rect in
      let pivot = Point(rect.minX + anchor.x * rect.width, rect.minY + anchor.y * rect.height)
      return path.mapPoints { pivot + transform($0 - pivot) }
    }
  }
}
