import ReliefSystem

/// One unbroken run of lines and curves. Unlike a `Path`, which is only ever filled, it may be open.
package struct Contour: Hashable, Sendable {
  package let start: Point
  /// Lines and curves, and never a move.
  package private(set) var segments: [Path.Element] = []
  package private(set) var end: Point
  package var isClosed: Bool = false

  package init(at start: Point) {
    self.start = start
    end = start
  }

  package init(through points: [Point], isClosed: Bool) {
    self.init(at: points.first ?? .zero)
    for point in points.dropFirst() { addLine(to: point) }
    self.isClosed = isClosed
  }

  package mutating func addLine(to point: Point) {
    segments.append(.line(to: point))
    end = point
  }

  package mutating func addCurve(to point: Point, control1: Point, control2: Point) {
    segments.append(.curve(to: point, control1: control1, control2: control2))
    end = point
  }

  /// Adds a line to the start of an arc, and then the arc. Angles are in radians, clockwise from the right.
  package mutating func addArc(center: Point, radii: Point, from startAngle: Double, by sweep: Double) {
    let sweep = sweep.clamped(to: -2 * .pi...2 * .pi)
    // Sixteen curves to a turn keep within a hundredth of a pixel of the true arc, up to the largest picture.
    let steps = max(Int(saturating: (abs(sweep) / (.pi / 8) - 1e-9).rounded(.up)), 1)
    let handle = 4.0 / 3 * tan(sweep / Double(4 * steps))
    func arc(_ step: Int) -> (point: Point, tangent: Point) {
      let angle = startAngle + sweep * Double(step) / Double(steps)
      return (center + radii * Point(cos(angle), sin(angle)), handle * radii * Point(-sin(angle), cos(angle)))
    }
    addLine(to: arc(0).point)
    for step in 0..<steps where radii != .zero {
      let (from, to) = (arc(step), arc(step + 1))
      addCurve(to: to.point, control1: from.point + from.tangent, control2: to.point - to.tangent)
    }
  }

  /// Rounds the corner between the lines from the end to `corner` and from there to `next`.
  package mutating func addArc(around corner: Point, towards next: Point, radius: Double) {
    let (before, after) = ((corner - end).direction, (next - corner).direction)
    let turn = before.angle(to: after)
    guard radius > 0, abs(sin(turn)) > 1e-9 else { return addLine(to: corner) }
    let inward = before.perpendicular * (turn > 0 ? 1 : -1)
    let center = corner - before * radius * tan(abs(turn) / 2) + inward * radius
    addArc(center: center, radii: Point(repeating: radius), from: atan2(-inward.y, -inward.x), by: turn)
  }

  package func mapPoints(_ transform: (Point) -> Point) -> Contour {
    var contour = Contour(at: transform(start))
    contour.segments = Path(segments).mapPoints(transform).elements
    contour.end = transform(end)
    contour.isClosed = isClosed
    return contour
  }
}

extension Path {
  /// Filling closes each contour.
  package init(_ contours: [Contour], fillRule: FillRule) {
    self.init(contours.flatMap { [.move(to: $0.start)] + $0.segments }, fillRule: fillRule)
  }
}
