import ReliefSystem

/// A 3×3 matrix, by rows, for column vectors.
package struct Matrix: Hashable, Sendable {
  package var x: SIMD3<Double>
  package var y: SIMD3<Double>
  package var w: SIMD3<Double>

  package static let identity: Matrix = Matrix([1, 0, 0], [0, 1, 0], [0, 0, 1])

  package init(_ x: SIMD3<Double>, _ y: SIMD3<Double>, _ w: SIMD3<Double>) {
    self.x = x
    self.y = y
    self.w = w
  }

  /// Scales points, then moves them.
  package init(scale: Double = 1, translation: Point) {
    self.init(SIMD3(scale, 0, translation.x), SIMD3(0, scale, translation.y), SIMD3(0, 0, 1))
  }

  /// Not finite, if the matrix is singular.
  package var inverse: Matrix {
    let (a, b, c) = (y.cross(w), w.cross(x), x.cross(y))
    let determinant = (x * a).sum()
    return Matrix(
      SIMD3(a.x, b.x, c.x) / determinant, SIMD3(a.y, b.y, c.y) / determinant, SIMD3(a.z, b.z, c.z) / determinant)
  }

  package var isFinite: Bool { (x + y + w).sum().isFinite }

  /// Where a point lands, with the matrix as a homography.
  package func project(_ point: Point) -> Point {
    let image = self * SIMD3(point, 1)
    return Point(image.x, image.y) / image.z
  }

  package static func * (matrix: Matrix, column: SIMD3<Double>) -> SIMD3<Double> {
    SIMD3((matrix.x * column).sum(), (matrix.y * column).sum(), (matrix.w * column).sum())
  }

  package static func * (row: SIMD3<Double>, matrix: Matrix) -> SIMD3<Double> {
    let (x, y, w) = (row.x * matrix.x, row.y * matrix.y, row.z * matrix.w)
    return x + y + w
  }

  package static func * (outer: Matrix, inner: Matrix) -> Matrix {
    Matrix(outer.x * inner, outer.y * inner, outer.w * inner)
  }
}
