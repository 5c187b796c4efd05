import ReliefGraphics
import ReliefSystem

/// A border as it was measured, with a point wherever it passes between two pixels.
struct Trace {
  var points: [Point]
  /// The corners of pixels where it meets other borders, or nil if it is a loop.
  var ends: (Point, Point)?
  let left: Int
  let right: Int
  /// The difference between the colours on its two sides, in levels.
  let contrast: Double
}

extension Regions {
  /// Follows the cracks between regions. A corner has the index of the pixel below it and to its right.
  func traces() -> [Trace] {
    // East, south, west and north: the step, and the pixel on the left of it. That on the right is the next one's left.
    let (steps, sides) = (SIMD4(1, width, -1, -width), SIMD4(-width, 0, -1, -width - 1))
    func pixels(_ corner: Int, _ way: Int) -> (left: Int, right: Int) {
      (corner + sides[way], corner + sides[(way + 1) % 4])
    }
    func exits(_ corner: Int) -> Int {
      (0..<4).reduce(0) { labels[pixels(corner, $1).left] == labels[pixels(corner, $1).right] ? $0 : $0 | 1 << $1 }
    }
    var corners: [Int] = []
    forEachCrack { p, step in corners += [p + step, p + width + 1] }
    var walked = [UInt8](repeating: 0, count: count)
    var traces: [Trace] = []
    for start in corners.filter({ exits($0).nonzeroBitCount > 2 }) + corners {
      while case let open = exits(start) & ~Int(walked[start]), open != 0 {
        var (corner, way) = (start, open.trailingZeroBitCount)
        let first = pixels(corner, way)
        let (left, right) = (Int(labels[first.left]), Int(labels[first.right]))
        let contrast = min(left, right) == 0 ? .infinity : (mean(of: left) - mean(of: right)).contrast
        var trace = Trace(points: [], left: left, right: right, contrast: Double(contrast))
        repeat {
          trace.points.append(crossing(pixels(corner, way)))
          walked[corner] |= 1 << way
          corner += steps[way]
          walked[corner] |= 1 << (way ^ 2)
          way = (exits(corner) & ~(1 << (way ^ 2))).trailingZeroBitCount
        } while corner != start && exits(corner).nonzeroBitCount == 2
        if exits(start).nonzeroBitCount > 2 { trace.ends = (place(start), place(corner)) }
        // A speck of dust or a pinhole.
        let isSpeck = corner == start && abs((trace.points + [trace.points[0]]).sweptArea) < 3 + 2 * blur * blur
        if !isSpeck { traces.append(trace) }
      }
    }
    return traces
  }

  private func place(_ index: Int) -> Point { Point(Double(index % width), Double(index / width)) }

  /// Where the edge passes between the centres of two pixels.
  private func crossing(_ pixels: (left: Int, right: Int)) -> Point {
    let (p, q) = pixels
    func share(_ pixel: Int) -> Float {
      if labels[p] == 0 { return Float(coverage[pixel]) / 255 }
      if labels[q] == 0 { return 1 - Float(coverage[pixel]) / 255 }
      let change = tones[q].levels - tones[p].levels
      return (((colors[pixel].levels - tones[p].levels) * change).sum() / max((change * change).sum(), 1))
        .clamped(to: 0...1)
    }
    let (near, far) = (share(p), share(q))
    // A sharp edge lies where the two pixels' areas put it. A soft one is interpolated.
    let offset = far - near > 0.45 ? 1.5 - near - far : far > near ? (0.5 - near) / (far - near) : 0.5
    return place(p).mixed(with: place(q), by: Double(offset.clamped(to: -0.5...1.5))) + 0.5
  }
}
