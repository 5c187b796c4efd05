import ReliefGraphics

/// A number for each cell of a rectangle, in memory that loops can run over unchecked.
package struct Grid: Sendable {
  package let width: Int
  package let height: Int
  private let cells: Buffer<Float>

  /// All zero.
  init(_ size: PixelSize, threads: Int = 1) {
    (width, height) = (size.width, size.height)
    cells = Buffer(zeros: size.area, threads: threads)
  }

  /// `fill` is given each row in turn.
  init(_ size: PixelSize, threads: Int = 1, fill: (_ y: Int, _ row: UnsafeMutablePointer<Float>) -> Void) {
    self.init(size, threads: threads)
    inParallel(parting: 0..<height, threads: size.area > 1 << 16 ? threads : 1) { [self] rows in
      for y in rows { fill(y, self[y]) }
    }
  }

  package var size: PixelSize { PixelSize(width: width, height: height) }
  var bytes: Int { cells.bytes }

  /// A row, or the nearest one. It is valid for as long as the grid is in use.
  @inline(__always)
  package subscript(y: Int) -> UnsafeMutablePointer<Float> { cells.start + min(max(y, 0), height &- 1) &* width }

  /// Under the weights 1, 4, 6, 4 and 1, with so many cells from each to the next. That adds the square of `step` to the
  /// variance. The edges run on for ever.
  func blurred(step: Int, threads: Int) -> Grid {
    Grid(size, threads: threads) { y, row in
      withUnsafeTemporaryAllocation(of: Float.self, capacity: width + 4 * step) { buffer in
        let line = buffer.baseAddress.unsafelyUnwrapped + 2 * step
        Self.blur({ self[y + $0 * step] }, into: line, count: width)
        (line - 2 * step).update(repeating: line[0], count: 2 * step)
        (line + width).update(repeating: line[width - 1], count: 2 * step)
        Self.blur({ line + $0 * step }, into: row, count: width)
      }
    }
  }

  @inline(__always)
  private static func blur(
    _ tap: (Int) -> UnsafeMutablePointer<Float>, into row: UnsafeMutablePointer<Float>, count: Int
  ) {
    let (a, b, c, d, e) = (tap(-2), tap(-1), tap(0), tap(1), tap(2))
    for x in 0..<count { row[x] = (a[x] + e[x] + 4 * (b[x] + d[x]) + 6 * c[x]) * (1 / 16) }
  }

  /// Twice as fine, by straight lines between the cells' centres. Beyond each edge lies the opposite one.
  func doubled(across: Bool = true, threads: Int) -> Grid {
    Grid(PixelSize(width: across ? 2 * width : width, height: 2 * height), threads: threads) { y, row in
      let (near, far) = (self[y / 2], self[(y / 2 + (y & 1 == 0 ? height - 1 : 1)) % height])
      @inline(__always) func value(_ x: Int) -> Float { 0.75 * near[x] + 0.25 * far[x] }
      guard across else { return (0..<width).forEach { row[$0] = value($0) } }
      for x in 0..<width - 1 {
        row[2 &* x &+ 1] = 0.75 * value(x) + 0.25 * value(x &+ 1)
        row[2 &* x &+ 2] = 0.25 * value(x) + 0.75 * value(x &+ 1)
      }
      row[0] = 0.75 * value(0) + 0.25 * value(width - 1)
      row[2 * width - 1] = 0.25 * value(0) + 0.75 * value(width - 1)
    }
  }
}
