extension SceneStyle {
  package var look: Look? { values.look }
}

extension Feature {
  static let look: Feature = Feature(
    keys: [
      Key("look", \.look, .choice("look"), about: "Gives the node that look, unless it has depth or shadows already."),
      Key("tuned", \.isTuned, .flag, about: "Whether what the look set has been changed by hand."),
    ],
    inheritance: Inheritance(
      isSet: { $0.look != nil },
      copy: { if $0.look != nil { ($1.look, $1.isTuned) = ($0.look, $0.isTuned) } },
      clear: { ($0.look, $0.isTuned) = (nil, false) }))
}
