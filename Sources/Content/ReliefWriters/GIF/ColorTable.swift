import ReliefGraphics

/// Blue, green and red in levels, scaled so that the distance between two colours is about how different they look.
typealias Shade = SIMD4<Float>

extension Shade {
  private static let weights: Shade = Shade(0.4, 0.74, 0.54, 1)

  @inline(__always) init(pixel: UInt32) {
    self = Shade(Float(pixel & 255), Float(pixel >> 8 & 255), Float(pixel >> 16 & 255), 0) * Self.weights
  }

  var pixel: UInt32 {
    let levels = SIMD4<Int32>(self / Self.weights, rounding: .toNearestOrEven)
    return UInt32(channels: levels) | 0xFF00_0000
  }

  @inline(__always) func squaredDistance(to other: Shade) -> Float {
    let squares = (self - other) * (self - other)
    return squares.x + squares.y + squares.z
  }
}

/// Counts the colours of some frames, in cells of four levels a side.
struct ColorHistogram {
  fileprivate var cells: [(sum: SIMD4<Double>, count: Double)] = Array(repeating: (.zero, 0), count: 1 << 18)

  mutating func add(_ frame: Picture, except background: UInt32) {
    for pixel in frame.pixels where pixel != background && pixel.alpha > 0 {
      let levels = pixel.channels / 4
      let cell = Int((levels &* [1, 64, 4096, 0]).wrappedSum())
      cells[cell].sum += SIMD4(Shade(pixel: pixel))
      cells[cell].count += 1
    }
  }
}

/// The colours of a GIF: the background exactly, then the rest by splitting the cluster with the largest error.
struct ColorTable {
  /// Not a colour: it leaves a pixel as it was.
  static let transparent: UInt8 = 255

  let pixels: [UInt32]
  let shades: [Shade]
  /// Recent answers of `nearest`, by a hash of the pixel.
  private var recent: [(pixel: UInt32, index: UInt8)] = Array(repeating: (0, 0), count: 1 << 16)

  /// - Parameter count: The most colours besides the background, up to 254.
  init(_ histogram: ColorHistogram, background: UInt32, count: Int) {
    // The root keeps large flat areas from taking all the colours from edges and highlights.
    let cells = histogram.cells.filter { $0.count > 0 }.map { (Shade($0.sum / $0.count), Float($0.count.squareRoot())) }
    var clusters = cells.isEmpty ? [] : [Cluster(cells)]
    while clusters.count < count, let worst = clusters.indices.max(by: { clusters[$0].error < clusters[$1].error }),
      let halves = clusters[worst].halves
    {
      clusters.replaceSubrange(worst...worst, with: halves)
    }
    pixels = [background | 0xFF00_0000] + clusters.map(\.mean.pixel)
    shades = pixels.map(Shade.init(pixel:))
  }

  /// - Parameter pixel: An opaque one.
  mutating func nearest(to pixel: UInt32) -> UInt8 {
    let slot = Int((pixel &* 0x9E37_79B1) >> 16)
    if recent[slot].pixel != pixel {
      let shade = Shade(pixel: pixel)
      let index = shades.indices.min { shades[$0].squaredDistance(to: shade) < shades[$1].squaredDistance(to: shade) }
      recent[slot] = (pixel, UInt8(index ?? 0))
    }
    return recent[slot].index
  }
}

private struct Cluster {
  typealias Member = (shade: Shade, weight: Float)

  let members: [Member]
  let mean: Shade
  /// The weighted sum of squares about the mean, for each channel.
  let spread: Shade

  init(_ members: [Member]) {
    let mean = members.reduce(Shade.zero) { $0 + $1.shade * $1.weight } / members.reduce(0) { $0 + $1.weight }
    self.members = members
    self.mean = mean
    spread = members.reduce(.zero) { $0 + ($1.shade - mean) * ($1.shade - mean) * $1.weight }
  }

  var error: Float { members.count > 1 ? spread.sum() : 0 }

  /// The parts on each side of the mean, along the channel that varies most.
  var halves: [Cluster]? {
    let channel = (0..<3).max { spread[$0] < spread[$1] } ?? 0
    let parts = [true, false].map { side in members.filter { ($0.shade[channel] < mean[channel]) == side } }
    return parts.contains(where: \.isEmpty) ? nil : parts.map(Cluster.init)
  }
}
