extension SceneStyle {
  package var keyline: Bool { values.keyline ?? true }
}

extension Feature {
  /// An image's own view reads it.
  static let keyline: Feature = Feature(
    keys: [Key("keyline", \.keyline, .flag, about: "Inherited. False lets artwork vanish on a page of its colour.")],
    inheritance: .whole(\.keyline))
}
