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
    stencil = (silhouette.draft ?? silhouette).stencil(zoom: zoom, region: region)
  }

  /// A stack of rectangles that hold the ink. They hug it more closely than a figure's bounds do.
  var strips: [Rect] {
    let strongest = stencil.coverage.pixels.max() ?? 0
    let mask = stencil.coverage.map { $0 > strongest / 32 ? $0 : 0 }
    return stride(from: 0, to: mask.height, by: Self.rowsInStrip).compactMap { top in
      let strip = PixelRect(x: 0, y: top, width: mask.width, height: Self.rowsInStrip)
      let part = mask.cropped(to: strip, outside: 0)
      guard let ink = part.inkedRegion else { return nil }
      // The ink reaches only as far into its outermost pixels as it covers them.
      func gaps(_ x: Int, _ y: Int) -> Point {
        let (column, row) = ((0..<part.height).map { part[x, $0] }, (0..<part.width).map { part[$0, y] })
        return 1 - Point(Double(column.max() ?? 0), Double(row.max() ?? 0)) / Double(strongest)
      }
      let box = Rect(
        min: ink.rect.min + gaps(ink.x, ink.y), max: ink.rect.max - gaps(ink.x + ink.width - 1, ink.y + ink.height - 1))
      return box.expanded(by: 1).moved(by: origin + strip.origin).scaled(by: Point(repeating: 1 / zoom))
    }
  }

  var box: Rect { strips.reduce(Rect.zero) { $0.union($1) } }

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

/// What a look is scaled to.
struct InkSummary {
  /// The longer side of the largest shape.
  let length: Double
  /// The mean width of the strokes.
  let stroke: Double
  /// Whether any of it is a file that can be taken apart.
  var isArtwork: Bool = false
  /// For a lone shape, the empty room in its frame: above and to the left as `min`, below and to the right as `max`.
  var margins: Rect?

  init(of metrics: [InkMetrics]) {
    let area = metrics.map(\.area).reduce(0, +)
    let outline = max(metrics.map(\.outline).reduce(0, +), 1e-9)
    length = metrics.map { $0.box.size.diagonal.max() }.max() ?? 0
    // A long stroke's area is its width times half of its outline.
    stroke = 2 * area / outline
  }
}
