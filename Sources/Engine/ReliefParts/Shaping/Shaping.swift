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

  /// The most of a part's stroke that a seam may take from each side.
  private static let widestSeam: Double = 0.16
  private static let known: Mutex<Cache<[Source], Shaping?>> = Mutex(Cache(budget: 256))

  /// Its pixels in a unit of the layers.
  package let zoom: Double
  package let parts: Parts
  /// Where the parts' own pixels begin.
  let corner: Point
  /// Holds the parts.
  let box: Rect
  /// The colours of the parts that were recoloured, and those that must cover hidden ones in artwork's own colours.
  private let patches: [(figure: FigureReference, color: RGBA, isCover: Bool)]
  private let edited: Mutex<Cache<[Int: Parts.Edit], Shaping>> = Mutex(Cache(budget: 2))
  /// The renderer knows a figure by its identity, so each is made once.
  private let cutouts: Mutex<Cache<[Double], Cutout>> = Mutex(Cache(budget: 32))

  /// Nil if there is no ink.
  package static func of(_ sources: [Source]) -> Shaping? {
    if let shaping = known.withLock({ $0.value(for: sources) }) { return shaping }
    let shaping = Shaping(sources)
    // A key keeps its figures alive, so fewer are kept of those that hold many pixels.
    let pixels = sources.map(\.layer.shape).filter(\.isRaster).reduce(0) {
      $0 + $1.bounds.area / pow($1.rasterScale, 2)
    }
    known.withLock { $0.insert(shaping, for: sources, bytes: Int(saturating: pixels / 2e5).clamped(to: 1...24)) }
    return shaping
  }

  private init?(_ sources: [Source]) {
    let bounds = sources.reduce(Rect.zero) { $0.union(Solid($1.layer).box) }
    guard !bounds.isEmpty, (1e-9...1e12).contains(bounds.size.diagonal.max()) else { return nil }
    // Our own curves have no colours or fringes to tell apart, and need fewer pixels.
    let side: Double = sources.allSatisfy(\.layer.shape.isExact) ? 800 : 1200
    let scale = Point(repeating: min(side / bounds.area.squareRoot(), 3000 / bounds.size.diagonal.max()))
    let region = PixelRect(covering: bounds.scaled(by: scale)).expanded(by: 4)
    let layers = sources.map { $0.layer.scaled(by: scale) }
    // A lone layer needs no colour to tell it from others, and is far quicker to take apart without one.
    let own = PixelRect(covering: region.rect.moved(by: -Solid(layers[0]).origin.rounded(.toNearestOrEven)))
    let stencil =
      sources.count == 1
      ? layers[0].shape.stencil(zoom: 1, region: own, keepingColors: true)
      : Stencil(layering: zip(layers, sources.map(\.isPhotograph)), in: region)
    (zoom, corner, patches) = (scale.x, region.origin, [])
    parts = Parts(
      of: stencil, grain: layers.map(\.shape.rasterScale).max() ?? 0,
      isPhotograph: sources.count == 1 && sources[0].isPhotograph)
    box = Rect(around: parts.borders.flatMap(\.points)).moved(by: corner)
    if box.isEmpty { return nil }
  }

  private init(_ whole: Shaping, edits: [Int: Parts.Edit]) {
    (zoom, corner, box, parts) = (whole.zoom, whole.corner, whole.box, whole.parts.edited(by: edits))
    patches = whole.parts.heirs(after: edits).enumerated().compactMap { part, heir in
      guard heir >= 0, heir != part || edits[heir]?.color != nil else { return nil }
      // A little more than the part covers the blend of its old colour with its neighbours'.
      let edges = whole.parts.borders.filter { $0.left == part || $0.right == part }
        .map { Cutout.Strip(points: $0.points.map { $0 + whole.corner }, radius: heir == part ? 1 : 4) }
      let figure = FigureReference(Cutout(whole.outline(of: part), ridges: edges))
      return (figure, edits[heir]?.color ?? whole.parts.parts[heir].color, edits[heir]?.color == nil)
    }
  }

  /// The part at a point, or -1.
  package func part(at point: Point) -> Int { parts.part(at: point - corner) }

  package func outline(of part: Int) -> Path { parts.outline { $0 == part }.mapPoints { $0 + corner } }

  /// With the parts at some points changed. Nil if none is left.
  package func editing(_ edits: [(point: Point, edit: Parts.Edit)]) -> Shaping? {
    let edits = Dictionary(edits.map { (part(at: $0.point), $0.edit) }.filter { $0.0 >= 0 }) { $1 }
    guard !edits.isEmpty else { return self }
    let shaping = edited.withLock { known in
      let shaping = known.value(for: edits) ?? Shaping(self, edits: edits)
      known.insert(shaping, for: edits, bytes: 1)
      return shaping
    }
    return shaping.parts.borders.isEmpty ? nil : shaping
  }

  /// The layers that it was made from, with the colours of its edits laid over them.
  /// - Parameters:
  ///   - artwork: Those layers.
  ///   - scale: Their pixels in one of the shaping's.
  package func patching(_ artwork: [Layer], scale: Point) -> [Layer] {
    artwork
      + patches.filter { !$0.isCover || artwork.contains { $0.paint == .original } }
      .map { Layer(.figure($0.figure, scale: scale), paint: .color($0.color)) }
  }

  /// Its name tells it from every other. It is made outside the lock, since one may be made from another.
  func cutout(_ name: [Double], _ make: () -> Cutout) -> Cutout {
    let made = cutouts.withLock { $0.value(for: name) } ?? make()
    return cutouts.withLock { known in
      let cutout = known.value(for: name) ?? made
      known.insert(cutout, for: name, bytes: 1)
      return cutout
    }
  }

  func region(where isIncluded: (Parts.Part) -> Bool) -> Path {
    parts.outline { isIncluded(parts.parts[$0]) }.mapPoints { $0 + corner }
  }

  /// A groove along each border between two parts that pass a test, up to `seam` wide on each side. It may be
  /// `reach` times as wide as a fine part can spare, and the rest is taken from its neighbour.
  func seams(_ seam: Double, reach: Double, between isParted: (Parts.Part, Parts.Part) -> Bool) -> [Cutout.Strip] {
    parts.borders.filter { min($0.left, $0.right) >= 0 }.compactMap { border in
      let (left, right) = (parts.parts[border.left], parts.parts[border.right])
      // A short line between two shades is where a shadow or a highlight crosses a stroke.
      guard isParted(left, right), !left.isShade(of: right) || border.points.length > 0.15 * length else { return nil }
      let spare = Point(left.stroke, right.stroke) * Self.widestSeam
      let radius = min(seam, spare.sum() / 2, reach * spare.min())
      let shift = max(radius - spare.x, 0) - max(radius - spare.y, 0)
      return Cutout.Strip(points: border.points.shifted(by: shift).map { $0 + corner }, radius: radius)
    }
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
