import ReliefGraphics
import ReliefKernelTypes

/// The colours that flat layers give a solid. They are premultiplied.
struct Ink {
  /// If they are not all `plain`.
  private var picture: Picture = Picture(width: 0, height: 0, pixels: [])
  private var corner: SIMD2<Int> = .zero
  private var plain: UInt32?

  /// Nil if there is nothing to paint.
  init?(of layers: [Layer], zoom: Double, threads: Int) {
    if case .color(let color) = layers[0].paint,
      layers.allSatisfy({ $0.paint == layers[0].paint && $0.effects.isEmpty })
    {
      plain = UInt32(levels: SIMD4<Float>(color.premultiplied))
      return
    }
    let scale = Point(repeating: zoom)
    let region = PixelRect(covering: layers.reduce(Rect.zero) { $0.union(Solid($1).box) }.scaled(by: scale))
    guard !region.isEmpty else { return nil }
    let items = layers.map { DisplayList.Item.layer($0.withoutDropShadows.scaled(by: scale, movedBy: -region.origin)) }
    let list = DisplayList(size: region.size, background: .clear, items: items)
    picture = Renderer(threads: threads).picture(of: list).map(\.premultiplied)
    corner = SIMD2(region.x, region.y)
  }

  /// At a texel of a carving, whose first is at `origin`. Its edge has the colour from a little further in.
  @inline(__always)
  func color(_ x: Int, _ y: Int, of carving: Carving, from origin: SIMD2<Int>) -> UInt32 {
    if let plain { return plain }
    var (source, distance) = (SIMD2(x, y), carving.distances[y][x])
    if distance < Baking.fringe && distance > -2 {
      let inward = carving.inward(x, y)
      let step = inward * ((Baking.fringe + 0.4 - distance) / max(inward.length, 1))
      for share: Float in [0.5, 1] {
        let next = SIMD2(x, y) &+ SIMD2<Int>(step * share, rounding: .toNearestOrEven)
        let further = carving.distances[next.y][next.x]
        if further > distance { (source, distance) = (next, further) }
      }
    }
    let place = source &+ origin &- corner
    guard place.x >= 0, place.y >= 0, place.x < picture.width, place.y < picture.height else { return 0 }
    let color = picture[place.x, place.y]
    guard distance < 1 else { return color }
    // A hairline has no inside, so its coverage is divided out.
    return UInt32(levels: color.levels / max(Float(carving.coverage[source.x, source.y]) / 255, color.levels.w, 0.01))
  }
}

extension Layer {
  var withoutDropShadows: Layer {
    var layer = self
    layer.effects.removeAll { if case .dropShadow = $0 { true } else { false } }
    return layer
  }
}
