extension Mask {
  /// Closed polygons where the coverage passes a half, by marching squares. The outermost pixels must be empty.
  package var contours: [[Point]] {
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
}
