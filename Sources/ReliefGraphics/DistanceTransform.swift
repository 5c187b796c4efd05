extension Bitmap<Float> {
  /// The distance from each pixel to the nearest of `edgels`, which are moved by `offset`. Infinite if there are none.
  ///
  /// Pixels beside an edge find their nearest point on it exactly, and the rest take the best of their neighbours'.
  /// The width and the height must be multiples of eight.
  package init(distancesTo edgels: [Edgel], offset: SIMD2<Float>, size: PixelSize) {
    var nearest = NearestPoints(size: size)
    nearest.seed(edgels, offset: offset)
    // A sweep reaches the quarter of all directions that it runs along, so columns are swept as rows, transposed.
    nearest.sweepDownAndUp()
    nearest.transpose()
    nearest.sweepDownAndUp()
    self = nearest.distances.transposed
  }

  fileprivate var transposed: Bitmap<Float> {
    let result = [Float](unsafeUninitializedCapacity: pixels.count) { result, count in
      count = pixels.count
      pixels.withUnsafeBufferPointer { pixels in
        guard let source = pixels.baseAddress, let target = result.baseAddress else { return }
        for top in stride(from: 0, to: height, by: 8) {
          for x in 0..<width {
            for y in top..<top &+ 8 { target[x &* height &+ y] = source[y &* width &+ x] }
          }
        }
      }
    }
    return Bitmap(width: height, height: width, pixels: result)
  }
}

/// For each pixel, the step to the nearest point that is known.
private struct NearestPoints {
  private typealias Eight = SIMD8<Float>

  private var x: Bitmap<Float>
  private var y: Bitmap<Float>

  init(size: PixelSize) {
    x = Bitmap(width: size.width, height: size.height, pixels: Array(repeating: 1e9, count: size.area))
    y = x
  }

  var distances: Bitmap<Float> { x.combined(with: y) { ($0 * $0 + $1 * $1).squareRoot() } }

  mutating func seed(_ edgels: [Edgel], offset: SIMD2<Float>) {
    for edgel in edgels {
      let center = edgel.center + offset
      let tangent = SIMD2(-edgel.normal.y, edgel.normal.x)
      // Half of the way to the next edgel, which is one row or column on.
      let half = 0.5 / max(abs(tangent.x), abs(tangent.y))
      let (left, top) = (Int(center.x) - 2, Int(center.y) - 2)
      for row in max(top, 0)..<min(top + 6, x.height) {
        for column in max(left, 0)..<min(left + 6, x.width) {
          let toCenter = center - SIMD2(Float(column), Float(row))
          let step = toCenter - tangent * min(max((toCenter * tangent).sum(), -half), half)
          guard (step * step).sum() < x[column, row] * x[column, row] + y[column, row] * y[column, row] else {
            continue
          }
          x[column, row] = step.x
          y[column, row] = step.y
        }
      }
    }
  }

  mutating func transpose() {
    x = x.transposed
    y = y.transposed
    swap(&x, &y)
  }

  mutating func sweepDownAndUp() {
    let (width, height) = (x.width, x.height)
    x.pixels.withUnsafeMutableBufferPointer { xs in
      y.pixels.withUnsafeMutableBufferPointer { ys in
        guard let xs = xs.baseAddress, let ys = ys.baseAddress else { return }
        for row in 1..<height { Self.improve(xs + row * width, ys + row * width, width: width, from: -1) }
        for row in (0..<height - 1).reversed() {
          Self.improve(xs + row * width, ys + row * width, width: width, from: 1)
        }
      }
    }
  }

  /// Offers each pixel of a row the points of its three neighbours in the row above or below.
  private static func improve(
    _ xs: UnsafeMutablePointer<Float>, _ ys: UnsafeMutablePointer<Float>, width: Int, from rows: Int
  ) {
    func load(_ start: UnsafeMutablePointer<Float>) -> Eight { UnsafeRawPointer(start).loadUnaligned(as: Eight.self) }
    for column in stride(from: 0, to: width, by: 8) {
      var (x, y) = (load(xs + column), load(ys + column))
      var best = x * x + y * y
      for columns in (column == 0 ? 0 : -1)...(column &+ 8 == width ? 0 : 1) {
        let index = column &+ columns &+ rows &* width
        let (otherX, otherY) = (load(xs + index) + Float(columns), load(ys + index) + Float(rows))
        let other = otherX * otherX + otherY * otherY
        let isNearer = other .< best
        x.replace(with: otherX, where: isNearer)
        y.replace(with: otherY, where: isNearer)
        best.replace(with: other, where: isNearer)
      }
      UnsafeMutableRawPointer(xs + column).storeBytes(of: x, as: Eight.self)
      UnsafeMutableRawPointer(ys + column).storeBytes(of: y, as: Eight.self)
    }
  }
}
