extension [Edgel] {
  /// The same edges without the wobble that resampling, clipping or compression left in them, which a bevel would
  /// show as streaks. Each edgel follows those within `radius` that face much the same way, so corners stay sharp.
  package func smoothed(radius: Float) -> [Edgel] {
    guard !isEmpty, radius > 1 else { return self }
    // The edgels of each cell of a grid form a linked list.
    let cells = map { (x: Int($0.center.x / radius + 2), y: Int($0.center.y / radius + 2)) }
    let columns = cells.reduce(0) { Swift.max($0, $1.x) } + 2
    var first = [Int32](repeating: -1, count: columns * (cells.reduce(0) { Swift.max($0, $1.y) } + 2))
    let next = cells.enumerated().map { index, cell in
      defer { first[cell.y * columns + cell.x] = Int32(index) }
      return first[cell.y * columns + cell.x]
    }

    /// The weighted mean of a term over an edgel's neighbours.
    func mean(around index: Int, in edgels: [Edgel], _ term: (Edgel) -> SIMD2<Float>) -> SIMD2<Float> {
      let own = edgels[index]
      var sum = SIMD3<Float>.zero
      for neighbor in 0..<9 {
        var link = first[(cells[index].y + neighbor / 3 - 1) * columns + cells[index].x + neighbor % 3 - 1]
        while link >= 0 {
          let other = edgels[Int(link)]
          link = next[Int(link)]
          let step = other.center - own.center
          let nearness = 1 - (step * step).sum() / (radius * radius)
          let likeness = (own.normal * other.normal).sum()
          guard nearness > 0, abs(likeness) > 0.75, abs((step * own.normal).sum()) < 0.8 + 0.2 * step.length else {
            continue
          }
          sum +=
            nearness * SIMD3(term(Edgel(center: other.center, normal: likeness > 0 ? other.normal : -other.normal)), 1)
        }
      }
      return SIMD2(sum.x, sum.y) / sum.z
    }

    let turned = indices.map { index in
      let normal = mean(around: index, in: self) { $0.normal }
      return Edgel(center: self[index].center, normal: normal / normal.length)
    }
    return turned.enumerated().map { index, own in
      // A chord of a circle is square to the mean of the normals at its ends, so curves do not shrink.
      let shift = mean(around: index, in: turned) {
        own.normal * (($0.center - own.center) * ($0.normal + own.normal)).sum() / 2
      }
      return Edgel(center: own.center + shift, normal: own.normal)
    }
  }
}
