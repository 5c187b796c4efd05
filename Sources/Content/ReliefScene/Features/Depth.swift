import ReliefGraphics
import ReliefSystem
import ReliefUI

package struct SceneDepth: Hashable, Sendable {
  /// Negative cuts in, positive stands out, and 0 is flat.
  package var height: Double
  package var bevel: Double
  package var profile: DepthProfile
  package var material: DepthMaterial
  /// In place of the material's.
  package var finish: Finish?
  package var substance: DepthSubstance?
  package var edges: DepthEdges

  package init(
    height: Double = 0, bevel: Double = 0, profile: DepthProfile = .flat, material: DepthMaterial = .matte,
    edges: DepthEdges = .outline
  ) {
    self.height = height
    self.bevel = bevel
    self.profile = profile
    self.material = material
    self.edges = edges
  }

  fileprivate var modifiers: [Modifier<AnyShapeStyle>] {
    [shape, finish?.modifier, substance?.modifier].compactMap { $0 }
  }

  private var shape: Modifier<AnyShapeStyle> {
    let swift = {
      call(
        ".depth", height.swift, bevel == 0 ? nil : "bevel: \(bevel.swift)",
        profile == .flat ? nil : "profile: .\(profile)", material == .matte ? nil : "material: .\(material)",
        edges == .outline ? nil : "edges: .\(edges)")
    }
    return Modifier(swift: swift) { style, _ in
      style.depth(height, bevel: bevel, profile: profile, material: material, edges: edges)
    }
  }
}

extension Finish {
  var swift: String {
    call(
      "Finish", "metallic: \(metallic.swift)", "roughness: \(roughness.swift)",
      clarity == 0 ? nil : "clarity: \(clarity.swift)",
      iridescence == 0 ? nil : "iridescence: \(iridescence.swift)")
  }

  fileprivate var modifier: Modifier<AnyShapeStyle> {
    Modifier(swift: { ".finish(\(swift))" }) { style, _ in style.finish(self) }
  }
}

extension DepthSubstance {
  fileprivate var modifier: Modifier<AnyShapeStyle> {
    Modifier(swift: { ".substance(.\(self))" }) { style, _ in style.substance(self) }
  }
}

extension Codec<Finish> {
  static let finish: Codec = .object(
    "a finish", defaults: Finish(),
    [
      Key("metallic", \.metallic, .number(in: 0...1)), Key("roughness", \.roughness, .number(in: 0...1)),
      Key("clarity", \.clarity, .number(in: 0...1)), Key("iridescence", \.iridescence, .number(in: 0...1)),
    ])
}

extension Codec<SceneDepth> {
  fileprivate static let depth: Codec = .object(
    "a depth", defaults: SceneDepth(),
    [
      Key("height", \.height, height, .alwaysWritten, about: "Points. Negative cuts in, and positive stands out."),
      Key("bevel", \.bevel, Codec<Double>.length.atMost(Limits.depth, for: "a bevel")),
      Key("profile", \.profile, .choice("profile")),
      Key("material", \.material, .choice("material")),
      Key("finish", \.finish, .finish, about: "In place of the material's."),
      Key("substance", \.substance, .choice("substance")),
      Key("edges", \.edges, .choice("kind of edges")),
    ])

  private static let height: Codec<Double> = .number.atMost(Limits.depth, for: "a height")
    .checking(["minimum": .number(-Limits.depth)])
}

extension SceneStyle {
  package var depth: SceneDepth? { values.depth }
}

extension Feature {
  static let depth: Feature = Feature(
    keys: [Key("depth", \.depth, .depth, about: "Inherited whole. A height of 0 turns it off.")],
    inheritance: .whole(\.depth),
    scale: { node, scale in
      guard let depth = node.depth else { return }
      node.depth?.height = scale(depth.height).clamped(to: -Limits.depth...Limits.depth)
      node.depth?.bevel = min(scale(depth.bevel), Limits.depth)
    },
    styleModifiers: { $0.depth?.modifiers ?? [] })
}
