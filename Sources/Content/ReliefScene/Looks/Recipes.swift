// Every look. The command line, the schema and the studio list them from here, in this order.
// The figures were tuned by eye on contact sheets, on light and dark pages.
extension Look {
  /// What artwork and words get unless another is asked for.
  package static let standard: Look = allCases[0]

  package static let allCases: [Look] = [
    Look(
      name: "carved", summary: "Cut into the page, with walls that show as it turns", coloring: .own(otherwise: blue),
      solid: Solid(isCut: true, height: Length(ofStroke: 0.62, upTo: 0.08), bevel: Length(ofStroke: 0.06, upTo: 0.006)),
      light: lamp(), rotations: turning(14)),
    Look(
      name: "raised", summary: "Standing on the page, with a rounded, glossy edge", coloring: .own(otherwise: blue),
      solid: Solid(
        isCut: false, height: Length(ofStroke: 0.48, upTo: 0.05), bevel: Length(ofStroke: 0.44, upTo: 0.046),
        material: .gloss),
      light: lamp(), rotations: turning(14)),
    Look(
      name: "chisel", summary: "Cut with a V, like letters in stone",
      coloring: .paint(.color(SceneColor(rgb: 0xC2B8A3))),
      solid: Solid(
        isCut: true, height: Length(ofStroke: 1.2, upTo: 0.055), bevel: Length(ofStroke: 1.2, upTo: 0.055),
        profile: .flat),
      light: lamp(lowness: 1.4, softness: 0.15), rotations: turning(10)),
    Look(
      name: "letterpress", summary: "Pressed lightly into paper",
      coloring: .own(otherwise: .color(SceneColor(rgb: 0xD9483B))),
      solid: Solid(
        isCut: true, height: Length(ofStroke: 0.24, upTo: 0.028), bevel: Length(ofStroke: 0.12, upTo: 0.012)),
      light: lamp(lowness: 1.4),
      // The paper's lower lip catches the light, which is what shows of it on a dark or tinted page.
      shadows: [
        SceneShadow(
          .drop, color: SceneColor(.white, opacity: 0.28), radius: 0.5,
          offset: TiltPoint(x: TiltNumber(base: 0.5, roll: -0.5), y: 1))
      ],
      shadowUnit: Length(ofStroke: 0.048, upTo: 0.0056), rotations: turning(10)),
    Look(
      name: "gold", summary: "Polished metal, with a sheen that follows the tilt",
      coloring: .material(.color(SceneColor(rgb: 0xE6B442))),
      solid: Solid(
        isCut: false, height: Length(ofStroke: 0.3, upTo: 0.03), bevel: Length(ofStroke: 0.36, upTo: 0.036),
        material: .metal),
      light: lamp(), rotations: turning(10)),
    Look(
      name: "inner", summary: "A soft inner shadow that slides with the tilt", coloring: .own(otherwise: blue),
      shadows: [SceneShadow(.inner, color: .black, radius: 1, offset: TiltPoint(travel: 5))]),
    Look(
      name: "emboss", summary: "An inner and a drop shadow that slide with the tilt", coloring: .own(otherwise: blue),
      shadows: [
        SceneShadow(.inner, color: .black, radius: 1, offset: TiltPoint(travel: 5)),
        SceneShadow(.drop, color: SceneColor(.black, opacity: 0.2), radius: 1, offset: TiltPoint(travel: 5)),
      ]),
    Look(
      name: "peek", summary: "An inner shadow, and a turn in perspective", coloring: .own(otherwise: blue),
      shadows: [SceneShadow(.inner, color: .black, radius: 1, offset: TiltPoint(travel: -2))],
      shadowUnit: Length(ofStroke: 10 / 85, upTo: 1 / 60, atLeast: 1 / 1_200), rotations: turning(20, perspective: 1)),
  ]

  private static let blue: SceneFill = .gradient(SceneColor(.blue))

  /// It follows the pointer, but never sinks below the horizontal. A low one brings out a shallow cut.
  private static func lamp(lowness: Double = 1, softness: Double = 0.3) -> SceneLight {
    let direction = TiltPoint(
      x: TiltNumber(base: -0.5 * lowness, roll: 0.75), y: TiltNumber(base: -0.75 * lowness, pitch: 0.4))
    return SceneLight(direction: direction, softness: softness)
  }

  /// By so many degrees for each radian of tilt.
  private static func turning(_ degrees: Double, perspective: Double = 0.4) -> [SceneRotation] {
    var rotations = SceneRotation.followingTilt(degrees: degrees)
    for index in rotations.indices { rotations[index].perspective = perspective }
    return rotations
  }
}
