import ReliefGraphics

extension Stencil {
  /// The ink with straight alpha, as it was before the outline cut it. Outside the shape, each pixel has the nearest
  /// colour inside, so that a sharper outline shows no fringe and a wall has its top's colour.
  var uncutInk: Picture {
    var picture = (ink ?? coverage.map { UInt32(whiteAt: $0) }).combined(with: coverage) { color, covered in
      guard color.alpha > 0 else { return UInt32(0) }
      var channels = color.channels &* 255 / Int32(color.alpha)
      channels.w = 255 * Int32(color.alpha) / Int32(max(covered, 1))
      return UInt32(channels: channels.clamped(lowerBound: .zero, upperBound: SIMD4(repeating: 255)))
    }
    // A barely covered pixel's colour is mostly rounding error. The steps are city-block, in two sweeps.
    var steps = coverage.map { $0 >= 48 ? 0 : Int32.max / 2 }
    for way in [1, -1] {
      for y in stride(from: way > 0 ? 0 : coverage.height - 1, to: way > 0 ? coverage.height : -1, by: way) {
        for x in stride(from: way > 0 ? 0 : coverage.width - 1, to: way > 0 ? coverage.width : -1, by: way) {
          func borrow(_ column: Int, _ row: Int) {
            guard (0..<steps.width).contains(column), (0..<steps.height).contains(row) else { return }
            guard steps[column, row] + 1 < steps[x, y] else { return }
            steps[x, y] = steps[column, row] + 1
            picture[x, y] = picture[column, row]
          }
          borrow(x - way, y)
          borrow(x, y - way)
        }
      }
    }
    return picture
  }
}
