import ReliefGraphics
import ReliefScene
import ReliefSystem
import ReliefUI

/// A colour as the picker shows it. Each part is from 0 to 1.
struct HSV {
  var hue: Double
  var saturation: Double = 1
  var value: Double = 1

  var rgb: SIMD3<Double> {
    func channel(_ offset: Double) -> Double {
      let sector = (offset + 6 * hue).truncatingRemainder(dividingBy: 6)
      return value * (1 - saturation * min(sector, 4 - sector).clamped(to: 0...1))
    }
    return SIMD3(channel(5), channel(3), channel(1))
  }

  var color: Color { Color(RGBA(rgb)) }

  func sceneColor(opacity: Double) -> SceneColor {
    let levels = SIMD3<UInt32>((rgb * 255).rounded(.toNearestOrEven))
    return SceneColor(base: .hex(levels.x << 24 | levels.y << 16 | levels.z << 8 | 255), opacity: opacity)
  }
}

extension HSV {
  /// - Parameter fallback: The hue for a colour that is too near grey to have a steady one.
  init(_ rgb: SIMD3<Double>, hue fallback: Double) {
    let chroma = rgb.max() - rgb.min()
    self.init(hue: fallback, saturation: chroma == 0 ? 0 : chroma / rgb.max(), value: rgb.max())
    guard chroma > 0, (self.rgb - rgb).length > 0.5 / 255 else { return }
    let sector =
      rgb.x == value
      ? (rgb.y - rgb.z) / chroma + 6 : rgb.y == value ? (rgb.z - rgb.x) / chroma + 2 : (rgb.x - rgb.y) / chroma + 4
    hue = sector.truncatingRemainder(dividingBy: 6) / 6
  }
}
