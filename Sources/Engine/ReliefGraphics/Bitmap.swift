/// Rows of pixels from the top down, with nothing between them.
@usableFromInline
package struct Bitmap<Pixel: BitwiseCopyable & Equatable & Sendable>: Equatable, Sendable {
  @usableFromInline package let width: Int
  @usableFromInline package let height: Int
  @usableFromInline package var pixels: [Pixel]

  @inlinable
  package init(width: Int, height: Int, pixels: [Pixel]) {
    precondition(pixels.count == width * height)
    self.width = width
    self.height = height
    self.pixels = pixels
  }

  // Other modules call the generic form, which would copy the pixels one call at a time.
  @_specialize(where Pixel == UInt8)
  @_specialize(where Pixel == UInt32)
  package init(size: PixelSize, filledWith pixel: Pixel) {
    self.init(width: size.width, height: size.height, pixels: Array(repeating: pixel, count: size.area))
  }

  package var size: PixelSize { PixelSize(width: width, height: height) }

  @inlinable
  package subscript(x: Int, y: Int) -> Pixel {
    get { pixels[y * width + x] }
    set { pixels[y * width + x] = newValue }
  }
}

/// How much of each pixel a shape covers, from 0 to 255.
package typealias Mask = Bitmap<UInt8>

/// Colours as 0xAARRGGBB in sRGB. Alpha is straight, except where a declaration says otherwise.
package typealias Picture = Bitmap<UInt32>

extension Picture {
  /// Red, green, blue and alpha for each pixel in turn.
  package var rgbaBytes: [UInt8] {
    pixels.map { ($0 << 8 | $0 >> 24).bigEndian }.withUnsafeBytes(Array.init)
  }
}
