import ReliefGraphics

/// The distance from each pixel to the nearest of some edgels, a row at a time. It is huge if there are none.
///
/// Pixels beside an edge find their nearest point on it exactly, and the rest take the best of their neighbours'.
/// Distances change evenly away from an edge, so in a large picture that is done for every other pixel.
struct EdgeDistances {
  private let width: Int
  private let edgels: EdgelRows
  private let isHalved: Bool
  private let swept: Buffer<Float>
  private let sweptWidth: Int

  /// The width must be even, and both sides at least 16.
  init(to edgels: [Edgel], size: PixelSize, threads: Int) {
    let isHalved = size.area > 1 << 18
    let grid = isHalved ? PixelSize(width: size.width / 2 + 1, height: size.height / 2 + 1) : size
    let scale: Float = isHalved ? 0.5 : 1
    // A sweep reaches the quarter of all directions that it runs along, so columns are swept as rows, transposed.
    let planes = (0..<2).map { _ in Buffer<Float>(zeros: grid.area, threads: threads) }
    inParallel(2, threads: min(threads, 2)) { isTransposed in
      func turn(_ vector: SIMD2<Float>) -> SIMD2<Float> { isTransposed == 1 ? SIMD2(vector.y, vector.x) : vector }
      let size = isTransposed == 1 ? PixelSize(width: grid.height, height: grid.width) : grid
      let seeds = EdgelRows(edgels.map { Edgel(center: turn($0.center) * scale, normal: turn($0.normal)) }, size: size)
      seeds.sweep(into: planes[isTransposed].start)
    }
    inParallel(parting: 0..<grid.height, threads: threads) { rows in
      for y in rows {
        let (row, column) = (planes[0].start + y * grid.width, planes[1].start + y)
        for x in 0..<grid.width { row[x] = min(row[x], column[x &* grid.height]) }
        for x in 0..<grid.width { row[x] = row[x].squareRoot() }
      }
    }
    width = size.width
    self.edgels = EdgelRows(edgels, size: size)
    self.isHalved = isHalved
    swept = planes[0]
    sweptWidth = grid.width
  }

  func read(row y: Int, into row: UnsafeMutablePointer<Float>) {
    if isHalved {
      let (above, below) = (swept.start + y / 2 * sweptWidth, swept.start + (y + 1) / 2 * sweptWidth)
      for x in 0..<width / 2 {
        row[2 &* x] = above[x] + below[x]
        row[2 &* x &+ 1] = (above[x] + below[x] + above[x &+ 1] + below[x &+ 1]) / 2
      }
    } else {
      row.update(from: swept.start + y * sweptWidth, count: width)
    }
    edgels.forEachStep(from: y, toRows: y - 3...y + 2) { x, across, down in
      let (known, distances) = (Eight(loading: row + x), (across * across + down * down).squareRoot())
      known.replacing(with: distances, where: distances .< known).store(to: row + x)
    }
  }
}

private typealias Eight = SIMD8<Float>

extension Eight {
  fileprivate init(loading start: UnsafePointer<Float>) {
    self = UnsafeRawPointer(start).loadUnaligned(as: Eight.self)
  }

  fileprivate func store(to start: UnsafeMutablePointer<Float>) {
    UnsafeMutableRawPointer(start).storeBytes(of: self, as: Eight.self)
  }
}

/// Edgels, sorted into the rows that they lie in.
private struct EdgelRows {
  private let size: PixelSize
  private var rows: [[Edgel]]

  init(_ edgels: [Edgel], size: PixelSize) {
    self.size = size
    rows = Array(repeating: [], count: size.height)
    for edgel in edgels { rows[min(max(Int(edgel.center.y), 0), size.height - 1)].append(edgel) }
  }

  /// For each edgel of some rows, visits the eight pixels of row `y` around it, with their steps to its nearest point.
  @inline(__always)
  func forEachStep(
    from y: Int, toRows near: ClosedRange<Int>, _ visit: (_ x: Int, _ across: Eight, _ down: Eight) -> Void
  ) {
    for row in near.clamped(to: 0...size.height - 1) {
      for edgel in rows[row] {
        let (tangentX, tangentY) = (-edgel.normal.y, edgel.normal.x)
        // Half of the way to the next edgel, which is one row or column on.
        let half = 0.5 / max(abs(tangentX), abs(tangentY))
        let x = min(max(Int(edgel.center.x) - 3, 0), size.width - 8)
        let (across, down) = (edgel.center.x - Float(x) - Eight(0, 1, 2, 3, 4, 5, 6, 7), edgel.center.y - Float(y))
        var along = across * tangentX + down * tangentY
        along.replace(with: half, where: along .> half)
        along.replace(with: -half, where: along .< -half)
        visit(x, across - along * tangentX, down - along * tangentY)
      }
    }
  }

  /// Carries the nearest points down and then up, and leaves the square of each pixel's least distance.
  func sweep(into squares: UnsafeMutablePointer<Float>) {
    let width = size.width
    // For two rows in turn, each pixel's step to its nearest point, with an unknown one at each end.
    let steps = Buffer<Float>(zeros: 4 * (width + 2))
    for way in [1, -1] {
      steps.start.update(repeating: 1e9, count: steps.count)
      var last = (x: steps.start + 1, y: steps.start + (width + 3))
      var next = (x: last.x + 2 * (width + 2), y: last.y + 2 * (width + 2))
      for y in stride(from: way > 0 ? 0 : size.height - 1, to: way > 0 ? size.height : -1, by: way) {
        Self.inherit(next, from: last, rowsAway: Float(-way), width: width)
        forEachStep(from: y, toRows: way > 0 ? y - 3...y : y - 1...y + 2) { x, across, down in
          let (knownX, knownY) = (Eight(loading: next.x + x), Eight(loading: next.y + x))
          let isNearer = across * across + down * down .< knownX * knownX + knownY * knownY
          knownX.replacing(with: across, where: isNearer).store(to: next.x + x)
          knownY.replacing(with: down, where: isNearer).store(to: next.y + x)
        }
        let row = squares + y * width
        for x in 0..<width {
          let square = next.x[x] * next.x[x] + next.y[x] * next.y[x]
          row[x] = way > 0 || square < row[x] ? square : row[x]
        }
        swap(&last, &next)
      }
    }
    withExtendedLifetime(steps) {}
  }

  private typealias Steps = (x: UnsafeMutablePointer<Float>, y: UnsafeMutablePointer<Float>)

  /// Gives each pixel of a row the best point of its three neighbours in another.
  @inline(never)
  private static func inherit(_ row: Steps, from other: Steps, rowsAway: Float, width: Int) {
    for x in 0..<width {
      var best = (x: other.x[x], y: other.y[x] + rowsAway)
      @inline(__always) func offer(_ side: Int) {
        let step = (x: other.x[x &+ side] + Float(side), y: other.y[x &+ side] + rowsAway)
        let isNearer = step.x * step.x + step.y * step.y < best.x * best.x + best.y * best.y
        best.x = isNearer ? step.x : best.x
        best.y = isNearer ? step.y : best.y
      }
      offer(-1)
      offer(1)
      row.x[x] = best.x
      row.y[x] = best.y
    }
  }
}
