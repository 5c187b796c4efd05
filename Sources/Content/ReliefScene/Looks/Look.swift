import ReliefGraphics
import ReliefSystem
import ReliefUI

/// A recipe for a style that suits any artwork, since its lengths go by the artwork's size and strokes.
package struct Look: Sendable {
  /// A length as a share of the width of the strokes, kept between two shares of the artwork's longer side.
  struct Length {
    let ofStroke: Double
    let upTo: Double
    /// By default, what strokes 1/200 as wide as that side would get.
    var atLeast: Double?

    func points(for ink: InkSummary) -> Double {
      (ofStroke * ink.stroke).clamped(to: (atLeast ?? ofStroke / 200) * ink.length...upTo * ink.length)
    }
  }

  /// The artwork as a thing that is cut into the page, or stands on it.
  struct Solid {
    let isCut: Bool
    let height: Length
    let bevel: Length
    var profile: DepthProfile = .round
    var material: DepthMaterial = .matte
  }

  /// What the artwork is coloured with.
  enum Coloring {
    /// Its own colours, or this fill if it has none.
    case own(otherwise: SceneFill)
    /// This fill, unless the user has chosen another.
    case paint(SceneFill)
    /// This fill, without which it would not be the look.
    case material(SceneFill)
  }

  /// The look in another material.
  package struct Variant: Equatable, Sendable {
    package let title: String
    var object: Object?
    var plate: UInt32?
    var fill: UInt32?
  }

  let name: String
  /// One line, for a list of looks.
  package let summary: String
  let coloring: Coloring
  var solid: Solid?
  var object: Object?
  /// Whether its object's plate is the page, while the user has chosen no other.
  var fillsPage: Bool = false
  var light: SceneLight?
  /// Their lengths are multiples of `shadowUnit`.
  var shadows: [SceneShadow] = []
  var shadowUnit: Length = Length(ofStroke: 0.08, upTo: 1 / 60, atLeast: 1 / 1_200)
  var rotations: [SceneRotation] = []
  /// Artwork in its own colours gets the first of these that it shows on, and all else gets the first.
  var pages: [SceneColor] = [.white, SceneColor(rgb: 0x22262E), SceneColor(rgb: 0x8E8E93)]
  var wallpaper: Wallpaper?
  package var variants: [Variant] = []

  package var title: String { name.prefix(1).uppercased() + name.dropFirst() }
  package var hasDepth: Bool { solid != nil || object != nil }
  package var isObject: Bool { object != nil }
  package var hasPlate: Bool { object?.pieces.contains { $0.fill == .plate } == true }
}

/// A look is known by its name.
extension Look: RawRepresentable, Hashable, CaseIterable, CustomStringConvertible {
  package init?(rawValue name: String) {
    guard let look = Self.allCases.first(where: { $0.name == name }) else { return nil }
    self = look
  }

  package var rawValue: String { name }
  package var description: String { name }
}
