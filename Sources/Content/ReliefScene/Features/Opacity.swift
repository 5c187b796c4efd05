import ReliefSystem
import ReliefUI

extension Codec<TiltNumber> {
  /// One that follows the tilt may stray outside 0...1, and is clamped when it is drawn.
  fileprivate static let opacity: Codec = tiltNumber.checking(["minimum": 0, "maximum": 1]) {
    $0.followsTilt || (0...1).contains($0.base) ? nil : ReliefError("an opacity must be from 0 to 1")
  }
}

extension Feature {
  static let opacity: Feature = Feature(
    keys: [Key("opacity", \.opacity, .opacity)],
    tiltNumbers: { [$0.opacity] },
    viewModifiers: { node, _, _ in
      let opacity = node.opacity
      return opacity == 1 ? [] : [Modifier(".opacity(\(opacity.swift))") { $0.opacity(opacity.value(at: $1)) }]
    })
}
