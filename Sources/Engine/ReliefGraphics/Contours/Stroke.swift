import ReliefSystem

/// How the ends of a stroke are drawn.
public enum CGLineCap: Sendable {
  /// Cut off at the end.
  case butt
  /// With a half circle beyond the end.
  case round
  /// Cut off half a width beyond the end.
  case square
}

/// How the corners of a stroke are drawn.
public enum CGLineJoin: Sendable {
  /// Pointed, unless that is longer than the miter limit allows.
  case miter
  /// Rounded.
  case round
  /// Cut across.
  case bevel
}

/// Turns contours into the outlines of a line drawn along them, to be filled by the nonzero rule.
package struct Stroke {
  private static let mostDashes: Double = 10_000

  private let radius: Double
  private let cap: CGLineCap
  private let join: CGLineJoin
  private let miterLimit: Double

  package init(width: Double, cap: CGLineCap, join: CGLineJoin, miterLimit: Double) {
    radius = width.clamped(to: 0...1e9) / 2
    self.cap = cap
    self.join = join
    self.miterLimit = miterLimit
  }

  /// - Parameters:
  ///   - contours: The middle of the line.
  ///   - dash: Lengths that are drawn and left out in turn. If they are too fine to count, the line is solid.
  ///   - phase: How far into those the line starts.
  package func outline(of contours: [Contour], dash: [Double], phase: Double) -> [Contour] {
    guard radius > 0 else { return [] }
    let lines = contours.filter { !$0.segments.isEmpty }.flatMap { dashes(of: Polyline($0), dash, phase: phase) }
    return lines.flatMap { outline(of: $0) }
  }

  private func dashes(of line: Polyline, _ dash: [Double], phase: Double) -> [Polyline] {
    let pattern = dash.count.isMultiple(of: 2) ? dash : dash + dash
    let period = pattern.reduce(0, +)
    guard pattern.allSatisfy({ $0 >= 0 }), (period + phase).isFinite, line.length / period < Self.mostDashes else {
      return [line]
    }
    var dashes: [Polyline] = []
    var start = -(phase.truncatingRemainder(dividingBy: period) + period)
    while start < line.length {
      for (index, length) in pattern.enumerated() {
        if index.isMultiple(of: 2) && start < line.length && (start + length > 0 || start == 0) {
          // A dash of no length still has a direction, which its caps need.
          dashes.append(line.slice(from: start, to: start + max(length, 1e-6)))
        }
        start += length
      }
    }
    return dashes
  }

  /// Out along one side, and back along the other.
  private func outline(of line: Polyline) -> [Contour] {
    guard let first = line.points.first else { return [] }
    let points = line.points.count > 1 ? line.points : [first, first + Point(1e-6, 0)]
    let sides = [points, points.reversed()].map { zip($0, $0.dropFirst()).map { (start: $0, step: $1 - $0) } }
    if line.isClosed && points.count > 2 {
      return sides.map { side in
        var contour = Contour(at: beside(side[0].start + side[0].step / 2, heading: side[0].step))
        for (before, after) in zip(side, side.dropFirst() + [side[0]]) {
          addJoin(at: after.start, from: before.step, to: after.step, on: &contour)
        }
        contour.isClosed = true
        return contour
      }
    }
    var contour = Contour(at: beside(first, heading: sides[0][0].step))
    for side in sides {
      for (before, after) in zip(side, side.dropFirst()) {
        addJoin(at: after.start, from: before.step, to: after.step, on: &contour)
      }
      if let last = side.last { addCap(at: last.start + last.step, heading: last.step, on: &contour) }
    }
    contour.isClosed = true
    return [contour]
  }

  /// The edge of the stroke on the left of one who walks along it.
  private func beside(_ point: Point, heading: Point) -> Point {
    point - heading.direction.perpendicular * radius
  }

  private func addJoin(at point: Point, from before: Point, to after: Point, on contour: inout Contour) {
    let turn = before.angle(to: after)
    let (entry, exit) = (beside(point, heading: before), beside(point, heading: after))
    let overshoot = radius * tan(turn / 2)
    let miter = entry + before.direction * overshoot
    let miterLength = 1 / cos(turn / 2)
    if turn < 0 {
      // On the inside, the edges meet unless a line is too short. Going by way of the middle then leaves no gap.
      let meets = -overshoot <= min(before.length, after.length) / 2
      for corner in meets ? [miter] : [entry, point, exit] { contour.addLine(to: corner) }
    } else if radius * (miterLength - 1) < 0.005 || join == .miter && miterLength <= miterLimit {
      contour.addLine(to: miter)
    } else if join == .round {
      addArc(around: point, from: entry, by: turn, on: &contour)
    } else {
      contour.addLine(to: entry)
      contour.addLine(to: exit)
    }
  }

  private func addCap(at point: Point, heading: Point, on contour: inout Contour) {
    guard cap != .round else {
      return addArc(around: point, from: beside(point, heading: heading), by: .pi, on: &contour)
    }
    let end = cap == .square ? point + heading.direction * radius : point
    contour.addLine(to: beside(end, heading: heading))
    contour.addLine(to: beside(end, heading: -heading))
  }

  private func addArc(around center: Point, from start: Point, by sweep: Double, on contour: inout Contour) {
    contour.addArc(
      center: center, radii: Point(repeating: radius), from: Point(1, 0).angle(to: start - center), by: sweep)
  }
}
