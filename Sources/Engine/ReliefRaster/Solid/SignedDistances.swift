import ReliefGraphics
import ReliefSystem

extension Silhouette {
  /// The pixels over which the wobbles of its outline must be smoothed.
  func smoothing(zoom: Double) -> Float {
    isExact ? 0 : Float(5 + 2 * Int(saturating: rasterScale * zoom).clamped(to: 1...8))
  }
}

/// How far inside a mask's outline each pixel is, negative outside, a row at a time.
package struct SignedDistances {
  private let coverage: Mask
  private let outline: EdgeDistances

  /// - Parameters:
  ///   - coverage: With an empty margin. Its width must be a multiple of eight, and both sides at least 16.
  ///   - smoothing: The pixels over which to smooth the wobbles of an outline that is not exact.
  ///   - threads: To share the work among.
  package init(of coverage: Mask, smoothing: Float = 0, threads: Int = 1) {
    self.coverage = coverage
    outline = EdgeDistances(to: coverage.edgels.smoothed(radius: smoothing), size: coverage.size, threads: threads)
  }

  package func read(row y: Int, into row: UnsafeMutablePointer<Float>) {
    let width = coverage.width
    outline.read(row: y, into: row)
    coverage.reading { levels in
      let levels = levels + y * width
      for x in 0..<width { row[x] = levels[x] >= 128 ? row[x] : -row[x] }
    }
  }

  /// Gives a row's distances the mask's own coverage where the two disagree, at corners and along hairlines.
  func restoreFineDetail(row y: Int, in row: UnsafeMutablePointer<Float>) {
    func isEmpty(_ x: Int, _ y: Int) -> Bool {
      x < 0 || y < 0 || x >= coverage.width || y >= coverage.height || coverage[x, y] == 0
    }
    coverage.reading { levels in
      let levels = levels + y * coverage.width
      for start in stride(from: 0, to: coverage.width, by: 8) {
        // Most pixels are empty or full, and well clear of the outline.
        let eight = UnsafeRawPointer(levels + start).loadUnaligned(as: UInt64.self)
        let distances = UnsafeRawPointer(row + start).loadUnaligned(as: SIMD8<Float>.self)
        if eight == 0 && all(distances .< -0.5) || eight == .max && all(distances .> 0.5) { continue }
        for x in start..<start + 8 {
          let covered = Float(levels[x]) / 255 - 0.5
          guard abs(min(max(row[x], -0.5), 0.5) - covered) > 0.12 else { continue }
          // The wide fringe of a soft outline is no detail.
          let isHairline = isEmpty(x - 2, y) && isEmpty(x + 2, y) || isEmpty(x, y - 2) && isEmpty(x, y + 2)
          if abs(row[x]) < 1 || isHairline { row[x] = covered }
        }
      }
    }
  }
}
