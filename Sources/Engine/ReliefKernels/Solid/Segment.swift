import ReliefKernelTypes

/// A piece of a ray that lies beside the bevel only, or beside the wall only. Pairs are for its top and its bottom.
///
/// Each way of meeting the side takes the clearance at both ends. It tells `narrow` the least gap on the way, is told
/// the gap at the middle of what that stops, and gives the depth at which the ray comes down to that gap.
struct Segment {
  let depths: SIMD2<Float>
  let insets: SIMD2<Float>
  /// How far between two waypoints its ends lie.
  let shares: SIMD2<Float>
  private let section: CrossSection

  @inline(__always)
  init(from top: Float, to bottom: Float, of section: CrossSection, between near: Float, _ far: Float) {
    depths = SIMD2(top, bottom)
    insets = SIMD2(section.inset(at: top), section.inset(at: bottom))
    shares = (depths - near) / (far - near)
    self.section = section
  }

  /// For a wall or a flat bevel.
  @inline(__always)
  func meetLine(first: Lanes, last: Lanes, narrow: (Lanes) -> Lanes) -> Lanes {
    let (upper, lower) = (first - Lanes(insets.x), last - Lanes(insets.y))
    let along = ((upper - narrow(lower)) / (upper - lower).atLeast(1e-6)).saturated
    return multiplyAdd(along, Lanes(depths.y - depths.x), Lanes(depths.x))
  }

  /// For a round bevel. With h = 1 − depth / rise, its inset is bevel·√(1 − h²) and the clearance is base + slope·h.
  @inline(__always)
  func meetArc(first: Lanes, last: Lanes, narrow: (Lanes) -> Lanes) -> Lanes {
    let bevel = Lanes(section.bevel)
    let (high, low) = (1 - depths.x / section.rise, 1 - depths.y / section.rise)
    let slope = (first - last) * Lanes(1 / max(high - low, 1e-6))
    let base = last - slope * Lanes(low)
    let squares = multiplyAdd(slope, slope, bevel * bevel)
    let inverse = 1 / squares

    let closest = (-slope * inverse.root).atLeast(low).atMost(high)
    let offset = base - narrow(multiplyAdd(slope, closest, base) - bevel * (1 - closest * closest).atLeast(0).root)
    let h = (bevel * (squares - offset * offset).atLeast(0).root - offset * slope) * inverse
    return (1 - h.atLeast(closest).atMost(high)) * Lanes(section.rise)
  }
}
