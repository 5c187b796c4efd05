import ReliefSystem

/// Which pixels of a source row or column make each pixel of the result, by a cubic filter.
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
  ///   - isBlocky: Whether source pixels are enlarged as squares.
  init(length: Int, scale: Double, extent: Double, pixels: Range<Int>, isBlocky: Bool) {
    let stretch = (1 / scale).clamped(to: 1...Double(length))
    // Catmull-Rom is the sharpest, but the more it enlarges, the more its outlines wobble and ring. Any softer than
    // this, and a dot of one pixel would be lost.
    let softness = ((scale - 1) / 2).clamped(to: 0...0.6)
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
        let distance = abs(Double(source) - center)
        let overlap = ((0.5 - distance) * scale + 0.5).clamped(to: 0...1)
        let weight = isBlocky && scale > 1 ? overlap : Self.cubic(distance / stretch, softness: softness)
        exact[source.clamped(to: 0...length - 1) - start] += weight
        total += weight
      }
      // Rounding the running total keeps the sum exact, so that flat areas stay flat.
      let shown = pixel < 0 ? 0 : (extent - Double(pixel)).clamped(to: 0...1)
      var running = 0.0
      var given = Int16(0)
      for tap in 0..<count {
        running += exact[tap] / total * shown * Double(1 << Self.precision)
        weights[index * count + tap] = Int16(running.rounded()) - given
        given = Int16(running.rounded())
        exact[tap] = 0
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

  @inline(__always)
  func reading(_ body: (_ starts: UnsafePointer<Int>, _ weights: UnsafePointer<Int16>) -> Void) {
    body(starts, weights)
  }

  /// Mitchell and Netravali's family: a blend from Catmull-Rom, at 0, to the B-spline, at 1.
  private static func cubic(_ x: Double, softness: Double) -> Double {
    guard x < 2 else { return 0 }
    let sharp = x < 1 ? (1.5 * x - 2.5) * x * x + 1 : ((2.5 - 0.5 * x) * x - 4) * x + 2
    let soft = x < 1 ? (0.5 * x - 1) * x * x + 2 / 3 : (2 - x) * (2 - x) * (2 - x) / 6
    return sharp + (soft - sharp) * softness
  }
}
