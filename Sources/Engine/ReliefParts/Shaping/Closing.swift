import ReliefGraphics
import ReliefSystem

extension [[Point]] {
  /// One calm outline at a margin around these polygons. Lettering gets a rounded rectangle, since a line that followed
  /// its letters would wobble. Other shapes keep their deep bays, at a radius, and the shallow ones are cut straight.
  func dieLine(margin: Double, radius: Double) -> [Point]? {
    let hull = flatMap { $0 }.hull
    guard hull.count > 2 else { return nil }
    let (box, pieces) = (Rect(around: hull), filter { $0.area > 0 })
    let (sides, isBadge) = (box.size.diagonal, pieces.map(\.area).max() ?? 0 > 0.9 * hull.area)
    let feet = pieces.map { Rect(around: $0).max.y }.sorted()
    let hasBaseline = zip(feet, feet.dropFirst(3)).contains { $1 - $0 < 0.008 * sides.max() }
    let fillsBox = pieces.count > 2 && hull.area > 0.76 * box.area
    if !isBadge, sides.x > (pieces.count > 3 ? 1.4 : 2) * sides.y || hasBaseline || fillsBox {
      return hull.plaque(in: box).grown(by: margin + 0.1 * Swift.min(sides.min(), 0.4 * sides.max()))
    }

    // The bays of one shape are its character, and those between many are mere gaps.
    let depth = (pieces.count > 2 ? 0.08 : 0.025) * sides.max()
    let points = flatMap { $0.resampled(every: sides.max() / 200, isLoop: true).points }
    let edges = zip(hull, hull.dropFirst() + [hull[0]])
    let lids = edges.filter { !points.hasBay(from: $0, to: $1, radius: radius, depth: depth) }
    if lids.count == hull.count { return hull.grown(by: margin) }
    // Lines at two margins share the centres of their bays, so a rim between them is even.
    let bay = pieces.count > 1 ? radius : radius / 3
    return (self + lids.map { [$0, $1] }).closed(margin: margin, radius: Swift.max(bay - margin, bay / 2))
  }

  /// One outline at a margin around these polygons, with no holes: where a disc that rolls around them cannot go.
  /// The disc grows from `radius` until that is one piece. Nil if it never is.
  private func closed(margin: Double, radius: Double) -> [Point]? {
    for radius in (0..<6).map({ radius * pow(1.7, Double($0)) }) {
      let box = Rect(around: flatMap { $0 }).expanded(by: margin + radius)
      let zoom = 400 / box.size.diagonal.max()
      let region = PixelRect(covering: box.scaled(by: Point(repeating: zoom))).expanded(by: 3)
      let grown = map { $0.map { $0 * zoom - region.origin } }.offset(by: (margin + radius) * zoom, in: region.size)
      let pieces = grown.offset(by: -radius * zoom, in: region.size)
      guard pieces.count == 1 else { continue }
      var loop = pieces[0].resampled(every: 0.5, isLoop: true).points
      for _ in 0..<12 {
        loop = loop.indices.map {
          (loop[($0 + loop.count - 1) % loop.count] + 2 * loop[$0] + loop[($0 + 1) % loop.count]) / 4
        }
      }
      return (loop + [loop[0]]).simplified(within: 0.004).map { ($0 + region.origin) / zoom }
    }
    return nil
  }

  /// The outer loops of what lies within a distance of these polygons, or that far inside them if it is negative.
  private func offset(by distance: Double, in size: PixelSize) -> [[Point]] {
    let steps = stepsToOutline(in: size)
    let levels = Mask(filling: self, size: size).combined(with: steps) { covered, step in
      let inside = (covered >= 128 ? step.length : -step.length) + Float(distance)
      return UInt8((128 + 64 * inside).clamped(to: 0...255))
    }
    let loops = levels.contours
    // Holes run the other way round from the largest loop.
    let largest = loops.map(\.sweptArea).max { abs($0) < abs($1) } ?? 0
    let outer = loops.filter { $0.sweptArea * largest > 0 }
    let filled = Mask(filling: outer, size: size).contours
    // An island in a hole is part of what is around it.
    return filled.count == 1 ? outer.filter { $0.sweptArea == largest } : outer
  }

  /// From each pixel's centre to the nearest point of the outline. Each takes the best of its neighbours', in two sweeps.
  private func stepsToOutline(in size: PixelSize) -> Bitmap<SIMD2<Float>> {
    let (width, points) = (size.width, flatMap { $0.resampled(every: 0.4, isLoop: true).points })
    return Bitmap(width: width, height: size.height) { steps in
      steps.initialize(repeating: SIMD2(1e6, 1e6), count: size.area)
      @inline(__always) func offer(_ step: SIMD2<Float>, to pixel: Int) {
        if (step * step).sum() < (steps[pixel] * steps[pixel]).sum() { steps[pixel] = step }
      }
      for point in points where size.rect.contains(point) {
        let pixel = SIMD2<Int>(point, rounding: .down)
        offer(SIMD2<Float>(point - Point(pixel) - 0.5), to: pixel.y * width + pixel.x)
      }
      for way in [1, -1] {
        for y in stride(from: way > 0 ? 1 : size.height - 2, to: way > 0 ? size.height : -1, by: way) {
          let row = y * width + 1..<(y + 1) * width - 1
          for pixel in row {
            for side in -1...1 { offer(steps[pixel + side - way * width] + SIMD2(Float(side), Float(-way)), to: pixel) }
            offer(steps[pixel - 1] - SIMD2(1, 0), to: pixel)
          }
          for pixel in row.reversed() { offer(steps[pixel] + SIMD2(1, 0), to: pixel - 1) }
        }
      }
    }
  }
}

extension [Point] {
  /// Whether a disc that comes from the left of a line can sink past it to a depth, without touching a point.
  fileprivate func hasBay(from start: Point, to end: Point, radius: Double, depth: Double) -> Bool {
    guard (end - start).length > 2 * Swift.min(depth, radius) else { return false }
    return (1..<16).contains { step in
      let center = start.mixed(with: end, by: Double(step) / 16) + (end - start).normal * (depth - radius)
      return allSatisfy { ($0 - center).dot($0 - center) > radius * radius }
    }
  }

  /// A rectangle a little larger than their box, with the roundest corners that hold the points.
  fileprivate func plaque(in box: Rect) -> [Point] {
    let sides = box.size.diagonal
    let half = sides / 2 + 0.04 * sides.min() + Point(0.1 * (sides.x - sides.y).clamped(to: 0...sides.y), 0)
    let radius = reduce(half.min()) { radius, point in
      let room = half - pointwiseMax(point - box.center, box.center - point)
      return Swift.min(radius, room.sum() + (2 * room.x * room.y).squareRoot())
    }
    let core = Rect(min: box.center - half + radius * 0.999, max: box.center + half - radius * 0.999)
    return core.corners.hull.grown(by: radius * 0.999)
  }

  /// A convex polygon that runs clockwise, with a margin that is round at its corners.
  fileprivate func grown(by margin: Double) -> [Point] {
    indices.flatMap { index in
      let before = (self[(index + count - 1) % count] - self[index]).normal
      let after = (self[index] - self[(index + 1) % count]).normal
      let (start, turn) = (atan2(before.y, before.x), abs(atan2(before.cross(after), before.dot(after))))
      let steps = Int(saturating: turn / 0.04) + 1
      return (0..<steps).map { start + turn * (Double($0) + 0.5) / Double(steps) }
        .map { self[index] + margin * Point(cos($0), sin($0)) }
    }
  }
}
