import ReliefGraphics
import ReliefSystem

/// What a small drawing of some layers tells about them.
struct ShapeMeasures {
  private static let resolution: Double = 384
  private static let mostLayers: Int = 16

  /// The longest side of any one layer's ink.
  private(set) var length: Double = 0
  private var area: Double = 0
  private var outline: Double = 0
  /// The length of the borders between colours inside the silhouette.
  private var innerEdges: Double = 0

  /// The mean width of a stroke, as a long one has two sides.
  var thickness: Double { outline > 0 ? 2 * area / outline : 0 }

  /// Whether so much of the picture lies in its colours that a flat fill would lose it.
  var needsColors: Bool { innerEdges > 0.1 * outline }

  init(of layers: [Layer]) {
    for layer in layers.prefix(Self.mostLayers) {
      let bounds = layer.silhouette.bounds
      let side = bounds.size.diagonal.max()
      guard !bounds.isEmpty, side > 1e-3, side < 1e6 else { continue }
      let zoom = Self.resolution / side
      let region = PixelRect(covering: bounds.scaled(by: Point(repeating: zoom)).expanded(by: 2))
      add(layer.silhouette.stencil(zoom: zoom, region: region, keepingColors: layer.fill == .original), zoom: zoom)
      length = max(length, side)
    }
  }

  private mutating func add(_ stencil: Stencil, zoom: Double) {
    let mask = stencil.coverage
    for y in 0..<mask.height - 1 {
      for x in 0..<mask.width - 1 {
        let here = Double(mask[x, y])
        let (across, down) = (Double(mask[x + 1, y]) - here, Double(mask[x, y + 1]) - here)
        area += here / 255 / (zoom * zoom)
        outline += (across * across + down * down).squareRoot() / 255 / zoom
        guard here == 255, across == 0, down == 0, let ink = stencil.ink else { continue }
        if max(contrast(ink[x, y], ink[x + 1, y]), contrast(ink[x, y], ink[x, y + 1])) > 0.08 { innerEdges += 1 / zoom }
      }
    }
  }

  /// From 0 to 1, of two premultiplied colours. Their opacity does not count, because a flat fill keeps it.
  private func contrast(_ first: UInt32, _ second: UInt32) -> Double {
    guard first != second, min(first >> 24, second >> 24) >= 64 else { return 0 }
    func part(_ color: UInt32, _ shift: UInt32) -> Double { Double(color >> shift & 255) / Double(color >> 24) }
    return [0, 8, 16].map { abs(part(first, $0) - part(second, $0)) }.max() ?? 0
  }
}
