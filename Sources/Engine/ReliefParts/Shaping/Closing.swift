import ReliefGraphics
import ReliefSystem

extension [[Point]] {
  /// One outline at a margin around these polygons, with no holes: where a disc that rolls around them cannot go.
  /// The disc grows from `radius` until that is one piece. Nil if it never is.
  func closed(margin: Double, radius: Double) -> [Point]? {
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
    var steps = Bitmap(size: size, filledWith: SIMD2<Float>(1e6, 1e6))
    @inline(__always) func offer(_ step: SIMD2<Float>, to x: Int, _ y: Int) {
      if (step * step).sum() < (steps[x, y] * steps[x, y]).sum() { steps[x, y] = step }
    }
    for point in flatMap({ $0.resampled(every: 0.4, isLoop: true).points }) {
      let pixel = SIMD2<Int>(point, rounding: .down)
      offer(SIMD2<Float>(point - Point(pixel) - 0.5), to: pixel.x, pixel.y)
    }
    for way in [1, -1] {
      for y in stride(from: way > 0 ? 1 : size.height - 2, to: way > 0 ? size.height : -1, by: way) {
        for x in 1..<size.width - 1 {
          for side in -1...1 { offer(steps[x + side, y - way] + SIMD2(Float(side), Float(-way)), to: x, y) }
          offer(steps[x - 1, y] - [1, 0], to: x, y)
        }
        for x in (0..<size.width - 1).reversed() { offer(steps[x + 1, y] + [1, 0], to: x, y) }
      }
    }
    return steps
  }
}
