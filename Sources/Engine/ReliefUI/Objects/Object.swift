import ReliefGraphics
import ReliefParts

/// A recipe that makes artwork into a thing, such as a pin or a carved stone.
public struct Object: Hashable, Sendable {
  /// From the bottom up. Each stands on, or is cut into, those before it.
  public var pieces: [Piece]
  /// The colour of what the artwork is on. Without one, the pieces that would have it are left out.
  public var plate: Color?
  /// What the artwork is coloured with unless it is given a foreground style. Nil keeps its own colours.
  public var ink: Color?
  /// Whether the first piece runs on without end, in place of the page.
  public var fillsPage: Bool = false
  /// Whether a soft, dark halo sets it off from a busy background.
  public var hasHalo: Bool = false

  /// An object of some pieces.
  public init(_ pieces: [Piece], plate: Color? = nil, ink: Color? = nil) {
    self.pieces = pieces
    self.plate = plate
    self.ink = ink
  }

  /// This object on a plate of another colour.
  public func plate(_ color: Color) -> Object {
    var copy = self
    copy.plate = color
    return copy
  }

  /// This object with its first piece in place of the page.
  public var fillingPage: Object {
    var copy = self
    copy.fillsPage = true
    return copy
  }

  /// This object with a halo.
  public var withHalo: Object {
    var copy = self
    copy.hasHalo = true
    return copy
  }
}

/// One solid of an object. Its lengths are shares of the artwork's size, so that it suits any artwork.
public struct Piece: Hashable, Sendable {
  /// What a piece is coloured with.
  public enum Fill: Hashable, Sendable {
    /// The artwork, in its foreground style.
    case artwork
    /// The object's plate colour.
    case plate
    /// This colour. What is beneath shows through a translucent one.
    case color(Color)
  }

  package var outline: PieceOutline
  package var grow: Double
  package var seam: Double
  package var height: Double
  package var bevel: Double
  package var profile: DepthProfile
  package var finish: Finish
  package var substance: DepthSubstance?
  package var grain: Double
  package var fill: Fill

  /// A piece with an outline.
  /// - Parameters:
  ///   - outline: What its own goes by.
  ///   - grow: How far outside that it lies.
  ///   - seam: Half of the gap between parts, or the radius of a card's corners, a backing's bays or a bead.
  ///   - height: Negative cuts in.
  ///   - bevel: The width of the bevel, or the height at which a dome levels off.
  ///   - profile: The bevel's shape.
  ///   - finish: How it reflects the light.
  ///   - substance: What it is made of. An object has one substance, the first that a piece names.
  ///   - grain: How strongly that shows, from 0 to 1.
  ///   - fill: What it is coloured with.
  public init(
    _ outline: PieceOutline, grow: Double = 0, seam: Double = 0, height: Double = 0, bevel: Double = 0,
    profile: DepthProfile = .round, finish: Finish = Finish(), substance: DepthSubstance? = nil, grain: Double = 1,
    fill: Fill = .artwork
  ) {
    (self.outline, self.grow, self.seam) = (outline, grow.clamped(to: -2...2), seam.clamped(to: 0...2))
    (self.height, self.bevel, self.profile) = (height.clamped(to: -2...2), bevel.clamped(to: 0...2), profile)
    (self.finish, self.substance, self.grain, self.fill) = (finish, substance, grain.clamped(to: 0...1), fill)
  }
}
