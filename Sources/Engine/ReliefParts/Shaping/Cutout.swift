import ReliefGraphics
import ReliefSystem

/// A region with strips added along some lines and taken away along others. It is drawn afresh at any size.
package final class Cutout: Figure {
  package struct Strip: Sendable {
    package let points: [Point]
    package let radius: Double
  }

  /// A thinner groove would show only here and there.
  package static let finestGroove: Double = 0.75

  package let bounds: Rect
  package let region: Path
  /// Kept apart from the region, so that a web page holds it once for all the cutouts that have that outline.
  package let hole: Path?
  package let ridges: [Strip]
  package let grooves: [Strip]
  package let limit: Path?

  /// The hole and the grooves cut the region, and not the ridges. Nothing lies outside `limit`.
  init(_ region: Path, hole: Path? = nil, grooves: [Strip] = [], ridges: [Strip] = [], within limit: Path? = nil) {
    (self.region, self.hole, self.limit) = (region, hole, limit)
    (self.ridges, self.grooves) = (ridges.filter { $0.radius > 0 }, grooves)
    bounds = limit?.bounds ?? region.bounds.expanded(by: self.ridges.map(\.radius).max() ?? 0)
  }

  package var size: Size { Size(bounds.max) }
  package var isExact: Bool { true }

  package func stencil(scale: Point, region area: PixelRect, keepingColors: Bool) -> Stencil {
    var mask = region.mask(scale: scale, region: area)
    if let hole { mask = mask.combined(with: hole.mask(scale: scale, region: area)) { min($0, 255 - $1) } }
    for groove in grooves {
      mask.visit(groove, finest: Self.finestGroove, scale: scale, area: area) { $0 = min($0, 255 - $1) }
    }
    for ridge in ridges { mask.visit(ridge, finest: 0, scale: scale, area: area) { $0 = max($0, $1) } }
    guard let limit else { return Stencil(coverage: mask) }
    return Stencil(coverage: mask.combined(with: limit.mask(scale: scale, region: area)) { min($0, $1) })
  }
}

extension Mask {
  /// Visits the pixels near a strip, some more than once, with how much of each a piece of the strip covers.
  @inline(__always)
  fileprivate mutating func visit(
    _ strip: Cutout.Strip, finest: Double, scale: Point, area: PixelRect, _ change: (inout UInt8, UInt8) -> Void
  ) {
    let (radius, width) = (Swift.max(strip.radius * scale.min(), finest), width)
    let points = strip.points.map { $0 * scale - area.origin - 0.5 }
    pixels.withUnsafeMutableBufferPointer { pixels in
      for (start, end) in zip(points, points.dropFirst()) {
        let step = SIMD2<Float>(end - start)
        let perSquare = 1 / Swift.max((step * step).sum(), 1e-12)
        // A long slanting line is taken in pieces, whose boxes hug it.
        let count = Int(saturating: (end - start).length / (8 + 2 * radius)).clamped(to: 0...4096) + 1
        for piece in 0..<count {
          let ends = [piece, piece + 1].map { start.mixed(with: end, by: Double($0) / Double(count)) }
          let box = PixelRect(covering: Rect(around: ends).expanded(by: radius + 1).intersection(area.size.rect))
          for y in box.y..<box.y + box.height {
            for x in box.x..<box.x + box.width {
              let offset = SIMD2<Float>(Point(Double(x), Double(y)) - start)
              let miss = offset - step * ((offset * step).sum() * perSquare).clamped(to: 0...1)
              change(&pixels[y * width + x], UInt8((Float(radius) + 0.5 - miss.length).clamped(to: 0...1) * 255 + 0.5))
            }
          }
        }
      }
    }
  }
}
