import ReliefGraphics
import ReliefSystem

extension Bitmap<UInt8> {
  /// Works tile by tile, since most tiles of most artwork are flat and need no filtering.
  func resampled(across: FilterTaps, down: FilterTaps) -> Mask {
    let size = PixelSize(width: across.starts.count, height: down.starts.count)
    func tiles(_ taps: FilterTaps, side: Int) -> [(pixels: Range<Int>, sources: Range<Int>, isCovered: Bool)] {
      stride(from: 0, to: taps.starts.count, by: side).map { $0..<min($0 + side, taps.starts.count) }
        .map { ($0, taps.sources(of: $0), taps.covers($0)) }
    }
    let columns = tiles(across, side: 32)
    let sums = UnsafeMutablePointer<Int32>.allocate(capacity: width)
    defer { sums.deallocate() }
    return Mask(width: size.width, height: size.height) { output in
      for row in tiles(down, side: 16) {
        for column in columns {
          let flat = flatValue(columns: column.sources, rows: row.sources)
          if let flat, flat == 0 || row.isCovered && column.isCovered {
            for y in row.pixels {
              memset(output + y * size.width + column.pixels.lowerBound, Int32(flat), column.pixels.count)
            }
          } else if across.count == 4 && down.count == 4 {
            // Enlarging, where constant counts let the compiler unroll the loops.
            filter(across, down, counts: (4, 4), tile: (column.pixels, row.pixels), sums: sums, into: output)
          } else {
            filter(
              across, down, counts: (across.count, down.count), tile: (column.pixels, row.pixels), sums: sums,
              into: output)
          }
        }
      }
    }
  }

  /// Each pixel is the average of four. An odd last row or column counts twice.
  func halved() -> Mask {
    let half = PixelSize(width: (width + 1) / 2, height: (height + 1) / 2)
    return Mask(width: half.width, height: half.height) { output in
      reading { input in
        for y in 0..<half.height {
          let top = input + 2 * y * width
          let bottom = input + min(2 * y + 1, height - 1) * width
          func average(_ left: Int, _ right: Int) -> UInt8 {
            let sum = UInt16(top[left]) &+ UInt16(top[right]) &+ UInt16(bottom[left]) &+ UInt16(bottom[right])
            return UInt8(truncatingIfNeeded: (sum &+ 2) >> 2)
          }
          let result = output + y * half.width
          for x in 0..<width / 2 { result[x] = average(2 &* x, 2 &* x &+ 1) }
          if width % 2 == 1 { result[half.width - 1] = average(width - 1, width - 1) }
        }
      }
    }
  }

  private func flatValue(columns: Range<Int>, rows: Range<Int>) -> UInt8? {
    reading { input in
      let first = input + rows.lowerBound * width + columns.lowerBound
      // The first row equals itself moved by one pixel, and every other row equals the first.
      guard memcmp(first, first + 1, columns.count - 1) == 0 else { return nil }
      for y in 1..<rows.count where memcmp(first, first + y * width, columns.count) != 0 { return nil }
      return first.pointee
    }
  }

  /// Filters down into `sums`, which has room for a row of the source, and then across.
  @inline(__always)
  private func filter(
    _ across: FilterTaps, _ down: FilterTaps, counts: (across: Int, down: Int), tile: (x: Range<Int>, y: Range<Int>),
    sums: UnsafeMutablePointer<Int32>, into output: UnsafeMutablePointer<UInt8>
  ) {
    let columns = across.sources(of: tile.x)
    let shift = 2 * FilterTaps.precision
    reading { input in
      across.reading { starts, weights in
        down.reading { rows, rowWeights in
          for y in tile.y {
            for x in columns { sums[x] = 0 }
            for tap in 0..<counts.down {
              let source = input + (rows[y] &+ tap) &* width
              let weight = Int32(rowWeights[y &* counts.down &+ tap])
              for x in columns { sums[x] &+= Int32(source[x]) &* weight }
            }
            let result = output + y * across.starts.count
            for x in tile.x {
              var total: Int32 = 1 << (shift - 1)
              for tap in 0..<counts.across {
                total &+= sums[starts[x] &+ tap] &* Int32(weights[x &* counts.across &+ tap])
              }
              result[x] = UInt8(truncatingIfNeeded: min(max(total >> shift, 0), 255))
            }
          }
        }
      }
    }
  }
}
