import ReliefGraphics

/// An outline that fills the space it is offered, in the foreground style unless it is given its own.
public protocol Shape: View, Sendable {}

extension Shape {
  /// The shape in `style`, in place of the foreground style.
  public func fill(_ style: some ShapeStyle) -> some View {
    foregroundStyle(style)
  }
}

/// A rectangle.
public struct Rectangle: Shape {
  /// Creates the shape.
  public init() {}

  /// The outline.
  public var body: some View { Primitive { ShapeNode(.corners(radius: 0), style: $0.leafStyle) } }
}

/// A rectangle with circular corners.
public struct RoundedRectangle: Shape {
  private let cornerRadius: Double

  /// The radius is reduced to half of the shorter side if it is larger.
  public init(cornerRadius: Double) {
    self.cornerRadius = cornerRadius.asLength
  }

  /// The outline.
  public var body: some View { Primitive { ShapeNode(.corners(radius: cornerRadius), style: $0.leafStyle) } }
}

/// A rectangle whose shorter sides are half circles.
public struct Capsule: Shape {
  /// Creates the shape.
  public init() {}

  /// The outline.
  public var body: some View { RoundedRectangle(cornerRadius: .infinity) }
}

/// An ellipse that touches each side of its frame.
public struct Ellipse: Shape {
  /// Creates the shape.
  public init() {}

  /// The outline.
  public var body: some View { Primitive { ShapeNode(.ellipse, style: $0.leafStyle) } }
}

/// The largest circle that fits.
public struct Circle: Shape {
  /// Creates the shape.
  public init() {}

  /// The outline.
  public var body: some View { Ellipse().aspectRatio(1, contentMode: .fit) }
}

private final class ShapeNode: Node {
  enum Outline {
    case corners(radius: Double)
    case ellipse
  }

  private let outline: Outline
  private let style: _Style

  init(_ outline: Outline, style: _Style) {
    self.outline = outline
    self.style = style
  }

  override func draw(at origin: Point, for proposal: Proposal, on canvas: inout Canvas) {
    let box = canvas.snapped(frame(at: origin, for: proposal))
    let half = box.size.diagonal / 2
    let radii =
      switch outline {
      case .corners(let radius): Point(repeating: min(radius * canvas.scale, half.min()))
      case .ellipse: half
      }
    canvas.fill(.roundedRectangle(box.size, radii: radii), in: box, style: style)
  }
}
