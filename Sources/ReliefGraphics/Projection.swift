import Glibc

/// The points (x, y) where `a·x + b·y + c` is positive, as (a, b, c).
package typealias HalfPlane = SIMD3<Double>

/// A chain of offsets and flattened 3D rotations, as one homography.
package struct Projection: Equatable, Sendable {
  package private(set) var matrix: Matrix = .identity
  /// For each rotation, the side that stays in front of the viewer. The product alone cannot tell: what passes
  /// behind the viewer twice would come back.
  package private(set) var horizons: [HalfPlane] = []

  package static let identity: Projection = Projection()

  /// A projection that applies `inner` first, and then this one.
  package func after(_ inner: Matrix) -> Projection {
    var result = self
    result.matrix = matrix * inner
    for index in horizons.indices { result.horizons[index] = horizons[index] * inner }
    if inner.w != Matrix.identity.w { result.horizons.append(inner.w) }
    return result
  }

  /// The part of `area` that lands within `viewport`, as a convex polygon before projection.
  package func visiblePart(of area: Rect, in viewport: Rect) -> [Point] {
    let (low, high, w) = (viewport.min, viewport.max, matrix.w)
    let sides = [matrix.x - low.x * w, high.x * w - matrix.x, matrix.y - low.y * w, high.y * w - matrix.y]
    return sides.reduce(horizons.reduce(area.corners, Self.clip), Self.clip)
  }

  private static func clip(_ polygon: [Point], to side: HalfPlane) -> [Point] {
    func height(_ point: Point) -> Double { side.x * point.x + side.y * point.y + side.z }
    if polygon.allSatisfy({ height($0) > 0 }) { return polygon }
    var kept: [Point] = []
    for (index, point) in polygon.enumerated() {
      let next = polygon[(index + 1) % polygon.count]
      let (here, there) = (height(point), height(next))
      if here > 0 { kept.append(point) }
      if (here > 0) != (there > 0) { kept.append(point.mixed(with: next, by: here / (here - there))) }
    }
    return kept
  }
}

extension Matrix {
  /// SwiftUI's `rotation3DEffect`, flattened: T(anchor) · P · R · T(−anchor) without z's row and column.
  /// - Parameters:
  ///   - angle: In radians.
  ///   - axis: Of any length. A zero axis turns nothing.
  ///   - anchor: With z towards the viewer.
  ///   - depth: The perspective divided by the view's longer side.
  package init(rotation angle: Double, axis: SIMD3<Double>, anchor: SIMD3<Double>, depth: Double) {
    let longest = Swift.max(abs(axis.x), abs(axis.y), abs(axis.z))
    guard longest > 0, angle != 0 || anchor.z != 0 else {
      self = .identity
      return
    }
    let n = axis / longest / (axis / longest).length
    let (sine, cosine) = (sin(angle), cos(angle))
    // A row of R by Rodrigues' formula, turned into a function of (x, y, 1) for a point at z = 0.
    func row(_ along: Double, _ identity: SIMD3<Double>, _ cross: SIMD3<Double>) -> SIMD3<Double> {
      let turned = cosine * identity + sine * cross
      let r = turned + (1 - cosine) * along * n
      return SIMD3(r.x, r.y, -(r * anchor).sum())
    }
    let w = SIMD3(0, 0, 1) - depth * row(n.z, [0, 0, 1], [-n.y, n.x, 0])
    self.init(
      row(n.x, [1, 0, 0], [0, -n.z, n.y]) + anchor.x * w, row(n.y, [0, 1, 0], [n.z, 0, -n.x]) + anchor.y * w, w)
  }
}
