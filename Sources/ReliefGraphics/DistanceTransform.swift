extension Bitmap<Float> {
  /// The distance from each pixel to the nearest of `edgels`, which are moved by `offset`. Infinite if there are none.
  ///
  /// Pixels beside an edge find their nearest point on it exactly, and the rest take the best of their neighbours'.
  /// The width and the height must be multiples of eight.
  package init(distancesTo edgels: [Edgel], offset: SIMD2<Float>, size: PixelSize) {
    // Distances change evenly away from an edge, so in a large picture those are found for every other pixel.
    guard size.area <= 1 << 18 else {
      let halves = edgels.map { Edgel(center: ($0.center + offset) / 2, normal: $0.normal) }
      let half = PixelSize(width: size.width / 16 * 8 + 8, height: size.height / 16 * 8 + 8)
      self = Bitmap(sweepingFrom: halves, offset: .zero, size: half).doubled(to: size)
      for edgel in edgels {
        edgel.forEachNearbyPixel(offset: offset, within: size) { pixels[$0] = Swift.min(pixels[$0], $1.length) }
      }
      return
    }
    self.init(sweepingFrom: edgels, offset: offset, size: size)
  }

  private init(sweepingFrom edgels: [Edgel], offset: SIMD2<Float>, size: PixelSize) {
    var nearest = NearestPoints(size: size)
    nearest.seed(edgels, offset: offset)
    // A sweep reaches the quarter of all directions that it runs along, so columns are swept as rows, transposed.
    nearest.sweepDownAndUp()
    nearest.transpose()
    nearest.sweepDownAndUp()
    self = nearest.distances.transposed
  }

  /// Twice as large, with the distances doubled too.
  private func doubled(to size: PixelSize) -> Bitmap<Float> {
    let result = [Float](unsafeUninitializedCapacity: size.area) { result, count in
      count = size.area
      pixels.withUnsafeBufferPointer { pixels in
        guard let source = pixels.baseAddress, let target = result.baseAddress else { return }
        for y in 0..<size.height {
          let (above, below, row) = (source + y / 2 * width, source + (y + 1) / 2 * width, target + y * size.width)
          for x in 0..<size.width / 2 {
            row[2 &* x] = above[x] + below[x]
            row[2 &* x &+ 1] = (above[x] + below[x] + above[x &+ 1] + below[x &+ 1]) / 2
          }
        }
      }
    }
    return Bitmap(width: size.width, height: size.height, pixels: result)
  }

  fileprivate var transposed: Bitmap<Float> {
    let result = [Float](unsafeUninitializedCapacity: pixels.count) { result, count in
      count = pixels.count
      pixels.withUnsafeBufferPointer { pixels in
        guard let source = pixels.baseAddress, let target = result.baseAddress else { return }
        // A narrow strip of the source is a few whole rows of the target, and both stay in the cache.
        let (width, height) = (width, height)
        for left in stride(from: 0, to: width, by: 8) {
          for y in 0..<height {
            let (from, to) = (source + (y &* width &+ left), target + (left &* height &+ y))
            for x in 0..<8 { to[x &* height] = from[x] }
          }
        }
      }
    }
    return Bitmap(width: height, height: width, pixels: result)
  }
}

extension Edgel {
  /// Visits the index of each pixel within two or three of it, with the step from there to its nearest point.
  @inline(__always)
  fileprivate func forEachNearbyPixel(
    offset: SIMD2<Float>, within size: PixelSize, _ visit: (Int, SIMD2<Float>) -> Void
  ) {
    let center = center + offset
    let tangent = SIMD2(-normal.y, normal.x)
    // Half of the way to the next edgel, which is one row or column on.
    let half = 0.5 / max(abs(tangent.x), abs(tangent.y))
    let (left, top) = (Int(center.x) - 2, Int(center.y) - 2)
    for row in max(top, 0)..<min(top + 6, size.height) {
      for column in max(left, 0)..<min(left + 6, size.width) {
        let toCenter = center - SIMD2(Float(column), Float(row))
        visit(row * size.width + column, toCenter - tangent * min(max((toCenter * tangent).sum(), -half), half))
      }
    }
  }
}

/// For each pixel, the step to the nearest point that is known.
private struct NearestPoints {
  private var x: Bitmap<Float>
  private var y: Bitmap<Float>

  init(size: PixelSize) {
    x = Bitmap(width: size.width, height: size.height, pixels: Array(repeating: 1e9, count: size.area))
    y = x
  }

  var distances: Bitmap<Float> { x.combined(with: y) { ($0 * $0 + $1 * $1).squareRoot() } }

  mutating func seed(_ edgels: [Edgel], offset: SIMD2<Float>) {
    for edgel in edgels {
      edgel.forEachNearbyPixel(offset: offset, within: x.size) { index, step in
        let known = SIMD2(x.pixels[index], y.pixels[index])
        guard (step * step).sum() < (known * known).sum() else { return }
        x.pixels[index] = step.x
        y.pixels[index] = step.y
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
    func load(_ start: UnsafeMutablePointer<Float>) -> SIMD8<Float> {
      UnsafeRawPointer(start).loadUnaligned(as: SIMD8<Float>.self)
    }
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
      UnsafeMutableRawPointer(xs + column).storeBytes(of: x, as: SIMD8<Float>.self)
      UnsafeMutableRawPointer(ys + column).storeBytes(of: y, as: SIMD8<Float>.self)
    }
  }
}
