import ReliefSystem

// These start where SwiftUI's do, at the middle of the right edge, and run clockwise.
extension Contour {
  package init(ellipseIn rect: Rect) {
    self.init(at: Point(rect.max.x, rect.center.y))
    addArc(center: rect.center, radii: rect.size.diagonal / 2, from: 0, by: 2 * .pi)
    isClosed = true
  }

  /// - Parameters:
  ///   - rect: The box.
  ///   - radii: Of each corner, clockwise from the top left one. None may be over half of a side.
  ///   - isContinuous: Whether corners ease into the sides, as Apple's do.
  package init(roundedRectangle rect: Rect, radii: [Point], isContinuous: Bool) {
    self.init(at: Point(rect.max.x, rect.center.y))
    for index in [2, 3, 0, 1] {
      let corner = rect.corners[index]
      let inward = Point(index == 0 || index == 3 ? 1 : -1, index < 2 ? 1 : -1) * radii[index]
      if isContinuous && radii[index].min() > 0 {
        addContinuousCorner(
          corner, inward: inward, room: rect.size.diagonal / 2 / radii[index], entersAcross: index % 2 == 1)
      } else {
        addArc(center: corner + inward, radii: radii[index], from: Double(index + 2) * .pi / 2, by: .pi / 2)
      }
    }
    isClosed = true
  }

  /// - Parameters:
  ///   - corner: Where the sides would meet.
  ///   - inward: From there to the centre of a circular corner.
  ///   - room: Half of each side, in radii.
  ///   - entersAcross: Whether the contour comes to it along a horizontal side.
  private mutating func addContinuousCorner(_ corner: Point, inward: Point, room: Point, entersAcross: Bool) {
    func point(_ entering: Double, _ leaving: Double) -> Point {
      corner + inward * (entersAcross ? Point(entering, leaving) : Point(leaving, entering))
    }
    // Where the curve leaves a side, and its two controls. Without room for that, it tends to a circle's.
    func easing(_ room: Double) -> SIMD3<Double> {
      SIMD3(1, 0.96, 0.82).mixed(with: [1.528665, 1.08849, 0.868407], by: ((room - 1) / 0.528665).clamped(to: 0...1))
    }
    let first = easing(entersAcross ? room.x : room.y)
    let last = easing(entersAcross ? room.y : room.x)
    addLine(to: point(first.x, 0))
    addCurve(to: point(0.631494, 0.0749114), control1: point(first.y, 0), control2: point(first.z, 0))
    addCurve(to: point(0.0749114, 0.631494), control1: point(0.372824, 0.16906), control2: point(0.16906, 0.372824))
    addCurve(to: point(0, last.x), control1: point(0, last.z), control2: point(0, last.y))
  }
}
