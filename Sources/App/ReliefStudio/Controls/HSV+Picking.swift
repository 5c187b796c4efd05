import ReliefGraphics
import ReliefScene
import ReliefUI

/// A colour as the picker shows it.
extension HSV {
  /// - Parameter current: The hue to keep, if the colour is too near grey to tell another.
  init(_ rgb: SIMD3<Double>, hue current: Double) {
    self.init(rgb)
    if (HSV(hue: current, saturation: saturation, value: value).rgb - rgb).length <= 0.5 / 255 { hue = current }
  }

  var color: Color { Color(RGBA(rgb)) }

  func sceneColor(opacity: Double) -> SceneColor {
    let levels = SIMD3<UInt32>((rgb * 255).rounded(.toNearestOrEven))
    return SceneColor(base: .hex(levels.x << 24 | levels.y << 16 | levels.z << 8 | 255), opacity: opacity)
  }
}
