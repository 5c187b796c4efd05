import ReliefGraphics
import ReliefUI

/// An outline made of lines and curves, in points. As a shape, it lies where its points say, whatever its frame.
public struct Path: Shape, Equatable {
  var contours: [Contour] = []
  var fillRule: ReliefGraphics.Path.FillRule = .nonZero

  init(contours: [Contour]) {
    self.contours = contours
  }

  /// An empty path.
  public init() {}

  /// A path that `build` adds to.
  public init(_ build: (inout Path) -> Void) {
    build(&self)
  }

  /// A rectangle.
  public init(_ rect: CGRect) {
    self = Rectangle().path(in: rect)
  }

  /// A rectangle with round corners.
  public init(roundedRect rect: CGRect, cornerRadius: CGFloat, style: RoundedCornerStyle = .circular) {
    self = RoundedRectangle(cornerRadius: cornerRadius, style: style).path(in: rect)
  }

  /// A rectangle with elliptical corners.
  public init(roundedRect rect: CGRect, cornerSize: CGSize, style: RoundedCornerStyle = .circular) {
    self = RoundedRectangle(cornerSize: cornerSize, style: style).path(in: rect)
  }

  /// An ellipse.
  public init(ellipseIn rect: CGRect) {
    self = Ellipse().path(in: rect)
  }

  /// Whether nothing has been added.
  public var isEmpty: Bool { contours.isEmpty }

  /// Where the next line or curve would start.
  public var currentPoint: CGPoint? {
    contours.last.map { $0.isClosed ? $0.start : $0.end }.map { CGPoint(x: $0.x, y: $0.y) }
  }

  /// The smallest rectangle that holds the outline.
  public var boundingRect: CGRect { CGRect(Rect(around: filled.polylines(scale: .one).flatMap { $0 })) }

  var filled: ReliefGraphics.Path { ReliefGraphics.Path(contours, fillRule: fillRule) }

  /// The path itself.
  public func path(in rect: CGRect) -> Path {
    self
  }

  /// The path, moved.
  public func offsetBy(dx: CGFloat, dy: CGFloat) -> Path {
    mapPoints { $0 + Point(dx, dy) }
  }

  /// The part between two shares of the path's length.
  public func trimmedPath(from start: CGFloat, to end: CGFloat) -> Path {
    Path(contours: contours.trimmed(from: start, to: end))
  }

  /// The outline of a line drawn along the path.
  public func strokedPath(_ style: StrokeStyle) -> Path {
    let stroke = Stroke(width: style.lineWidth, cap: style.lineCap, join: style.lineJoin, miterLimit: style.miterLimit)
    return Path(contours: stroke.outline(of: contours, dash: style.dash.map { Double($0) }, phase: style.dashPhase))
  }

  func mapPoints(_ transform: (Point) -> Point) -> Path {
    Path(contours: contours.map { $0.mapPoints(transform) })
  }
}

extension Point {
  init(_ point: CGPoint) {
    self.init(point.x, point.y)
  }
}

extension Rect {
  init(_ rect: CGRect) {
    self.init(min: Point(rect.minX, rect.minY), max: Point(rect.maxX, rect.maxY))
  }
}

extension CGRect {
  init(_ rect: Rect) {
    self.init(x: rect.min.x, y: rect.min.y, width: rect.size.width, height: rect.size.height)
  }
}
