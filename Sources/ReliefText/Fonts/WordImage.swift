import ReliefGraphics

/// A word as SDL2_ttf drew it. The pixels last only as long as the call that is given them.
struct WordImage {
  /// Coverage, a byte a pixel.
  let pixels: UnsafePointer<UInt8>
  /// The bytes from one row to the next.
  let pitch: Int
  let size: PixelSize
  /// The pixel corner at which the word's baseline starts.
  let origin: SIMD2<Int>
  /// The same pixels, premultiplied, if the face has colours of its own.
  let colors: Picture?
}
