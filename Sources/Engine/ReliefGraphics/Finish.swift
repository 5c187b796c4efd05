import ReliefSystem

/// How a solid reflects the light. Each number is from 0 to 1.
public struct Finish: Hashable, Sendable {
  /// At 1 the fill only tints what is mirrored. At 0 it is paint under a clear coat.
  package var metallic: Double
  /// At 0 reflections are sharp. At 1 paint has none.
  package var roughness: Double
  package var clarity: Double
  package var iridescence: Double

  /// A finish from numbers between 0 and 1.
  /// - Parameters:
  ///   - metallic: From paint under a clear coat, to a mirror that the fill tints.
  ///   - roughness: From sharp reflections to none. It frosts what is clear.
  ///   - clarity: From opaque, to glass that bends what is behind it.
  ///   - iridescence: How much its colour changes with the angle.
  public init(metallic: Double = 0, roughness: Double = 1, clarity: Double = 0, iridescence: Double = 0) {
    self.metallic = metallic.clamped(to: 0...1)
    self.roughness = roughness.clamped(to: 0...1)
    self.clarity = clarity.clamped(to: 0...1)
    self.iridescence = iridescence.clamped(to: 0...1)
  }

  package var reflects: Bool { self != Finish() }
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
  /// Limestone: beds, grit and pits.
  case stone
  /// Smooth, with veins.
  case marble
  /// Rings and pores, from left to right.
  case wood
  /// The glitter of a blasted surface.
  case frost
}
