import ReliefGraphics

/// Tells translucent areas, which are solid in a silhouette, from antialiased outlines, which stay soft.
///
/// Both have partial alpha. An outline is too narrow to hold three by three partial pixels; an area is not.
extension Bitmap<UInt8> {
  /// How far from a pixel `solidified` looks.
  static let solidifyingReach: Int = 5

  /// Whether a fair share of the partial pixels lie in even patches. Blurred outlines are too steep to count.
  /// - Parameter grain: By how many levels an even patch may vary.
  func hasTranslucentAreas(grain: UInt8) -> Bool {
    let even = lowest(within: 1).combined(with: highest(within: 1)) { low, high -> UInt8 in
      let room = min(low, 255 &- high)
      return room >= 6 && high &- low <= room / 16 &+ grain ? 1 : 0
    }
    return 8 * even.total > map { min($0, 255 &- $0) >= 6 ? 1 : 0 }.total
  }

  /// The silhouette of this alpha: each translucent area and its outline, divided by that area's own opacity.
  /// - Parameter isNoisy: Whether an area must be five pixels wide, since compression leaves smaller blots.
  func solidified(isNoisy: Bool) -> Mask {
    let low = lowest(within: 1)
    let high = highest(within: 1)
    let areas = combined(with: isNoisy ? low.lowest(within: 1) : low, high) { alpha, low, high in
      low > 0 && high < 255 && high &- low < 96 ? alpha : 255
    }
    let opacity = areas.lowest(within: Self.solidifyingReach - 2).combined(with: low, high) { area, low, high in
      // At the rim, what counts is the opacity just inside, which may be that of a stroke around the area.
      // Further in, some slack closes the seams between shapes.
      let level = low <= high / 16 || area == 255 ? max(area, high) : area &- area / 4
      // The floor lets a glow fade out, where it would otherwise end in a hard ring.
      return max(level, 12)
    }
    return combined(with: opacity) { alpha, opacity in
      alpha >= opacity
        ? 255 : opacity == 255 ? alpha : UInt8(truncatingIfNeeded: 255 &* UInt32(alpha) / UInt32(opacity))
    }
  }
}
