import ReliefSystem

/// The points (x, y) where `a·x + b·y + c` is positive, as (a, b, c).
package typealias HalfPlane = SIMD3<Double>

/// A chain of offsets and flattened 3D rotations, as one homography.
package struct Projection: Hashable, Sendable {
  package private(set) var matrix: Matrix = .identity
  /// For each rotation, the side that stays in front of the viewer. The product alone cannot tell: what passes
  /// behind the viewer twice would come back.
  package private(set) var horizons: [HalfPlane] = []
  /// The product of the rotations in three dimensions, which flattening loses.
  package private(set) var rotation: Matrix = .identity

  package static let identity: Projection = Projection()

  /// A projection that applies `inner` first, and then this one. `rotation` is what `inner` was flattened from.
  package func after(_ inner: Matrix, rotation: Matrix? = nil) -> Projection {
    var result = self
    if let rotation { result.rotation = self.rotation * rotation }
    result.matrix = matrix * inner
    for index in horizons.indices { result.horizons[index] = horizons[index] * inner }
    if inner.w != Matrix.identity.w { result.horizons.append(inner.w) }
    return result
  }

  /// A projection that applies `inner` first, and then this one.
  package func after(_ inner: Projection) -> Projection {
    let outerHorizons = horizons.map { $0 * inner.matrix }
    return Projection(
      matrix: matrix * inner.matrix, horizons: outerHorizons + inner.horizons, rotation: rotation * inner.rotation)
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
  /// A rotation in three dimensions, by Rodrigues' formula. The axis may have any length, and a zero one turns nothing.
  package init(rotation radians: Double, axis: SIMD3<Double>) {
    let longest = Swift.max(abs(axis.x), abs(axis.y), abs(axis.z))
    self = .identity
    guard longest > 0, radians != 0 else { return }
    let n = axis / longest / (axis / longest).length
    let (sine, cosine) = (sin(radians), cos(radians))
    func row(_ identity: SIMD3<Double>, cross: SIMD3<Double>, along: Double) -> SIMD3<Double> {
      let turned = cosine * identity + sine * cross
      return turned + (1 - cosine) * along * n
    }
    x = row(x, cross: [0, -n.z, n.y], along: n.x)
    y = row(y, cross: [n.z, 0, -n.x], along: n.y)
    w = row(w, cross: [-n.y, n.x, 0], along: n.z)
  }

  /// This rotation as SwiftUI's `rotation3DEffect` flattens it: T(anchor) · P · R · T(−anchor) without z.
  /// - Parameters:
  ///   - anchor: With z towards the viewer.
  ///   - perspective: SwiftUI's, divided by the view's longer side.
  package func flattened(anchor: SIMD3<Double>, perspective: Double) -> Matrix {
    guard self != .identity || anchor.z != 0 else { return .identity }
    // A row as a function of (x, y, 1), for a point at z = 0.
    func flat(_ row: SIMD3<Double>) -> SIMD3<Double> { SIMD3(row.x, row.y, -(row * anchor).sum()) }
    let depth = SIMD3(0, 0, 1) - perspective * flat(w)
    return Matrix(flat(x) + anchor.x * depth, flat(y) + anchor.y * depth, depth)
  }
}
