import ReliefGraphics
import ReliefSystem

/// The face of a logo's tile, carried on beyond its edges: one colour, or a straight gradient.
/// Places are measured from the logo's centre, in shares of its length.
struct Ground {
  private var center: SIMD3<Double>
  /// How much the colour changes along `way`, which is of unit length.
  private var change: SIMD3<Double> = .zero
  private var way: Point = Point(0, 1)

  init(_ color: RGBA) {
    center = color.rgb
  }

  /// Fits a gradient by least squares, again and again to the samples that are near the last fit. Marks drop out.
  init(_ color: RGBA, fitting samples: [(place: Point, color: SIMD3<Double>)]) {
    self.init(color)
    let face = samples.filter { max($0.place.max(), -$0.place.min()) < 0.45 }
    for tolerance in [0.25, 0.12, 0.06, 0.04] {
      var (places, colors) = (Matrix(.zero, .zero, .zero), Matrix(.zero, .zero, .zero))
      for sample in face where (sample.color - self.color(at: sample.place)).length < tolerance {
        let place = SIMD3(sample.place, 1)
        places = Matrix(places.x + place.x * place, places.y + place.y * place, places.w + place)
        colors = Matrix(colors.x + place.x * sample.color, colors.y + place.y * sample.color, colors.w + sample.color)
      }
      let fit = places.inverse * colors
      let stronger = fit.x.length > fit.y.length ? fit.x : fit.y
      // So slight a gradient is more likely a sheen or a shadow.
      guard fit.isFinite, stronger.length > 0.05 else {
        self = Ground(color)
        return
      }
      way = Point((fit.x * stronger).sum(), (fit.y * stronger).sum())
      way /= way.length
      (center, change) = (fit.w, way.x * fit.x + way.y * fit.y)
    }
  }

  func color(at place: Point) -> SIMD3<Double> { center + change * (place * way).sum() }

  /// For a layer in which the logo has that centre and length.
  func paint(around middle: Point, length: Double) -> Paint {
    guard change != .zero else { return .color(RGBA(center)) }
    // Stops are mixed in Oklab, so it takes several to follow a line in sRGB.
    let stops = (0...8).map { Ramp.Stop(RGBA(color(at: way * (Double($0) / 4 - 1))), at: Double($0) / 8) }
    return .gradient(.stops(stops), .linear(start: middle - way * length, end: middle + way * length))
  }
}
