/// Where a gradient's ramp lies, from 0 to 1.
package enum GradientGeometry: Hashable, Sendable {
  case linear(start: Point, end: Point)
  /// Between two distances from the centre.
  case radial(center: Point, start: Double, end: Double)
  /// Likewise, with distances across and down measured in `axes`.
  case elliptical(center: Point, axes: Point, start: Double, end: Double)
  /// Between two angles, in radians clockwise from the right.
  case angular(center: Point, start: Double, end: Double)

  /// Turns unit points of a box into its pixels, and lengths in points into pixels.
  package func placed(in size: Size, scale: Double) -> GradientGeometry {
    let box = size.diagonal
    return switch self {
    case .linear(let start, let end): .linear(start: start * box, end: end * box)
    case .radial(let center, let start, let end): .radial(center: center * box, start: start * scale, end: end * scale)
    case .elliptical(let center, let axes, let start, let end):
      .elliptical(center: center * box, axes: axes * box, start: start, end: end)
    case .angular(let center, let start, let end): .angular(center: center * box, start: start, end: end)
    }
  }
}
