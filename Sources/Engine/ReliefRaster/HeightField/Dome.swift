import ReliefGraphics

extension Grid {
  /// For signed distances, the u that is 0 outside the outline and has ∇²u = −2 inside. Its root is a dome.
  ///
  /// It is found on a coarse grid first, so that each finer one has only its own detail to settle.
  func inflated(sweeps: Int = 8, threads: Int) -> Grid {
    var guess = Grid(size, threads: threads)
    if min(width, height) >= 12 {
      let halved = Grid(PixelSize(width: (width + 1) / 2, height: (height + 1) / 2), threads: threads) { y, row in
        let (upper, lower) = (self[2 * y], self[2 * y + 1])
        for x in 0..<width / 2 {
          row[x] = (upper[2 &* x] + upper[2 &* x &+ 1] + lower[2 &* x] + lower[2 &* x &+ 1]) / 8
        }
      }
      let coarse = halved.inflated(sweeps: min(2 * sweeps, 96), threads: threads).doubled(threads: threads)
      for y in 1..<height - 1 {
        let (row, source, distances) = (guess[y], coarse[y], self[y])
        for x in 1..<width - 1 { row[x] = distances[x] > 0 ? 4 * source[x] : 0 }
      }
    }
    let (weights, threads) = (weights(threads: threads), size.area > 1 << 16 ? threads : 1)
    var next = Grid(size, threads: threads)
    for _ in 0..<sweeps {
      inParallel(parting: 1..<height - 1, threads: threads) { [guess, next] rows in
        for y in rows {
          let (above, row, below, weight, result) = (guess[y - 1], guess[y], guess[y + 1], weights[y], next[y])
          for x in 1..<width - 1 {
            let wanted = (above[x] + below[x] + row[x &- 1] + row[x &+ 1] + 2) * weight[x]
            // Without the damping, an error that alternates from cell to cell would never fade.
            result[x] = 0.8 * wanted + 0.2 * row[x]
          }
        }
      }
      swap(&guess, &next)
    }
    return guess
  }

  /// One over how strongly each cell is tied to its neighbours. The outline ties it more, the nearer it passes.
  private func weights(threads: Int) -> Grid {
    Grid(size, threads: threads) { y, row in
      let (above, here, below) = (self[y - 1], self[y], self[y + 1])
      for x in 1..<width - 1 {
        @inline(__always) func beyond(_ distance: Float) -> Float { distance < 0 ? -distance : 0 }
        let outside = beyond(above[x]) + beyond(below[x]) + beyond(here[x &- 1]) + beyond(here[x &+ 1])
        let inside = here[x] > 0 ? here[x] : 0
        // A seam that is thinner than a cell has no neighbour in it, and ties it all the same.
        row[x] = inside / (4 * inside + (outside > 1 - inside ? outside : 1 - inside) + 1e-9)
      }
    }
  }
}
