import ReliefGraphics

/// What a stencil of the whole artwork, in its own colours, tells about it. Lengths are in the artwork's units.
struct Survey {
  let bounds: Rect
  let thickness: Double
  let isColorful: Bool

  /// Nil if there is nothing to see.
  /// - Parameter unit: The size of one of the stencil's pixels.
  init?(of stencil: Stencil, unit: Point) {
    let mask = stencil.coverage
    guard let inked = mask.inkedRegion else { return nil }
    let outline = Self.outlineLength(of: mask.cropped(to: inked.expanded(by: 1), outside: 0))
    bounds = inked.rect.scaled(by: unit)
    // A stroke's area is its width times its length, and its outline runs along that length twice.
    thickness = 2 * Double(mask.total) / outline * unit.min()
    isColorful = stencil.ink.map(Self.isColorful) ?? false
  }

  /// The sum of the gradient's magnitude, which is 255 for each pixel of outline.
  private static func outlineLength(of mask: Mask) -> Double {
    let width = mask.width
    return mask.reading { pixels in
      var length = 0.0
      for index in 0..<mask.pixels.count - width - 1 {
        // The two diagonals of a square of pixels.
        let falling = Int(pixels[index]) &- Int(pixels[index &+ width &+ 1])
        let rising = Int(pixels[index &+ 1]) &- Int(pixels[index &+ width])
        if falling | rising != 0 { length += (Double(falling &* falling &+ rising &* rising) / 2).squareRoot() }
      }
      return length
    }
  }

  /// True if a fair part of the ink has a hue, or if it is in several greys.
  private static func isColorful(_ ink: Picture) -> Bool {
    var (tones, hued) = ([Int32](), 0)
    // An odd step does not fall in with the columns of most pictures.
    for index in stride(from: 0, to: ink.pixels.count, by: (ink.pixels.count / 50_000) | 1) {
      let pixel = ink.pixels[index].channels
      guard pixel.w >= 128 else { continue }
      let color = SIMD3(pixel.x, pixel.y, pixel.z) &* 255 / pixel.w
      tones.append(color.y)
      if color.max() - color.min() > 40 { hued += 1 }
    }
    guard !tones.isEmpty else { return false }
    tones.sort()
    return hued * 30 > tones.count || tones[tones.count * 19 / 20] - tones[tones.count / 20] > 32
  }
}
