/// How a view is combined with what lies behind it, by the formulas of W3C's Compositing and Blending.
public enum BlendMode: Sendable {
  /// It lies on top.
  case normal
  /// It darkens.
  case multiply
  /// It lightens.
  case screen
  /// It darkens what is dark behind it, and lightens what is light.
  case overlay
  /// It shows only where something lies behind it.
  case sourceAtop
  /// It erases what lies behind it.
  case destinationOut
}
