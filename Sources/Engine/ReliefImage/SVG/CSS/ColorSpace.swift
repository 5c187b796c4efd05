import ReliefGraphics
import ReliefSystem

/// A way in which CSS writes colours as three numbers.
struct ColorSpace: Sendable {
  typealias Values = SIMD3<Double>

  /// What 100% stands for in each.
  var wholes: Values = .one
  /// Which of them is an angle, in degrees.
  var hueIndex: Int?
  /// To sRGB.
  var rgb: @Sendable (Values) -> Values
  /// From sRGB, for the spaces in which colours may be mixed.
  var values: (@Sendable (Values) -> Values)?

  static let srgb: ColorSpace = ColorSpace(rgb: { $0 }, values: { $0 })

  static let named: [String: ColorSpace] = [
    "rgb": levels, "rgba": levels, "hsl": hsl, "hsla": hsl, "hwb": hwb, "srgb": srgb, "srgb-linear": linear(.identity),
    "lab": lab, "lch": lab.polar(chroma: 150), "oklab": oklab, "oklch": oklab.polar(chroma: 0.4),
    "xyz": xyz, "xyz-d65": xyz, "xyz-d50": xyzD50,
    "display-p3": ColorSpace(rgb: SRGB.rgb(ofDisplayP3:)),
    "a98-rgb": curved(Matrix([1.398356, -0.398356, 0], [0, 1, 0], [0, -0.042929, 1.042929])) { pow($0, 563 / 256) },
    "prophoto-rgb": curved(
      Matrix([2.034368, -0.727634, -0.306734], [-0.228827, 1.231753, -0.002927], [-0.008558, -0.153268, 1.161826])
    ) { pow($0, 1.8) },
    "rec2020": curved(
      Matrix([1.660491, -0.587641, -0.072850], [-0.124550, 1.132900, -0.008349], [-0.018151, -0.100579, 1.118730])
    ) { $0 < 0.081243 ? $0 / 4.5 : pow(($0 + 0.099297) / 1.099297, 1 / 0.45) },
  ]

  private static let levels: ColorSpace = ColorSpace(wholes: Values(repeating: 255), rgb: { $0 / 255 })
  private static let oklab: ColorSpace = ColorSpace(wholes: [1, 0.4, 0.4], rgb: Oklab.rgb(ofLab:), values: Oklab.lab)
  private static let xyz: ColorSpace = linear(
    Matrix([3.240970, -1.537383, -0.498611], [-0.969244, 1.875968, 0.041555], [0.055630, -0.203977, 1.056972]))
  private static let xyzD50: ColorSpace = linear(
    Matrix([3.134136, -1.617386, -0.490662], [-0.978795, 1.916254, 0.033443], [0.071955, -0.228977, 1.405386]))
  private static let whiteD50: Values = [0.964296, 1, 0.825105]

  private static let lab: ColorSpace = ColorSpace(wholes: [100, 125, 125]) { lab in
    let roots = (lab.x + 16) / 116 + Values(lab.y / 500, 0, -lab.z / 200)
    return xyzD50.rgb(whiteD50 * roots.mapLanes { $0 > 6 / 29 ? $0 * $0 * $0 : (116 * $0 - 16) * 27 / 24389 })
  } values: { rgb in
    let shares: Values = (xyzD50.values?(rgb) ?? .zero) / whiteD50
    let roots = shares.mapLanes { $0 > 216 / 24389 ? cbrt($0) : ($0 * 24389 / 27 + 16) / 116 }
    return Values(116 * roots.y - 16, 500 * (roots.x - roots.y), 200 * (roots.y - roots.z))
  }

  private static let hsl: ColorSpace = ColorSpace(wholes: [360, 100, 100], hueIndex: 0) { hsl in
    let (saturation, lightness) = ((hsl.y / 100).clamped(to: 0...1), (hsl.z / 100).clamped(to: 0...1))
    return lightness + (2 * pure(hue: hsl.x) - 1) * saturation * min(lightness, 1 - lightness)
  } values: { rgb in
    let lightness = (rgb.max() + rgb.min()) / 2
    return Values(
      hue(of: rgb), 100 * (rgb.max() - lightness) / max(min(lightness, 1 - lightness), 1e-9), 100 * lightness)
  }

  private static let hwb: ColorSpace = ColorSpace(wholes: [360, 100, 100], hueIndex: 0) { hwb in
    let tints = Point(hwb.y, hwb.z) / max(hwb.y + hwb.z, 100)
    return pure(hue: hwb.x) * (1 - tints.sum()) + tints.x
  } values: { rgb in
    Values(hue(of: rgb), 100 * rgb.min(), 100 - 100 * rgb.max())
  }

  /// - Parameter matrix: To linear sRGB.
  private static func linear(_ matrix: Matrix) -> ColorSpace {
    ColorSpace(rgb: { SRGB.encode(matrix * $0) }, values: { matrix.inverse * SRGB.decode($0) })
  }

  private static func curved(_ matrix: Matrix, light: @escaping @Sendable (Double) -> Double) -> ColorSpace {
    ColorSpace(rgb: { SRGB.encode(matrix * $0.mapLanes { copysign(light(abs($0)), $0) }) })
  }

  /// Lightness, chroma and hue in place of lightness and two axes.
  private func polar(chroma: Double) -> ColorSpace {
    ColorSpace(wholes: [wholes.x, chroma, 360], hueIndex: 2) { lch in
      rgb(Values(lch.x, lch.y * cos(lch.z * .pi / 180), lch.y * sin(lch.z * .pi / 180)))
    } values: { rgb in
      let lab = values?(rgb) ?? .zero
      return Values(lab.x, hypot(lab.y, lab.z), atan2(lab.z, lab.y) * 180 / .pi)
    }
  }

  private static func pure(hue: Double) -> Values {
    Values(0, 120, 240).mapLanes { (2 - abs(remainder(hue - $0, 360)) / 60).clamped(to: 0...1) }
  }

  private static func hue(of rgb: Values) -> Double {
    let top = rgb.indices.first { rgb[$0] == rgb.max() } ?? 0
    return 120 * Double(top) + 60 * (rgb[(top + 1) % 3] - rgb[(top + 2) % 3]) / max(rgb.max() - rgb.min(), 1e-9)
  }
}
