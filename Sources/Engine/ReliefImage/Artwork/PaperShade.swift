import ReliefGraphics

/// How the light fell on the paper in a photograph or a scan of artwork: a quadratic in each channel.
struct PaperShade {
  private typealias Sample = (terms: [Double], color: SIMD4<Double>, isOnBorder: Bool)

  private static let samplesAlongSide: Int = 40
  /// In levels. What is further from the fit than this is ink.
  private static let tolerance: Double = 14

  private var factors: [SIMD4<Double>] = Array(repeating: .zero, count: 6)
  /// The colour that all of the paper is given.
  private var target: SIMD4<Double> = SIMD4(245, 245, 245, 255)

  /// Nil unless the picture's border is paper that is shaded, or dim and grainy.
  init?(of picture: Picture) {
    let last = Self.samplesAlongSide - 1
    var samples: [Sample] = []
    for row in 0...last {
      for column in 0...last {
        let (x, y) = (column * (picture.width - 1) / last, row * (picture.height - 1) / last)
        guard picture[x, y].mayBePaper else { continue }
        let isOnBorder = row % last == 0 || column % last == 0
        samples.append(
          (Self.terms(Point(Double(column), Double(row)) / Double(last)), SIMD4(picture[x, y].channels), isOnBorder))
      }
    }
    fit(samples)
    for _ in 0..<3 { fit(samples.filter { error(of: $0) < Self.tolerance }) }
    let paper = samples.filter { error(of: $0) < Self.tolerance }
    let shades = paper.map { color(at: $0.terms) }.sorted { $0.y < $1.y }
    guard paper.count(where: \.isOnBorder) > 4 * last * 4 / 5, let darkest = shades.first, let brightest = shades.last
    else { return nil }

    let isBright = UInt32(channels: SIMD4(pointwiseMin(brightest, SIMD4(repeating: 255)))).isPaper
    let isGrainy = paper.map(error).sorted()[paper.count / 2] > 1.5
    guard brightest.y - darkest.y > 10 || isGrainy && !isBright else { return nil }
    if isBright { target = pointwiseMin(brightest, SIMD4(repeating: 255)) }
  }

  /// The picture as it would be in even light.
  func evened(_ picture: Picture) -> Picture {
    var evened = picture
    for y in 0..<picture.height {
      // Along a row, the light is a parabola through three of its points.
      let light = [0, 0.5, 1].map { color(at: Self.terms(Point($0, Double(y) / Double(max(picture.height - 1, 1))))) }
      let bend = 2 * (light[0] + light[2]) - 4 * light[1]
      let (start, slope) = (light[0], light[2] - light[0] - bend)
      for x in 0..<picture.width {
        let share = Double(x) / Double(max(picture.width - 1, 1))
        var gain = target / pointwiseMax(start + share * (slope + share * bend), SIMD4(repeating: 60))
        gain.w = 1
        let color = SIMD4<Double>(picture[x, y].channels) * gain + 0.5
        evened[x, y] = UInt32(channels: SIMD4(pointwiseMin(color, SIMD4(repeating: color.w))))
      }
    }
    return evened
  }

  /// By least squares, one term at a time. The terms are all but orthogonal, so that soon settles.
  private mutating func fit(_ samples: [Sample]) {
    for _ in 0..<24 {
      for index in factors.indices {
        let pull = samples.reduce(SIMD4<Double>.zero) { $0 + ($1.color - color(at: $1.terms)) * $1.terms[index] }
        factors[index] += pull / samples.reduce(1e-9) { $0 + $1.terms[index] * $1.terms[index] }
      }
    }
  }

  private func color(at terms: [Double]) -> SIMD4<Double> { zip(factors, terms).reduce(.zero) { $0 + $1.0 * $1.1 } }

  private func error(of sample: Sample) -> Double { abs(sample.color.y - color(at: sample.terms).y) }

  /// - Parameter place: From 0 to 1, across and down.
  private static func terms(_ place: Point) -> [Double] {
    let (x, y) = (2 * place.x - 1, 2 * place.y - 1)
    return [1, x, y, x * y, x * x - 1 / 3, y * y - 1 / 3]
  }
}
