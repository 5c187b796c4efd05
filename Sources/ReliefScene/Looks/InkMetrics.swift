import ReliefGraphics
import ReliefSystem

/// Measurements of a shape's ink, taken from a small drawing of it. Lengths are in the shape's own space.
struct InkMetrics {
  /// Measuring is too slow for every layer of a large scene.
  static let mostLayers: Int = 16
  private static let resolution: Double = 384
  private static let rowsInStrip: Int = 32

  private let stencil: Stencil
  private let zoom: Double
  private let origin: Point

  init?(of silhouette: Silhouette) {
    let bounds = silhouette.bounds
    guard !bounds.isEmpty, (1e-3...1e6).contains(bounds.size.diagonal.max()) else { return nil }
    zoom = Self.resolution / bounds.size.diagonal.max()
    let region = PixelRect(covering: bounds.scaled(by: Point(repeating: zoom)).expanded(by: 2))
    origin = region.origin
    stencil = (silhouette.draft ?? silhouette).stencil(zoom: zoom, region: region, keepingColors: false)
  }

  /// A stack of rectangles that hold the ink. They hug it more closely than a figure's bounds do.
  var strips: [Rect] {
    let mask = stencil.coverage
    var strips = [Rect](repeating: .zero, count: mask.height / Self.rowsInStrip + 1)
    for y in 0..<mask.height {
      let row = 0..<mask.width
      guard let left = row.first(where: { mask[$0, y] > 0 }), let right = row.last(where: { mask[$0, y] > 0 }) else {
        continue
      }
      let inked = Rect(min: Point(Double(left), Double(y)), max: Point(Double(right + 1), Double(y + 1)))
      strips[y / Self.rowsInStrip] = strips[y / Self.rowsInStrip].union(inked)
    }
    return strips.filter { !$0.isEmpty }.map {
      $0.expanded(by: 1).moved(by: origin).scaled(by: Point(repeating: 1 / zoom))
    }
  }

  /// The longer side of the ink.
  var length: Double { strips.reduce(Rect.zero) { $0.union($1) }.size.diagonal.max() }

  var area: Double { sum { x, y in Double(stencil.coverage[x, y]) / 255 } / (zoom * zoom) }

  /// The length of all the edges.
  var outline: Double {
    let mask = stencil.coverage
    return sum { x, y in (Point(Double(mask[x + 1, y]), Double(mask[x, y + 1])) - Double(mask[x, y])).length / 255 }
      / zoom
  }

  /// Over every pixel that has a neighbour to its right and below.
  private func sum(_ term: (_ x: Int, _ y: Int) -> Double) -> Double {
    var total = 0.0
    for y in 0..<stencil.coverage.height - 1 {
      for x in 0..<stencil.coverage.width - 1 { total += term(x, y) }
    }
    return total
  }
}
