import ReliefUI

package struct SceneLight: Hashable, Sendable {
  /// The light is towards (x, y, 1), in the viewer's frame.
  package var direction: TiltPoint
  /// The light's radius over its distance.
  package var softness: Double

  package init(direction: TiltPoint = TiltPoint(x: -0.5, y: -0.7), softness: Double = 0.25) {
    self.direction = direction
    self.softness = softness
  }

  fileprivate var modifier: Modifier<AnyShapeStyle> {
    let swift = {
      let softness = softness == SceneLight().softness ? nil : "softness: \(softness.swift)"
      return call(".light", "x: \(direction.x.swift)", "y: \(direction.y.swift)", softness)
    }
    return Modifier(swift: swift) {
      $0.light(x: direction.x.value(at: $1), y: direction.y.value(at: $1), softness: softness)
    }
  }
}

extension Codec<SceneLight> {
  fileprivate static let light: Codec = .object(
    "a light", defaults: SceneLight(),
    [Key("x", \.direction.x, .tiltNumber), Key("y", \.direction.y, .tiltNumber), Key("softness", \.softness, .length)])
}

extension SceneStyle {
  package var light: SceneLight? { values.light }
}

extension Feature {
  static let light: Feature = Feature(
    keys: [Key("light", \.light, .light, about: "Inherited whole. It lights only what has depth.")],
    inheritance: .whole(\.light),
    tiltNumbers: { $0.light?.direction.parts ?? [] },
    styleModifiers: { $0.light.map { [$0.modifier] } ?? [] })
}
