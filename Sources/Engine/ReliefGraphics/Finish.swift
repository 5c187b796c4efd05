/// How a solid reflects the light. Both numbers are from 0 to 1, and mean what they do in glTF.
package struct Finish: Hashable, Sendable {
  /// At 1 the fill only tints what is mirrored. At 0 it is paint under a clear coat.
  package var metallic: Double
  /// At 0 reflections are sharp. At 1 paint has none.
  package var roughness: Double

  package init(metallic: Double = 0, roughness: Double = 1) {
    self.metallic = metallic
    self.roughness = roughness
  }

  package var reflects: Bool { metallic > 0 || roughness < 1 }
}

/// A finish with a name.
public enum DepthMaterial: String, CaseIterable, Sendable {
  /// No reflections: an open, flat face shows exactly its fill.
  case matte
  /// Matte, under highlights.
  case gloss
  /// A mirror tinted by the fill, with a sheen that sweeps over flat faces.
  case metal

  package var finish: Finish {
    switch self {
    case .matte: Finish()
    case .gloss: Finish(roughness: 0.25)
    case .metal: Finish(metallic: 1, roughness: 0.25)
    }
  }
}

/// What a solid is made of. Its grain varies the fill, catches the light, and runs on down the walls.
public enum DepthSubstance: String, CaseIterable, Sendable {
  /// The fine, even tooth of cotton paper.
  case paper
  /// Clouds and grit.
  case stone
  /// Long fibres, from left to right.
  case wood
}
