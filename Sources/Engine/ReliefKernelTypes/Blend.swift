/// How a group is combined with what lies behind it.
package enum Blend: Hashable, Sendable {
  /// The group is a mask, and all that lies outside it is erased.
  case destinationIn
  case destinationOut
  case sourceAtop
  case multiply
  case screen
  case overlay
}
