import ReliefGraphics

/// Tells translucent areas, which are solid in a silhouette, from antialiased outlines, which stay soft.
///
/// Both have partial alpha. An outline is too narrow to hold three by three partial pixels; an area is not.
extension Bitmap<UInt8> {
  /// How far from a pixel `solidified` looks.
  static let solidifyingReach: Int = 4

  /// Whether some patch is evenly translucent. Blurred outlines are too steep to count.
  var hasTranslucentAreas: Bool {
    let patches = lowest(within: 1).combined(with: highest(within: 1)) { low, high -> UInt8 in
      let room = min(low, 255 &- high)
      return room >= 6 && high &- low <= room / 8 &+ 1 ? 1 : 0
    }
    // A few are bound to turn up by chance, where hairlines crowd together.
    return patches.total > min(size.area / 2_000, 200)
  }

  /// The silhouette of this alpha: each translucent area and its outline, divided by that area's own opacity.
  func solidified() -> Mask {
    let (low, high) = (lowest(within: 1), highest(within: 1))
    let areas = combined(with: low, high) { alpha, low, high in
      low > 0 && high < 255 && high &- low < 96 ? alpha : 255
    }
    let opacity = areas.lowest(within: Self.solidifyingReach - 1).combined(with: low, high) { area, low, high in
      // At the rim, what counts is the opacity just inside, which may be that of a stroke around the area.
      // The floor lets a glow fade out, where it would otherwise end in a hard ring.
      max(low == 0 ? max(area, high) : area, 12)
    }
    return combined(with: opacity) { alpha, opacity in
      alpha >= opacity
        ? 255 : opacity == 255 ? alpha : UInt8(truncatingIfNeeded: 255 &* UInt32(alpha) / UInt32(opacity))
    }
  }
}
