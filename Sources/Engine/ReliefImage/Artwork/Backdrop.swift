import ReliefGraphics
import ReliefSystem

/// The colour that a picture was drawn on, and how far from it the ink lies.
struct Backdrop {
  /// Opaque.
  let color: UInt32
  /// Contrast up to this is the backdrop's own unevenness, and from `solid` up it is wholly ink.
  private let empty: Int32
  private let solid: Int32
  let isNoisy: Bool

  init(_ color: UInt32, of picture: Picture, along border: Border, isLossy: Bool) {
    var edge = border.pixels.map { Int32($0.contrast(on: color)) }.sorted()
    // Where ink takes up most of the border, only the gaps say how even the backdrop is.
    if let median = border.median, median != color { edge.removeAll { $0 >= Border.tolerance } }
    if edge.isEmpty { edge = [0] }
    // Ink may reach the border, so the median caps what counts as unevenness.
    let unevenness = min(4 * edge[edge.count / 2], edge[edge.count * 49 / 50] * 5 / 4)
    var counts = [Int](repeating: 0, count: 256)
    for contrast in picture.map({ $0.contrast(on: color) }).pixels { counts[Int(contrast)] += 1 }

    // The ink's level is the contrast that a tenth of the ink reaches, so that stray pixels do not set it.
    let strongest = Int32(counts.lastIndex { $0 > 0 } ?? 0)
    let noise = min(unevenness, max(strongest / 2, 24)) + (isLossy || unevenness > 0 ? 4 : 2)
    var remaining = counts.dropFirst(Int(max(noise, strongest / 5)) + 1).reduce(0, +) / 10
    var level = strongest
    while level > 0 && remaining > counts[Int(level)] {
      remaining -= counts[Int(level)]
      level -= 1
    }
    self.color = color
    isNoisy = isLossy || unevenness > 0
    // Compression rings on both sides of an outline, by about a tenth of its contrast.
    empty = level < noise + 6 ? 255 : max(noise, isNoisy ? level / 12 : 0)
    solid = max(level - (isNoisy ? level / 8 : 0), empty + 1)
  }

  /// Whether nothing stands out from it.
  var isBlank: Bool { empty == 255 }

  /// How much each pixel stands out: 0 on the backdrop, and 255 on the strongest ink.
  func strength(of picture: Picture) -> Mask {
    let gain = (255 << 12) / (solid - empty) + 1
    return picture.map { pixel in
      let excess = max(Int32(pixel.contrast(on: color)) &- empty, 0)
      return UInt8(truncatingIfNeeded: min((excess &* gain) >> 12, 255))
    }
  }

  /// Clears the specks that noise leaves outside a silhouette, and fills the pits inside it.
  func cleaned(_ coverage: Mask) -> Mask {
    guard isNoisy else { return coverage }
    return coverage.combined(with: coverage.lowest(within: 1), coverage.highest(within: 1)) { value, low, high in
      high < 72 ? 0 : low > 183 ? 255 : value
    }
  }

  /// The ink's own premultiplied colours: what is left of each pixel without the backdrop that shows through it.
  func removed(from picture: Picture, coverage: Mask) -> Picture {
    picture.combined(with: coverage) { pixel, coverage in
      guard coverage > 0 else { return 0 }
      let flattened = pixel &+ color.faded(to: 255 &- pixel.alpha)
      guard coverage < 255 else { return flattened }
      let ink = flattened.channels &- color.faded(to: 255 &- coverage).channels
      return UInt32(channels: ink.clamped(lowerBound: .zero, upperBound: SIMD4(repeating: Int32(coverage))))
    }
  }
}
