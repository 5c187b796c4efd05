import ReliefGraphics

/// Comparing pixels of 0xAARRGGBB.
extension UInt32 {
  static let white: UInt32 = 0xFFFF_FFFF
  static let black: UInt32 = 0xFF00_0000

  /// The opaque colour of a premultiplied pixel.
  var opaque: UInt32 { UInt32(channels: (channels &* 255 &+ Int32(alpha / 2)) / Int32(Swift.max(alpha, 1))) | .black }

  /// The largest difference in any channel.
  func difference(from other: UInt32) -> Int32 {
    pointwiseMax(channels &- other.channels, other.channels &- channels).max()
  }

  /// How far a premultiplied pixel stands out when it is laid on an opaque colour: the difference in luminance, or
  /// half of that in any one channel, so that yellow stands out from white.
  @inline(__always)
  func contrast(on backdrop: UInt32) -> UInt8 {
    let behind = backdrop.faded(to: alpha)
    func difference(_ shift: UInt32) -> Int16 {
      Int16(truncatingIfNeeded: (self &>> shift) & 255) &- Int16(truncatingIfNeeded: (behind &>> shift) & 255)
    }
    let red = difference(16)
    let green = difference(8)
    let blue = difference(0)
    let luminance = (38 &* red &+ 75 &* green &+ 15 &* blue).magnitude >> 7
    let widest = Swift.max(red.magnitude, green.magnitude, blue.magnitude)
    return UInt8(truncatingIfNeeded: Swift.max(luminance, widest / 2))
  }
}
