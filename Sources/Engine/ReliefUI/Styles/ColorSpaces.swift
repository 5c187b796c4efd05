import ReliefGraphics

extension Color {
  /// What a colour's parts mean.
  public enum RGBColorSpace: Sendable {
    /// The space that Relief draws in.
    case sRGB
    /// sRGB's primaries, in proportion to light.
    case sRGBLinear
    /// A wider gamut. What lies outside sRGB is clipped.
    case displayP3
  }

  /// A colour from parts between 0 and 1.
  public init(_ space: RGBColorSpace, red: Double, green: Double, blue: Double, opacity: Double = 1) {
    let parts = SIMD3(red, green, blue)
    switch space {
    case .sRGB: self.init(RGBA(parts, alpha: opacity))
    case .sRGBLinear: self.init(RGBA(SRGB.encode(parts), alpha: opacity))
    case .displayP3: self.init(RGBA(SRGB.rgb(ofDisplayP3: parts), alpha: opacity))
    }
  }

  /// A gray, from 0 for black to 1 for white.
  public init(_ space: RGBColorSpace, white: Double, opacity: Double = 1) {
    self.init(space, red: white, green: white, blue: white, opacity: opacity)
  }

  /// A colour from parts between 0 and 1. The hue runs from red through green and blue back to red.
  public init(hue: Double, saturation: Double, brightness: Double, opacity: Double = 1) {
    self.init(RGBA(HSV(hue: hue, saturation: saturation, value: brightness).rgb, alpha: opacity))
  }
}
