import ReliefGraphics
import ReliefMotion
import ReliefRaster
import ReliefScene
import ReliefSystem
import ReliefText
import ReliefUI

/// Writes a page's display list for the runtime, as a tree of the transforms around its layers and stacks.
struct ListEncoder {
  private(set) var shapes: Catalog<WebShape> = Catalog()
  private(set) var ramps: Catalog<[[UInt8]]> = Catalog()
  private(set) var reflections: Catalog<Reflections> = Catalog()
  private(set) var shaders: Set<String> = Set(Runtime.layerShaders)
  private(set) var words: [String] = []
  /// The layout's pixels in a point: so many that rounding to them moves nothing, and a power of two.
  private let scale: Double
  private let longestSide: Double
  private let page: Tilted<Composition>
  /// So many of the first items are the wallpaper.
  private let wallpaperCount: Int
  private var nextItem: Int = 0
  private var nextTransform: Int = 0

  /// A view that keeps the motion in its state reads none as it is built.
  var followsTilt: Bool {
    page.rest.readsMotion || !page.list.isConstant || !page.map { $0.transforms.map(\.transform) }.isConstant
  }

  init(_ source: WebSource, origin: Pose = .rest) throws(ReliefError) {
    longestSide = source.size.diagonal.max()
    let scale = (0x1p22 / longestSide).binade.clamped(to: 0x1p-20...0x1p40)
    func compose(_ index: Int, roll: Double = 0, pitch: Double = 0) throws(ReliefError) -> Composition {
      let pose = Pose(roll: origin.roll + roll, pitch: origin.pitch + pitch)
      return try source.compose(source.pages[index], at: pose, scale: scale, listingTransforms: true)
    }
    let rest = try compose(0)
    var bare = Page(size: source.size) { EmptyView() }
    bare.wallpaper = source.pages[0].wallpaper
    wallpaperCount = try bare.composeListingTransforms(pose: .rest, pixels: rest.list.size, scale: scale).list.items
      .count
    self.scale = scale
    page = try Tilted(
      origin: origin, rest: rest, rolled: compose(0, roll: 1), pitched: compose(0, pitch: 1),
      whitened: source.pages.count > 1 ? compose(1) : rest)
    if source.host != nil { try page.checkSupport() }
  }

  /// The nodes for all the items that are left before `end`.
  mutating func nodes(before end: Int? = nil) -> [JSONOutput] {
    var nodes: [JSONOutput] = []
    while nextItem < end ?? page.rest.list.items.count {
      if let next = page.rest.transforms.dropFirst(nextTransform).first, next.items.lowerBound <= nextItem {
        let transform = json(page.transforms[nextTransform].transform)
        nextTransform += 1
        let children = self.nodes(before: next.items.upperBound)
        let isGroup = page.rest.list.items[next.items].lazy.flatMap(\.solids).prefix(2).count > 1
        nodes.append(
          transform + ["frame": inPoints(next.frame), "isGroup": .flag(isGroup), "children": .list(children)])
      } else {
        nodes.append(json(page.list.items[nextItem]))
        nextItem += 1
      }
    }
    return nodes
  }

  private func inPoints(_ area: Rect) -> JSONOutput { area.scaled(by: Point(repeating: 1 / scale)).json }

  private func json(_ transform: Tilted<Transform>) -> JSONOutput {
    switch transform.rest {
    case .offset: ["offset": transform.json { $0.amount / scale }]
    case .opacity: ["opacity": transform.json(\.amount.x)]
    case .scale(_, let anchor): ["scale": transform.json(\.amount), "anchor": .numbers(anchor.x, anchor.y, 0)]
    case .rotation(_, let axis, let anchor, let perspective):
      [
        "degrees": transform.json { $0.amount.x * 180 / .pi }, "axis": axis.json,
        "anchor": .numbers(anchor.x, anchor.y, anchor.z / scale), "perspective": .number(perspective),
      ]
    }
  }

  private mutating func json(_ item: Tilted<DisplayList.Item>) -> JSONOutput {
    let solids = item.solids
    let flat = solids.rest.flatMap { $0.artwork.isEmpty ? [$0.layer] : $0.artwork }
    // Several pieces of an object may have the same artwork.
    for (index, layer) in flat.enumerated() where !flat[..<index].contains(layer) {
      if let text = layer.shape.text { words.append(text.string) }
    }
    guard case .stack(let stack) = item.rest else {
      let more: JSONOutput = ["isWallpaper": nextItem < wallpaperCount ? .flag(true) : nil]
      return ["layers": .list(solids.rest.indices.map { json(solids[$0].layer) + more })]
    }
    shaders.formUnion(stack.isBaked ? Runtime.fieldShaders : Runtime.solidShaders)
    let lighting: JSONOutput = [
      "light": solids[0].json(\.depth.light), "softness": .number(stack.solids[0].depth.softness),
      "reflections": Reflections(of: stack).map { reflections.index(of: $0) },
    ]
    let layers = stack.solids.indices.map { index in
      // The parts of artwork stretch with it, as its box is rounded to pixels.
      let whole = stack.solids[...index].last { !$0.artwork.isEmpty }?.artwork[0].shape
      let isPart = stack.solids[index].depth.edges == .colors && stack.solids[index].layer.shape.cutout != nil
      return json(solids[index], partOf: isPart ? whole : nil, isBaked: stack.isBaked)
        + ["depth": stack.solids[index].depth.scaled(by: 1 / scale).json]
    }
    return ["layers": .list(layers), "lighting": lighting, "field": stack.isBaked ? stack.field(scale: scale) : nil]
  }

  private mutating func json(_ solid: Tilted<Solid>, partOf whole: Silhouette?, isBaked: Bool) -> JSONOutput {
    guard isBaked else { return json(solid.layer, isSolid: true) }
    let inks = solid.map(\.inks)
    let isPlain = inks.rest.allSatisfy { $0.paint == inks.rest[0].paint && $0.paint.isPlain && $0.effects.isEmpty }
    let own = solid.map { solid in
      var layer = solid.layer
      layer.paint = isPlain ? solid.inks[0].paint : .color(.clear)
      layer.effects.removeAll(where: \.isInner)
      return layer
    }
    return json(own, isSolid: true, partOf: whole)
      + ["inks": isPlain ? nil : .list(inks.rest.indices.map { json(inks[$0]) })]
  }

  private mutating func json(_ layer: Tilted<Layer>, isSolid: Bool = false, partOf whole: Silhouette? = nil)
    -> JSONOutput
  {
    let (paint, silhouette) = (layer.rest.paint, layer.rest.shape)
    let shape = WebShape(
      silhouette: silhouette, scale: scale, sceneSide: longestSide, keepsColors: paint == .original, isSolid: isSolid,
      stretches: silhouette.text == nil && (silhouette.cutout == nil || whole != nil))
    let origin = layer.map { $0.projection.matrix.project(.zero) }
    let corner = Point(origin.terms(\.x).x, origin.terms(\.y).x)
    let bytes = (paint == layer.whitened.paint ? [paint] : [paint, layer.whitened.paint]).map { paint in
      paint.samples.flatMap { color in color.indices.map { UInt8((color[$0] * 255).rounded()) } }
    }
    return [
      "box": inPoints(Rect(origin: corner, size: (whole ?? silhouette).box)), "shape": shapes.index(of: shape),
      "slide": origin.json { ($0 - corner) / scale }, "ramp": ramps.index(of: bytes),
      "gradient": [layer.json { $0.paint.line.start / scale }, layer.json { $0.paint.line.end / scale }],
      "shadows": .list(layer.rest.effects.indices.map { json(layer.effects[$0]) }),
    ]
  }

  private func json(_ effect: Tilted<Effect>) -> JSONOutput {
    let shadow = effect.rest.shadow
    return [
      "inner": .flag(effect.rest.isInner), "color": shadow.color.json,
      "radius": .number(shadow.radius / scale), "offset": effect.json { $0.shadow.offset / scale },
    ]
  }
}

extension Transform {
  /// The part of it that may follow the tilt.
  fileprivate var amount: Point {
    switch self {
    case .offset(let amount), .scale(let amount, _): amount
    case .opacity(let amount), .rotation(let amount, _, _, _): Point(repeating: amount)
    }
  }
}

extension Solid {
  /// The flat layers, in its own space, that it takes its colours from.
  fileprivate var inks: [Layer] {
    (artwork.isEmpty ? [Layer(layer.shape, paint: layer.paint, effects: layer.effects)] : artwork).map {
      Layer($0.shape, paint: $0.paint, effects: $0.effects.filter(\.isInner), projection: $0.projection)
    }
  }
}

extension Effect {
  fileprivate var isInner: Bool { self == .innerShadow(shadow) }

  fileprivate var shadow: Shadow {
    switch self {
    case .dropShadow(let shadow), .innerShadow(let shadow): shadow
    }
  }
}

extension Paint {
  fileprivate var isPlain: Bool { if case .color = self { true } else { false } }

  /// Evenly spaced colours, among which are all of an evenly spaced gradient's own.
  fileprivate var samples: [SIMD4<Double>] {
    switch self {
    case .original: [RGBA.white.premultiplied]
    case .color(let color): [color.premultiplied]
    case .gradient(.stops(let stops), _) where stops.count > 1:
      Ramp.stops(stops).samples((stops.count - 1) * (256 / stops.count + 3) + 1)
    case .gradient(let ramp, _): ramp.samples(256)
    }
  }

  fileprivate var line: (start: Point, end: Point) {
    if case .gradient(_, .linear(let start, let end)) = self { (start, end) } else { (.zero, .zero) }
  }
}

extension SIMD3<Double> {
  /// As a direction. A browser takes a very short one for none.
  fileprivate var json: JSONOutput {
    let direction = self / Swift.max(pointwiseMax(self, -self).max(), .leastNormalMagnitude)
    return .numbers(direction.x, direction.y, direction.z)
  }
}
