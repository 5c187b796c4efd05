import Relief
import Testing

/// A view drawn in a 60×40 frame on nothing, to be held to a formula. The origin is the middle of that frame.
struct Drawing {
  typealias Place = SIMD2<Double>

  private let pixels: Pixels
  private let scale: Double

  init(_ view: some View, scale: Double = 1) throws {
    self.scale = scale
    let framed = view.frame(width: 60, height: 40)
    pixels = try ImageRenderer(content: framed, width: 88, height: 68, scale: scale, background: .clear).render()
  }

  /// Premultiplied, from 0 to 1.
  subscript(x: Double, y: Double) -> SIMD4<Double> {
    let start = 4 * (Int((y + 34) * scale) * pixels.width + Int((x + 44) * scale))
    let color = SIMD4(pixels.rgba[start..<start + 4].map { Double($0) / 255 })
    return color * SIMD4(color.w, color.w, color.w, 1)
  }

  /// The middle of each pixel.
  var places: [Place] {
    (0..<pixels.width * pixels.height).map {
      Place((Double($0 % pixels.width) + 0.5) / scale - 44, (Double($0 / pixels.width) + 0.5) / scale - 34)
    }
  }

  var area: Double { places.reduce(0) { $0 + self[$1.x, $1.y].w } / (scale * scale) }

  /// The worst difference in levels, leaving out places where `truth` is nil.
  func distance(from truth: (Double, Double) -> SIMD4<Double>?) -> Double {
    places.reduce(0) { worst, place in
      guard let color = truth(place.x, place.y) else { return worst }
      let error = 255 * (self[place.x, place.y] - color)
      return max(worst, error.max(), -error.min())
    }
  }

  /// Whether just the points where `inside` holds are covered, to a tenth of each pixel.
  func covers(_ inside: (Double, Double) -> Bool) -> Bool {
    places.allSatisfy { place in
      func share(taps: Int, step: Int) -> Double {
        let hits = (0..<taps).count { tap in
          inside(
            place.x + ((Double(tap) + 0.5) / Double(taps) - 0.5) / scale,
            place.y + ((Double(tap * step % taps) + 0.5) / Double(taps) - 0.5) / scale)
        }
        return Double(hits) / Double(taps)
      }
      let alpha = self[place.x, place.y].w
      return abs(alpha - share(taps: 3, step: 2)) < 0.01 || abs(alpha - share(taps: 144, step: 89)) < 0.1
    }
  }
}

/// How far a point is outside a rounded box about the origin.
func outside(_ x: Double, _ y: Double, width: Double = 60, height: Double = 40, radius: Double = 0) -> Double {
  let (across, down) = (abs(x) - width / 2 + radius, abs(y) - height / 2 + radius)
  return hypot(max(across, 0), max(down, 0)) + min(max(across, down), 0) - radius
}

/// A box about the origin under a Gaussian.
func blurredBox(_ x: Double, _ y: Double, width: Double, height: Double, sigma: Double) -> Double {
  func band(_ at: Double, _ length: Double) -> Double {
    (erf((length / 2 - at) / sigma / 2.0.squareRoot()) + erf((length / 2 + at) / sigma / 2.0.squareRoot())) / 2
  }
  return band(x, width) * band(y, height)
}
