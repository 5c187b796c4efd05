/// Where a piece of an object takes its outline from.
public enum PieceOutline: String, CaseIterable, Sendable {
  /// All of the artwork.
  case artwork
  /// Each of its parts, with a seam between neighbours.
  case cells
  /// What one material must show for it to be read: its marks, and a rim in place of the tile that they lie on.
  /// Only its fine strokes grow.
  case marks
  /// One smooth shape around the artwork, with its gaps closed and its holes filled. Lettering gets a rounded rectangle,
  /// and artwork in one piece has bays a third as wide as the seam asks.
  case backing
  /// What the cells leave bare of a backing, with a wire between neighbours.
  case wires
  /// A rectangle around it.
  case card
  /// A circle around it.
  case disc
  /// A ring of dots on that circle, whose radius is the bevel.
  case beads
}
