import ReliefGraphics
import ReliefSystem
import Synchronization

/// Some flat layers, taken apart once, and the outlines that are made from their parts.
///
/// It works in pixels of its own, whatever size the layers are shown at. Their origin is its origin.
package final class Shaping: Sendable {
  /// A layer without its paint, which has no say in its parts.
  package struct Source: Hashable, Sendable {
    fileprivate let layer: Layer
    fileprivate let isPhotograph: Bool

    package init(_ shape: Silhouette, at origin: Point, isPhotograph: Bool) {
      layer = Layer(shape, paint: .original, projection: .identity.after(Matrix(translation: origin)))
      self.isPhotograph = isPhotograph
    }
  }

  private static let known: Mutex<Cache<[Source], Shaping?>> = Mutex(Cache(budget: 24))

  /// Its pixels in a unit of the layers.
  package let zoom: Double
  package let parts: Parts
  /// Where the parts' own pixels begin.
  let corner: Point
  /// Holds the parts.
  let box: Rect
  /// The renderer knows a figure by its identity, so each is made once.
  private let cutouts: Mutex<Cache<[Double], Cutout>> = Mutex(Cache(budget: 32))

  /// Nil if there is no ink.
  package static func of(_ sources: [Source]) -> Shaping? {
    if let shaping = known.withLock({ $0.value(for: sources) }) { return shaping }
    let shaping = Shaping(sources)
    known.withLock { $0.insert(shaping, for: sources, bytes: 1) }
    return shaping
  }

  private init?(_ sources: [Source]) {
    let bounds = sources.reduce(Rect.zero) { $0.union(Solid($1.layer).box) }
    guard !bounds.isEmpty, (1e-9...1e12).contains(bounds.size.diagonal.max()) else { return nil }
    let scale = Point(repeating: min(1200 / bounds.area.squareRoot(), 3000 / bounds.size.diagonal.max()))
    let region = PixelRect(covering: bounds.scaled(by: scale)).expanded(by: 4)
    let layers = sources.map { $0.layer.scaled(by: scale) }
    let stencil =
      sources.count == 1 && Solid(layers[0]).origin == .zero
      ? layers[0].shape.stencil(zoom: 1, region: region, keepingColors: true)
      : Stencil(layering: zip(layers, sources.map(\.isPhotograph)), in: region)
    (zoom, corner) = (scale.x, region.origin)
    parts = Parts(
      of: stencil, grain: layers.map(\.shape.rasterScale).max() ?? 0,
      isPhotograph: sources.count == 1 && sources[0].isPhotograph)
    box = Rect(around: parts.borders.flatMap(\.points)).moved(by: corner)
    if box.isEmpty { return nil }
  }

  /// - Parameter name: Tells it from every other.
  func cutout(_ name: [Double], _ make: () -> Cutout) -> FigureReference {
    cutouts.withLock { known in
      let cutout = known.value(for: name) ?? make()
      known.insert(cutout, for: name, bytes: 1)
      return FigureReference(cutout)
    }
  }

  func region(where isIncluded: (Parts.Part) -> Bool) -> Path {
    parts.outline { isIncluded(parts.parts[$0]) }.mapPoints { $0 + corner }
  }

  /// Along each border for which `radius` gives one. It is given the parts on both sides, or the one beside the page.
  func strips(_ radius: ([Parts.Part]) -> Double?) -> [Cutout.Strip] {
    parts.borders.compactMap { border in
      radius([border.left, border.right].filter { $0 >= 0 }.map { parts.parts[$0] })
        .map { Cutout.Strip(points: border.points.map { $0 + corner }, radius: $0) }
    }
  }
}

extension Stencil {
  /// Several layers as one. Those with no flat colours of their own each get one, so that they stay apart.
  fileprivate init(layering layers: some Sequence<(Layer, Bool)>, in region: PixelRect) {
    var ink = Picture(size: region.size, filledWith: 0)
    for (index, (layer, isPhotograph)) in layers.enumerated() where !layer.shape.bounds.isEmpty {
      let own = PixelRect(covering: layer.shape.bounds)
      let stencil = layer.shape.stencil(zoom: 1, region: own, keepingColors: true)
      let start = SIMD2<Int>((Solid(layer).origin + own.origin - region.origin).rounded(.toNearestOrEven))
      let label = 0xFF00_0000 | UInt32(truncatingIfNeeded: (index + 1) &* 0x9E5BC7)
      for y in (0..<own.height).clamped(to: -start.y..<region.height - start.y) {
        for x in (0..<own.width).clamped(to: -start.x..<region.width - start.x) {
          let color = (isPhotograph ? nil : stencil.ink?[x, y]) ?? label.faded(to: stencil.coverage[x, y])
          ink[start.x + x, start.y + y] = color &+ ink[start.x + x, start.y + y].faded(to: 255 - color.alpha)
        }
      }
    }
    self.init(coverage: ink.map(\.alpha), ink: ink)
  }
}
