import ReliefGraphics
import ReliefKernelTypes

extension Silhouette {
  /// The shape, blurred by `sigma`, as a formula that needs no memory. Nil unless that is as good as a texture: within
  /// half a level at this opacity. A small shape's textures cost little, and give its pixels their exact areas.
  func formula(sigma: Double = 0, opacity: Double = 1, origin: Point) -> Texture? {
    guard case .roundedRectangle(let size, let radii) = self, radii.x == radii.y,
      (128...8192).contains(size.diagonal.max()),
      // The formula takes the outline to be straight within the blur's reach, and is flat deeper than the radius.
      radii.x >= max(4, 5 * sigma, 100 * opacity * sigma), sigma == 0 || sigma >= 0.8
    else { return nil }
    let half = size.diagonal / 2
    // A pixel's own width adds a variance of 1/12.
    let sigma = sigma == 0 ? 0 : (sigma * sigma + 1.0 / 12).squareRoot()
    var texture = TextureBuffer.blank.texture(origin: .zero)
    texture.format = .formula(
      RoundedBox(corner: SIMD2<Float>(half - radii), radius: Float(radii.x), sigma: Float(sigma)))
    texture.offset = SIMD2<Float>(origin - half)
    texture.tapSpan = 1.5
    return texture
  }
}
