import ReliefSystem
import ReliefUI

package struct SceneShadow: Equatable, Sendable {
  package enum Kind: String, CaseIterable, Sendable {
    case inner, drop

    package var defaultColor: SceneColor { SceneColor(.black, opacity: self == .inner ? 0.55 : 0.33) }
  }

  package var kind: Kind
  package var color: SceneColor
  package var radius: Double
  package var offset: TiltPoint

  package init(_ kind: Kind, color: SceneColor? = nil, radius: Double, offset: TiltPoint = .zero) {
    self.kind = kind
    self.color = color ?? kind.defaultColor
    self.radius = radius
    self.offset = offset
  }

  func scaled(by scale: Scale) -> SceneShadow {
    SceneShadow(kind, color: color, radius: min(scale(radius), Limits.shadowRadius), offset: scale(offset))
  }

  /// Reading the type resets the colour, whose default depends on it.
  fileprivate var type: Kind {
    get { kind }
    set { self = SceneShadow(newValue, radius: radius, offset: offset) }
  }

  fileprivate var customColor: SceneColor? {
    get { color == kind.defaultColor ? nil : color }
    set { color = newValue ?? kind.defaultColor }
  }

  package func swift(as name: String, color: SceneColor?) -> String {
    call(
      name, color.map { "color: \($0.swift)" }, "radius: \(radius.swift)", offset.x.argument("x"),
      offset.y.argument("y"))
  }

  fileprivate var modifier: Modifier<AnyShapeStyle> {
    let make = kind == .inner ? ShadowStyle.inner : ShadowStyle.drop
    return Modifier(swift: { ".shadow(\(swift(as: ".\(kind)", color: customColor)))" }) {
      $0.shadow(make(color.color, radius, offset.x.value(at: $1), offset.y.value(at: $1)))
    }
  }
}

extension Codec<[SceneShadow]> {
  fileprivate static let shadows: Codec = Codec<SceneShadow>.object(
    "a shadow", defaults: SceneShadow(.inner, radius: 0),
    [
      Key("type", \.type, .choice("shadow type"), .required),
      Key("color", \.customColor, .color),
      Key("radius", \.radius, Codec<Double>.length.atMost(Limits.shadowRadius, for: "a radius"), .required),
      Key("x", \.offset.x, .tiltNumber),
      Key("y", \.offset.y, .tiltNumber),
    ]
  ).list(of: "shadows on a node", limit: Limits.shadowsPerNode)
}

extension SceneStyle {
  package var shadows: [SceneShadow] { values.shadows ?? [] }
}

extension Feature {
  static let shadows: Feature = Feature(
    keys: [Key("shadows", \.shadows, .shadows, about: "Inherited. A list replaces the outer one.")],
    inheritance: .whole(\.shadows),
    scale: { node, scale in node.shadows = node.shadows?.map { $0.scaled(by: scale) } },
    tiltNumbers: { $0.shadows?.flatMap(\.offset.parts) ?? [] },
    styleModifiers: { $0.shadows.map(\.modifier) })
}
