import ReliefGraphics
import ReliefScene
import ReliefSystem
import ReliefUI

/// Walks a scene's nodes together with the frames and layers that layout gave them.
struct NodeEncoder {
  /// Numbers each distinct item.
  struct Table<Item: Hashable> {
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

  private(set) var shapes: Table<WebShape> = Table()
  private(set) var ramps: Table<[UInt8]> = Table()
  private(set) var words: [String] = []
  /// The layout's pixels in a point: so many that rounding to them moves nothing, and a power of two.
  private let scale: Double
  private let longestSide: Double
  /// Both in drawing order.
  private var frames: ArraySlice<Rect>
  private var layers: ArraySlice<Layer>

  init(_ document: SceneDocument, size: Size) throws(ReliefError) {
    longestSide = size.diagonal.max()
    scale = (0x1p22 / longestSide).binade.clamped(to: 0x1p-20...0x1p40)
    let pixels = PixelSize(covering: size.diagonal * scale)
    let composition = try document.pageWithoutEffects.compose(pose: .rest, pixels: pixels, scale: scale)
    frames = composition.regions.map(\.frame)[...]
    layers = composition.list.layers[...]
  }

  mutating func json(_ node: SceneNode, inheriting outer: SceneStyle) -> JSONOutput {
    let style = outer.applying(node)
    let rotations = node.rotations.filter { $0.axis != .zero }.map(\.json)
    let effects: JSONOutput = [
      "frame": node.hasEffects ? frames.popFirst()?.json : nil, "opacity": node.opacity == 1 ? nil : node.opacity.json,
      "offset": node.offset == .zero ? nil : [node.offset.x.json, node.offset.y.json],
      "rotations": rotations.isEmpty ? nil : .list(rotations),
    ]
    if case .text(let text, _) = node.kind { words.append(text) }
    switch node.kind {
    case .text, .symbol, .image, .rectangle, .ellipse: return effects + ["layer": nextLayer(in: style)]
    case .divider: return effects + ["layer": nextLayer(in: SceneStyle())]
    case .vstack, .hstack, .zstack, .spacer:
      return effects + ["children": .list(node.children.map { json($0, inheriting: style) })]
    case .section(let dividers, _):
      var children = dividers == .bottom ? [] : [divider()]
      children += node.children.map { json($0, inheriting: style) }
      children += dividers == .top ? [] : [divider()]
      return effects + ["children": .list(children)]
    }
  }

  private mutating func divider() -> JSONOutput { ["layer": nextLayer(in: SceneStyle())] }

  private mutating func nextLayer(in style: SceneStyle) -> JSONOutput? {
    guard let layer = layers.popFirst(), !layer.shape.bounds.isEmpty else { return nil }
    let depth = style.depth.flatMap { $0.height == 0 ? nil : $0 }
    let shape = WebShape(
      silhouette: layer.shape, scale: scale, sceneSide: longestSide, keepsColors: layer.paint == .original,
      edges: depth?.edges)
    let box = Rect(origin: layer.projection.matrix.project(.zero), size: shape.box)

    var colors = [RGBA.white.premultiplied]
    var gradient: [TiltNumber] = [0, 0, 0, 1]
    if case .color(let color) = layer.paint { colors = [color.premultiplied] }
    if case .gradient(let ramp, .linear(let start, let end)) = layer.paint {
      colors = ramp.samples(256)
      let sides = pointwiseMax(shape.box.diagonal, .one)
      gradient = [start / sides, end / sides].flatMap { [TiltNumber(base: $0.x), TiltNumber(base: $0.y)] }
      if case .linear(let stops, let start, let end) = style.fill {
        colors = ramp.samples(max(stops.count - 1, 1) * (256 / stops.count + 3) + 1)
        gradient = [start.x, start.y, end.x, end.y]
      }
    }
    let bytes = colors.flatMap { color in color.indices.map { UInt8((color[$0] * 255).rounded()) } }
    return [
      "box": box.scaled(by: Point(repeating: 1 / scale)).json, "shape": shapes.index(of: shape),
      "ramp": ramps.index(of: bytes), "gradient": .list(gradient.map(\.json)),
      "shadows": .list(style.shadows.map(\.json)), "depth": depth?.json(under: style.light ?? SceneLight()),
    ]
  }
}

extension TiltNumber {
  fileprivate var json: JSONOutput { .numbers(base, roll, pitch) }
}

extension SceneRotation {
  fileprivate var json: JSONOutput {
    let axis = axis / pointwiseMax(axis, -axis).max()
    return [
      "degrees": degrees.json, "axis": .numbers(axis.x, axis.y, axis.z),
      "anchor": .numbers(anchor.x, anchor.y, anchorZ), "perspective": .number(perspective),
    ]
  }
}

extension SceneShadow {
  fileprivate var json: JSONOutput {
    [
      "inner": .flag(kind == .inner), "color": color.color.rgba.json, "radius": .number(radius),
      "offset": [offset.x.json, offset.y.json],
    ]
  }
}

extension SceneDepth {
  fileprivate func json(under light: SceneLight) -> JSONOutput {
    [
      "height": .number(height), "bevel": .number(bevel), "round": .flag(profile == .round),
      "material": .string(material.rawValue), "light": [light.direction.x.json, light.direction.y.json],
      "softness": .number(light.softness),
    ]
  }
}
