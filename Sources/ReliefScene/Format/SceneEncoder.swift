import ReliefGraphics
import ReliefSystem

extension SceneDocument {
  /// The text of a scene file, without the keys that are at their defaults.
  /// - Parameter folder: Where it will be saved. Files in or under that folder get relative paths, so that the folder
  ///   can be moved as a whole, and all others keep their absolute ones.
  package func json(savedIn folder: String? = nil) -> String {
    let encoder = NodeEncoder(prefix: folder.flatMap(Files.resolved).map { $0 + "/" })
    return JSONOutput.object([
      "version": .number(Double(Self.version)),
      "size": size.map { .list([.number($0.width), .number($0.height)]) },
      "background": background == .white ? nil : background.json,
      "content": encoder.json(content),
    ]).text
  }
}

private struct NodeEncoder {
  private typealias Keys = KeyValuePairs<String, JSONOutput?>

  /// What is cut from the start of a path.
  let prefix: String?

  func json(_ node: SceneNode) -> JSONOutput {
    .object(
      ownKeys(node.kind),
      [
        "children": node.children.isEmpty ? nil : .list(node.children.map(json)),
        "font": node.font == SceneFont() ? nil : json(node.font),
        "fill": node.fill?.json,
        "shadows": node.shadows.map { .list($0.map(\.json)) },
        "width": node.width.map(side),
        "height": node.height.map(side),
        "padding": node.padding.json,
        "opacity": node.opacity.json(unless: 1),
        "offset": node.offset == .zero ? nil : node.offset.json,
        "rotations": node.rotations.isEmpty ? nil : .list(node.rotations.map(\.json)),
      ])
  }

  private func ownKeys(_ kind: SceneNode.Kind) -> Keys {
    switch kind {
    case .text(let text, let alignment):
      ["type": .string("text"), "text": .string(text), "alignment": name(alignment, unless: .leading)]
    case .symbol(let name): ["type": .string("symbol"), "name": .string(name)]
    case .image(let path, let mask):
      ["type": .string("image"), "path": .string(shortened(path)), "mask": name(mask, unless: .auto)]
    case .rectangle(let radius): ["type": .string("rectangle"), "cornerRadius": .number(radius, unless: 0)]
    case .ellipse: ["type": .string("ellipse")]
    case .vstack(let stack): keys("vstack", stack)
    case .hstack(let stack): keys("hstack", stack)
    case .zstack(let alignment): keys("zstack", SceneStack(alignment: alignment))
    case .spacer: ["type": .string("spacer")]
    case .divider(let direction): ["type": .string("divider"), "direction": .string(direction.rawValue)]
    case .section(let dividers, let stack): keys("section", stack, dividers: dividers)
    }
  }

  private func keys(_ type: String, _ stack: SceneStack, dividers: SceneDividers? = nil) -> Keys {
    [
      "type": .string(type), "dividers": dividers.map { .string($0.rawValue) },
      "alignment": name(stack.alignment, unless: .center), "spacing": stack.spacing.map(JSONOutput.number),
    ]
  }

  private func json(_ font: SceneFont) -> JSONOutput {
    // "./" marks a file whose name might be taken for a family's.
    let file = font.file.map(shortened).map { SceneFont.family($0) == $0 && !$0.contains("/") ? "./" + $0 : $0 }
    return .object([
      "family": (file ?? font.family).map(JSONOutput.string), "size": font.size.map(JSONOutput.number),
      "weight": font.weightName.map(JSONOutput.string) ?? font.weight.map { .number(Double($0)) },
    ])
  }

  private func side(_ length: Double) -> JSONOutput {
    length == .infinity ? .string("infinity") : .number(length)
  }

  private func name<T: RawRepresentable<String>>(_ choice: T, unless usual: T) -> JSONOutput? {
    choice == usual ? nil : .string(choice.rawValue)
  }

  private func shortened(_ path: String) -> String {
    guard let prefix, path.utf8.starts(with: prefix.utf8) else { return path }
    let rest = path.utf8.dropFirst(prefix.utf8.count)
    return rest.isEmpty || rest.first == .ascii("/") ? path : String(decoding: rest, as: UTF8.self)
  }
}

extension JSONOutput {
  fileprivate static func number(_ value: Double, unless usual: Double) -> JSONOutput? {
    value == usual ? nil : .number(value)
  }
}

extension SceneColor {
  fileprivate var json: JSONOutput { .string(description) }
}

extension TiltNumber {
  fileprivate var json: JSONOutput {
    guard followsTilt else { return .number(base) }
    return .object([
      "base": .number(base, unless: 0), "roll": .number(roll, unless: 0), "pitch": .number(pitch, unless: 0),
    ])
  }

  fileprivate func json(unless usual: TiltNumber) -> JSONOutput? { self == usual ? nil : json }
}

extension TiltPoint {
  fileprivate var json: JSONOutput { .list([x.json, y.json]) }
}

extension SceneFill {
  fileprivate var json: JSONOutput {
    switch self {
    case .color(let color): color.json
    case .gradient(let color): .string("\(color).gradient")
    case .linear(let colors, let start, let end):
      .object(["colors": .list(colors.map(\.json)), "start": start.json, "end": end.json])
    case .original: .string("original")
    }
  }
}

extension SceneShadow {
  fileprivate var json: JSONOutput {
    .object([
      "type": .string(kind.rawValue), "color": color == kind.defaultColor ? nil : color.json, "radius": .number(radius),
      "x": offset.x.json(unless: 0), "y": offset.y.json(unless: 0),
    ])
  }
}

extension ScenePadding {
  fileprivate var json: JSONOutput? {
    if isUniform { return .number(top, unless: 0) }
    if top == bottom && leading == trailing {
      return .object(["horizontal": .number(leading, unless: 0), "vertical": .number(top, unless: 0)])
    }
    return .object([
      "top": .number(top, unless: 0), "leading": .number(leading, unless: 0),
      "bottom": .number(bottom, unless: 0), "trailing": .number(trailing, unless: 0),
    ])
  }
}

extension SceneRotation {
  fileprivate var json: JSONOutput {
    .object([
      "degrees": degrees.json, "axis": .list([axis.x, axis.y, axis.z].map(JSONOutput.number)),
      "anchor": anchor == Point(0.5, 0.5) ? nil : .list([.number(anchor.x), .number(anchor.y)]),
      "anchorZ": .number(anchorZ, unless: 0), "perspective": .number(perspective, unless: 1),
    ])
  }
}
