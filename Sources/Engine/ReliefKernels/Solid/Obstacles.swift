import ReliefKernelTypes

extension Obstacle {
  /// How far points are from its side, along the page. `depth` is below the top of the solid being painted.
  @inline(__always)
  func gap(_ texels: Texels, depth: Lanes) -> Lanes {
    let below = depth + rise
    let share = (below * Lanes(1 / max(section.rise, 1e-6))).saturated
    let inset = Lanes(section.bevel) * (section.isRound ? (share * (2 - share)).root : share)
    // What is over its top is well clear of it.
    return multiplyAdd((-0.01 - below).atLeast(0), Lanes(1000), clearance.value(of: texels) - inset)
  }
}

extension UnsafeBufferPointer<Obstacle> {
  /// The share of each pixel in which none of them comes between a point and the eye.
  @inline(never)
  func shareInView(at place: Place, depth: Lanes, drift: SIMD2<Float>) -> Lanes {
    var least = Lanes(0.5)
    for hider in self {
      let way = (depth + hider.rise).atLeast(0)
      for step in 0...3 {
        let climb = way * (Float(step) / 3)
        let texels = Texels(of: hider.clearance.distances, at: place.moved(by: -drift, times: climb))
        // A face that is level with the neighbour's top lies on it.
        least = least.atMost(hider.gap(texels, depth: depth - climb) + (0.1 - way).atLeast(0) * 1e5)
      }
    }
    return (least + 0.5).saturated
  }
}
