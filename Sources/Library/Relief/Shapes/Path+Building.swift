import ReliefGraphics
import ReliefUI

extension Path {
  /// Starts a new subpath.
  public mutating func move(to point: CGPoint) {
    contours.append(Contour(at: Point(point)))
  }

  /// Adds a straight line.
  public mutating func addLine(to point: CGPoint) {
    extend(orStartAt: Point(point)) { $0.addLine(to: Point(point)) }
  }

  /// Adds a subpath through `points`.
  public mutating func addLines(_ points: [CGPoint]) {
    if !points.isEmpty { contours.append(Contour(through: points.map(Point.init), isClosed: false)) }
  }

  /// Adds a quadratic Bézier curve.
  public mutating func addQuadCurve(to point: CGPoint, control: CGPoint) {
    extend(orStartAt: Point(control)) { contour in
      let controls = [contour.end, Point(point)].map { $0.mixed(with: Point(control), by: 2.0 / 3) }
      contour.addCurve(to: Point(point), control1: controls[0], control2: controls[1])
    }
  }

  /// Adds a cubic Bézier curve.
  public mutating func addCurve(to point: CGPoint, control1: CGPoint, control2: CGPoint) {
    extend(orStartAt: Point(control1)) {
      $0.addCurve(to: Point(point), control1: Point(control1), control2: Point(control2))
    }
  }

  /// Adds a line to the start of an arc, and the arc. As in SwiftUI, `clockwise` is meant with y pointing up, so on the
  /// screen it turns the other way.
  public mutating func addArc(center: CGPoint, radius: CGFloat, startAngle: Angle, endAngle: Angle, clockwise: Bool) {
    let direction = clockwise ? -1.0 : 1
    var sweep = (endAngle.radians - startAngle.radians) * direction
    if sweep < 0 { sweep = sweep.truncatingRemainder(dividingBy: 2 * .pi) + 2 * .pi }
    addRelativeArc(center: center, radius: radius, startAngle: startAngle, delta: .radians(sweep * direction))
  }

  /// Adds a line to the start of an arc, and the arc. A positive `delta` is clockwise on the screen.
  public mutating func addRelativeArc(center: CGPoint, radius: CGFloat, startAngle: Angle, delta: Angle) {
    let radii = Point(radius, radius)
    extend(orStartAt: Point(center) + radii * Point(cos(startAngle.radians), sin(startAngle.radians))) {
      $0.addArc(center: Point(center), radii: radii, from: startAngle.radians, by: delta.radians)
    }
  }

  /// Adds a line towards `tangent1End`, and an arc that turns it towards `tangent2End`.
  public mutating func addArc(tangent1End: CGPoint, tangent2End: CGPoint, radius: CGFloat) {
    extend(orStartAt: Point(tangent1End)) {
      $0.addArc(around: Point(tangent1End), towards: Point(tangent2End), radius: radius)
    }
  }

  /// Joins the end of the subpath to its start.
  public mutating func closeSubpath() {
    if !isEmpty { contours[contours.count - 1].isClosed = true }
  }

  /// Adds the subpaths of another path.
  public mutating func addPath(_ path: Path) {
    contours += path.contours
  }

  /// Adds a rectangle.
  public mutating func addRect(_ rect: CGRect) {
    addPath(Path(rect))
  }

  /// Adds a rectangle with round corners.
  public mutating func addRoundedRect(in rect: CGRect, cornerSize: CGSize, style: RoundedCornerStyle = .circular) {
    addPath(Path(roundedRect: rect, cornerSize: cornerSize, style: style))
  }

  /// Adds an ellipse.
  public mutating func addEllipse(in rect: CGRect) {
    addPath(Path(ellipseIn: rect))
  }

  private mutating func extend(orStartAt point: Point, _ add: (inout Contour) -> Void) {
    if contours.last?.isClosed != false { contours.append(Contour(at: contours.last?.start ?? point)) }
    add(&contours[contours.count - 1])
  }
}
