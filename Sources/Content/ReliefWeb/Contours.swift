import ReliefGraphics

extension Mask {
  /// Closed polygons where the coverage passes a half, by marching squares. The outermost pixels must be empty.
  var contours: [[Point]] {
    // A crossing lies between two pixels, and goes by the sum of their places, which is unique.
    var crossings: [SIMD2<Int>: (point: Point, next: SIMD2<Int>)] = [:]
    var order: [SIMD2<Int>] = []
    for y in 0..<height - 1 {
      for x in 0..<width - 1 {
        let levels = SIMD4(self[x, y], self[x + 1, y], self[x + 1, y + 1], self[x, y + 1])
        guard levels.min() < 128, levels.max() >= 128 else { continue }
        let corners = [SIMD2(x, y), SIMD2(x + 1, y), SIMD2(x + 1, y + 1), SIMD2(x, y + 1)]
        // Going round the square, each side that enters the shape is joined to the next that leaves it.
        for entry in 0..<4 where levels[entry] < 128 && levels[(entry + 1) % 4] >= 128 {
          var exit = entry + 1
          while levels[(exit + 1) % 4] >= 128 { exit += 1 }
          let inner = (entry + 1) % 4
          let share = (127.5 - Double(levels[entry])) / Double(levels[inner] - levels[entry])
          let key = corners[entry] &+ corners[inner]
          let point = Point(corners[entry]).mixed(with: Point(corners[inner]), by: share) + 0.5
          crossings[key] = (point, corners[exit % 4] &+ corners[(exit + 1) % 4])
          order.append(key)
        }
      }
    }
    return order.compactMap { start in
      var polygon: [Point] = []
      var key = start
      while let crossing = crossings.removeValue(forKey: key) {
        polygon.append(crossing.point)
        key = crossing.next
      }
      return polygon.isEmpty ? nil : polygon + [polygon[0]]
    }
  }

  /// Whether its edges are blurred, so that an outline would lose the picture.
  func isSoft(around contours: [[Point]]) -> Bool {
    pixels.count { (24..<232).contains($0) } > 5 * contours.joined().count
  }
}

extension [Edgel] {
  /// The edgels joined into lines, each by walking on to the nearest that lies ahead.
  var chains: [[Point]] {
    func cell(_ edgel: Edgel) -> SIMD2<Int> { SIMD2(edgel.center / 3, rounding: .down) }
    let cells = Dictionary(grouping: indices) { cell(self[$0]) }
    var isUsed = [Bool](repeating: false, count: count)

    func walk(from start: Int, heading: SIMD2<Float>) -> [Point] {
      var points: [Point] = []
      var heading = heading
      var here = self[start]
      while true {
        let near = (0..<9).flatMap { cells[cell(here) &+ SIMD2($0 % 3 - 1, $0 / 3 - 1)] ?? [] }
        let steps = near.filter { !isUsed[$0] }.map { (index: $0, step: self[$0].center - here.center) }
        let ahead = steps.filter { $0.step.length < 3 && ($0.step * heading).sum() >= 0.3 * $0.step.length - 0.2 }
        guard let next = ahead.min(by: { $0.step.length < $1.step.length })?.index else { return points }
        isUsed[next] = true
        here = self[next]
        let tangent = SIMD2(here.normal.y, -here.normal.x)
        heading = (tangent * heading).sum() < 0 ? -tangent : tangent
        points.append(Point(here.center))
      }
    }

    return indices.compactMap { start in
      guard !isUsed[start] else { return nil }
      isUsed[start] = true
      let tangent = SIMD2(self[start].normal.y, -self[start].normal.x)
      let ahead = walk(from: start, heading: tangent)
      var chain = walk(from: start, heading: -tangent).reversed() + [Point(self[start].center)] + ahead
      guard chain.count > 4 else { return nil }
      if (chain[0] - chain[chain.count - 1]).length < 3 { chain.append(chain[0]) }
      return chain
    }
  }
}
