import ReliefSystem

/// sRGB's transfer function, between its own values and linear light.
package enum SRGB {
  /// From Display P3, both linear.
  private static let fromP3: Matrix = Matrix(
    [1.224_940, -0.224_940, 0], [-0.042_057, 1.042_057, 0], [-0.019_638, -0.078_636, 1.098_274])

  package static func decode(_ rgb: SIMD3<Double>) -> SIMD3<Double> {
    rgb.mapLanes { $0 <= 0.04045 ? $0 / 12.92 : pow(($0 + 0.055) / 1.055, 2.4) }
  }

  package static func encode(_ light: SIMD3<Double>) -> SIMD3<Double> {
    light.mapLanes { $0 <= 0.0031308 ? $0 * 12.92 : 1.055 * pow($0, 1 / 2.4) - 0.055 }
  }

  /// It may lie outside the gamut.
  package static func rgb(ofDisplayP3 color: SIMD3<Double>) -> SIMD3<Double> {
    encode(fromP3 * decode(color))
  }
}

/// Björn Ottosson's Oklab is a linear map of cube-rooted cone responses, so mixing those is mixing in Oklab.
package enum Oklab {
  private static let toCones: Matrix = Matrix(
    [0.412_221_470_8, 0.536_332_536_3, 0.051_445_992_9],
    [0.211_903_498_2, 0.680_699_545_1, 0.107_396_956_6],
    [0.088_302_461_9, 0.281_718_837_6, 0.629_978_700_5])
  private static let fromCones: Matrix = toCones.inverse
  private static let labToCones: Matrix = Matrix(
    [1, 0.396_337_78, 0.215_803_76], [1, -0.105_561_35, -0.063_854_17], [1, -0.089_484_18, -1.291_485_55])

  static func cones(of rgb: SIMD3<Double>) -> SIMD3<Double> {
    (toCones * SRGB.decode(rgb)).mapLanes(cbrt)
  }

  static func rgb(of cones: SIMD3<Double>) -> SIMD3<Double> {
    SRGB.encode(fromCones * (cones * cones * cones))
  }

  package static func lab(of rgb: SIMD3<Double>) -> SIMD3<Double> {
    labToCones.inverse * cones(of: rgb)
  }

  package static func rgb(ofLab lab: SIMD3<Double>) -> SIMD3<Double> {
    rgb(of: labToCones * lab)
  }
}
