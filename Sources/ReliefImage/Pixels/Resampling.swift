import Glibc
import ReliefGraphics
import ReliefSystem

/// Which pixels of a source row or column make each pixel of the result, by a Catmull-Rom filter.
struct FilterTaps {
  /// The weights of one result pixel add up to `1 << precision`.
  static let precision: Int32 = 11

  /// How many source pixels each result pixel reads.
  let count: Int
  /// The first of those, for each result pixel.
  private(set) var starts: [Int] = []
  private(set) var weights: [Int16] = []

  /// - Parameters:
  ///   - length: The source's length. Its end pixels are repeated outwards, so that its corners stay square.
  ///   - scale: Result pixels to a source pixel; at least a half, for speed.
  ///   - extent: Where the source ends, in result pixels. Nothing shows before 0 or after this.
  init(length: Int, scale: Double, extent: Double, pixels: Range<Int>) {
    let stretch = (1 / scale).clamped(to: 1...Double(length))
    let reach = Int((4 * stretch).rounded(.up))
    count = min(reach, length)
    weights = Array(repeating: 0, count: pixels.count * count)
    var exact = [Double](repeating: 0, count: count)
    for (index, pixel) in pixels.enumerated() {
      let center = ((Double(pixel) + 0.5) / scale - 0.5).clamped(to: -1...Double(length))
      let first = Int((center - 2 * stretch).rounded(.down)) + 1
      let start = first.clamped(to: 0...length - count)
      starts.append(start)
      var total = 0.0
      for source in first..<first + reach {
        let weight = Self.catmullRom(abs(Double(source) - center) / stretch)
        exact[source.clamped(to: 0...length - 1) - start] += weight
        total += weight
      }
      // Rounding the running total keeps the sum exact, so that flat areas stay flat.
      let shown = pixel < 0 ? 0 : (extent - Double(pixel)).clamped(to: 0...1)
      var (running, given) = (0.0, Int16(0))
      for tap in 0..<count {
        running += exact[tap] / total * shown * Double(1 << Self.precision)
        weights[index * count + tap] = Int16(running.rounded()) - given
        (given, exact[tap]) = (Int16(running.rounded()), 0)
      }
    }
  }

  /// The source pixels that these result pixels read.
  func sources(of pixels: Range<Int>) -> Range<Int> {
    starts[pixels.lowerBound]..<starts[pixels.upperBound - 1] + count
  }

  /// Whether all of these result pixels lie wholly within the source.
  func covers(_ pixels: Range<Int>) -> Bool {
    [pixels.lowerBound, pixels.upperBound - 1].allSatisfy {
      weights[$0 * count..<($0 + 1) * count].reduce(0, +) == 1 << Self.precision
    }
  }

  private static func catmullRom(_ x: Double) -> Double {
    x < 1 ? (1.5 * x - 2.5) * x * x + 1 : x < 2 ? ((2.5 - 0.5 * x) * x - 4) * x + 2 : 0
  }
}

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
    return Mask(size: size) { output in
      for row in tiles(down, side: 16) {
        for column in columns {
          let flat = flatValue(columns: column.sources, rows: row.sources)
          for y in row.pixels {
            let result = output + y * size.width
            if let flat, flat == 0 || row.isCovered && column.isCovered {
              (result + column.pixels.lowerBound).update(repeating: flat, count: column.pixels.count)
            } else {
              filter(down, row: y, columns: column.sources, into: sums)
              Self.filter(sums, across, columns: column.pixels, into: result)
            }
          }
        }
      }
    }
  }

  /// Each pixel is the average of four. An odd last row or column counts twice.
  func halved() -> Mask {
    let (width, half) = (width, PixelSize(width: (width + 1) / 2, height: (height + 1) / 2))
    return Mask(size: half) { output in
      reading { input in
        for y in 0..<half.height {
          let (top, bottom) = (input + 2 * y * width, input + min(2 * y + 1, height - 1) * width)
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

  @inline(__always)
  private func filter(_ taps: FilterTaps, row: Int, columns: Range<Int>, into sums: UnsafeMutablePointer<Int32>) {
    reading { input in
      for x in columns { sums[x] = 0 }
      for tap in 0..<taps.count {
        let (source, weight) = (input + (taps.starts[row] + tap) * width, Int32(taps.weights[row * taps.count + tap]))
        for x in columns { sums[x] &+= Int32(source[x]) &* weight }
      }
    }
  }

  @inline(__always)
  private static func filter(
    _ sums: UnsafePointer<Int32>, _ taps: FilterTaps, columns: Range<Int>, into result: UnsafeMutablePointer<UInt8>
  ) {
    let (count, shift) = (taps.count, 2 * FilterTaps.precision)
    taps.weights.withUnsafeBufferPointer { weights in
      for x in columns {
        let source = sums + taps.starts[x]
        var total: Int32 = 1 << (shift - 1)
        for tap in 0..<count { total &+= source[tap] &* Int32(weights[x &* count &+ tap]) }
        result[x] = UInt8(truncatingIfNeeded: min(max(total >> shift, 0), 255))
      }
    }
  }
}
