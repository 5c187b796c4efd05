import ReliefSystem

/// Hue, saturation and value, each from 0 to 1.
package struct HSV {
  package var hue: Double
  package var saturation: Double
  package var value: Double

  package init(hue: Double, saturation: Double = 1, value: Double = 1) {
    self.hue = hue
    self.saturation = saturation
    self.value = value
  }

  /// A grey gets the hue 0.
  package init(_ rgb: SIMD3<Double>) {
    let chroma = rgb.max() - rgb.min()
    let top = rgb.indices.first { rgb[$0] == rgb.max() } ?? 0
    let sixths = chroma == 0 ? 0 : Double(2 * top) + (rgb[(top + 1) % 3] - rgb[(top + 2) % 3]) / chroma
    hue = (sixths < 0 ? sixths + 6 : sixths) / 6
    saturation = chroma == 0 ? 0 : chroma / rgb.max()
    value = rgb.max()
  }

  package var rgb: SIMD3<Double> {
    func part(peakingAt peak: Double) -> Double {
      value * (1 - saturation * (6 * abs(remainder(hue - peak, 1)) - 1).clamped(to: 0...1))
    }
    return SIMD3(part(peakingAt: 0), part(peakingAt: 1 / 3), part(peakingAt: 2 / 3))
  }
}
