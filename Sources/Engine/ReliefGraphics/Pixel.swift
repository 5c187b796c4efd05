/// The parts of 0xAARRGGBB.
extension UInt32 {
  @inlinable package var alpha: UInt8 { UInt8(truncatingIfNeeded: self >> 24) }
  /// Blue, green, red and alpha, with room for arithmetic.
  @inlinable package var channels: SIMD4<Int32> {
    SIMD4(truncatingIfNeeded: unsafeBitCast(self, to: SIMD4<UInt8>.self))
  }
  @inlinable package var premultiplied: UInt32 { (self | 0xFF00_0000).faded(to: alpha) }

  @inlinable package init(channels: SIMD4<Int32>) {
    self = unsafeBitCast(SIMD4<UInt8>(truncatingIfNeeded: channels), to: UInt32.self)
  }

  /// Premultiplied white.
  @inlinable package init(whiteAt alpha: UInt8) {
    self = UInt32(alpha) &* 0x0101_0101
  }

  /// Every channel times `fraction` / 255, rounded. Two channels share each multiplication.
  @inlinable package func faded(to fraction: UInt8) -> UInt32 {
    func scaled(_ pair: UInt32) -> UInt32 {
      let product = (pair & 0xFF_00FF) &* UInt32(fraction) &+ 0x80_0080
      return ((product &+ (product >> 8) & 0xFF_00FF) >> 8) & 0xFF_00FF
    }
    return scaled(self) | scaled(self >> 8) << 8
  }
}
