import ReliefGraphics
import ReliefMotion
import ReliefRaster
import ReliefScene
import ReliefSystem
import ReliefText
import ReliefUI

/// Writes a page's display list for the runtime, as a tree of the transforms around its layers and stacks.
struct ListEncoder {
  /// Numbers each distinct item.
  struct Catalog<Item: Hashable> {
    private(set) var items: [Item] = []
    private var indices: [Item: Int] = [:]

    mutating func index(of item: Item) -> JSONOutput {
      if indices[item] == nil {
        indices[item] = items.count
        items.append(item)
      }
      return .number(Double(indices[item, default: 0]))
    }
  }

  private(set) var shapes: Catalog<WebShape> = Catalog()
  private(set) var ramps: Catalog<[[UInt8]]> = Catalog()
  private(set) var finishes: Catalog<Finish> = Catalog()
  private(set) var substances: Catalog<DepthSubstance> = Catalog()
  private(set) var words: [String] = []
  /// The layout's pixels in a point: so many that rounding to them moves nothing, and a power of two.
  private let scale: Double
  private let longestSide: Double
  private let page: Tilted<Composition>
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
      let pixels = PixelSize(covering: source.size.diagonal * scale)
      return try source.compose(source.pages[index], at: pose) { page throws(ReliefError) in
        try page.composeListingTransforms(pose: pose, pixels: pixels, scale: scale)
      }
    }
    let rest = try compose(0)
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
    guard case .stack(let stack) = item.rest else {
      return ["layers": .list(solids.rest.indices.map { json(solids[$0].layer) })]
    }
    let layers = stack.solids.indices.map { index in
      json(solids[index].layer, edges: stack.solids[index].depth.edges)
        + ["depth": json(solids[index], neighbors: [])]
    }
    return ["layers": .list(layers)]
  }

  private mutating func json(_ solid: Tilted<Solid>, neighbors: [Int]) -> JSONOutput {
    let depth = solid.rest.depth.scaled(by: 1 / scale)
    return [
      "base": .number(solid.rest.base / scale), "height": .number(depth.height), "bevel": .number(depth.bevel),
      "round": .flag(depth.profile == .round), "light": solid.json(\.depth.light), "softness": .number(depth.softness),
      "neighbors": .indices(neighbors), "finish": depth.finish.reflects ? finishes.index(of: depth.finish) : nil,
      "diffuse": .number(1 - depth.finish.metallic), "substance": depth.substance.map { substances.index(of: $0) },
      "grainSize": 512,
    ]
  }

  private mutating func json(_ layer: Tilted<Layer>, edges: DepthEdges? = nil) -> JSONOutput {
    let paint = layer.rest.paint
    let shape = WebShape(
      silhouette: layer.rest.shape, scale: scale, sceneSide: longestSide, keepsColors: paint == .original, edges: edges)
    if let text = shape.text { words.append(text.string) }
    let (origin, sides) = (layer.map { $0.projection.matrix.project(.zero) }, pointwiseMax(shape.box.diagonal, .one))
    let corner = Point(origin.terms(\.x).x, origin.terms(\.y).x)
    let bytes = (paint == layer.whitened.paint ? [paint] : [paint, layer.whitened.paint]).map { paint in
      paint.samples.flatMap { color in color.indices.map { UInt8((color[$0] * 255).rounded()) } }
    }
    return [
      "box": inPoints(Rect(origin: corner, size: shape.box)), "shape": shapes.index(of: shape),
      "slide": origin.json { ($0 - corner) / scale }, "ramp": ramps.index(of: bytes),
      "gradient": [layer.json { $0.paint.line.start / sides }, layer.json { $0.paint.line.end / sides }],
      "shadows": .list(layer.rest.effects.indices.map { json(layer.effects[$0]) }),
    ]
  }

  private func json(_ effect: Tilted<Effect>) -> JSONOutput {
    let shadow = effect.rest.shadow
    return [
      "inner": .flag(effect.rest == .innerShadow(shadow)), "color": shadow.color.json,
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

extension Effect {
  fileprivate var shadow: Shadow {
    switch self {
    case .dropShadow(let shadow), .innerShadow(let shadow): shadow
    }
  }
}

extension Paint {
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
