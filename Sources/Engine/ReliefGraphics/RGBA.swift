import ReliefSystem

/// A colour in gamma-encoded sRGB with straight alpha, each part from 0 to 1.
package struct RGBA: Hashable, Sendable {
  package var red: Double
  package var green: Double
  package var blue: Double
  package var alpha: Double

  package static let white: RGBA = RGBA(red: 1, green: 1, blue: 1)
  package static let black: RGBA = RGBA(red: 0, green: 0, blue: 0)
  package static let clear: RGBA = RGBA(red: 0, green: 0, blue: 0, alpha: 0)

  /// Parts outside 0...1 are clamped.
  package init(red: Double, green: Double, blue: Double, alpha: Double = 1) {
    self.red = red.clamped(to: 0...1)
    self.green = green.clamped(to: 0...1)
    self.blue = blue.clamped(to: 0...1)
    self.alpha = alpha.clamped(to: 0...1)
  }

  package init(_ rgb: SIMD3<Double>, alpha: Double = 1) {
    self.init(red: rgb.x, green: rgb.y, blue: rgb.z, alpha: alpha)
  }

  package var rgb: SIMD3<Double> { SIMD3(red, green, blue) }
  package var premultiplied: SIMD4<Double> { SIMD4(rgb * alpha, alpha) }

  package func faded(by opacity: Double) -> RGBA {
    RGBA(rgb, alpha: alpha * opacity)
  }

  /// This colour as it looks on an opaque one.
  package func over(_ backdrop: RGBA) -> RGBA {
    RGBA(backdrop.rgb.mixed(with: rgb, by: alpha))
  }
}
