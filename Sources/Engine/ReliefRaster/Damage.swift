import ReliefGraphics
import ReliefKernelTypes

/// The tiles that a frame has to paint.
struct Damage {
  /// The rows of tiles that have any.
  private(set) var rows: [Int] = []
  /// Counts the gaps between stale tiles in a row too.
  private(set) var tileCount: Int = 0
  /// One around each run of such rows: few enough to present one by one.
  private(set) var rectangles: [PixelRect] = []

  init(_ ranges: [TileRange], on surface: Surface, marking records: inout [TileRecord]) {
    var spans = Array(repeating: TileRange.none, count: surface.rows)
    let columns = surface.columns
    records.withUnsafeMutableBufferPointer { records in
      for range in ranges where !range.isEmpty {
        let left = range.left / stripLength * stripLength
        let right = min((range.right + stripLength - 1) / stripLength * stripLength, columns)
        for row in range.top..<range.bottom {
          spans[row] = spans[row].union(TileRange(left: left, top: row, right: right, bottom: row + 1))
          for column in stride(from: left, to: right, by: stripLength) {
            records[row * columns + column].isStale = true
          }
        }
      }
    }
    for run in spans.split(whereSeparator: \.isEmpty) {
      rows += run.indices
      tileCount += run.reduce(0) { $0 + $1.right - $1.left }
      let tiles = run.reduce(.none) { $1.union($0) }
      let (x, y) = (tiles.left * tileSide, tiles.top * tileSide)
      let (right, bottom) = (min(tiles.right * tileSide, surface.width), min(tiles.bottom * tileSide, surface.height))
      rectangles.append(PixelRect(x: x, y: y, width: right - x, height: bottom - y))
    }
  }
}
