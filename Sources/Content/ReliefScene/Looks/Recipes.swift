import ReliefUI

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
      "stone", .stone, "Cut with a V in limestone", page: 0xD2C9B8, fillsPage: true, lamp: 1.5, turn: 14,
      variants: [
        Variant(title: "Limestone"), Variant(title: "Marble", object: .marble),
        Variant(title: "Slate", plate: 0x464C55, fill: 0xD9DCE0), Variant(title: "Sandstone", plate: 0xCF9C72),
      ]),
    Look(
      "wood", .wood, "Routed into oak", page: 0xC48E5C, fillsPage: true, lamp: 1.2, turn: 16,
      variants: [
        Variant(title: "Oak"), Variant(title: "Walnut", plate: 0x6B4630), Variant(title: "Maple", plate: 0xE6C89C),
      ]),
    Look(
      "paper", .paper, "Its own colours, pressed into cotton paper", words: 0x23407A, page: 0xF4EFE5, fillsPage: true,
      lamp: 1.3, turn: 14, variants: [Variant(title: "Cotton"), Variant(title: "Kraft", plate: 0xCDA97C)]),
    Look(
      "foil", .foil, "Hot foil on a thick, dark card", page: 0xE4DFD6,
      variants: [
        Variant(title: "Gold"), Variant(title: "Silver", plate: 0x14213D, fill: silver),
        Variant(title: "Copper", plate: 0x1C1A1B, fill: copper),
      ]),
    Look(
      "pin", .pin, "Enamel in its own colours, between metal wires", words: 0xC4162A, page: 0x23272F, retreat: 0.3,
      turn: 14,
      variants: [
        Variant(title: "Gold"), Variant(title: "Silver", plate: silver), Variant(title: "Black", plate: 0x55585F),
      ]),
    Look(
      "coin", .coin, "Frosted relief on a polished coin", page: 0x16181D, turn: 22,
      variants: [
        Variant(title: "Gold"), Variant(title: "Silver", plate: silver), Variant(title: "Copper", plate: copper),
      ]),
    Look(
      "chrome", .chrome, "An inflated mirror", page: 0x0E1015,
      variants: [
        Variant(title: "Chrome"), Variant(title: "Gold", fill: 0xFFD27A), Variant(title: "Rose", fill: 0xFFB3C1),
      ]),
    Look(
      "glass", .glass, "Bends the colours of whatever is behind it", page: 0x7A2BD6, wallpaper: .waves, lamp: 0.7,
      variants: [Variant(title: "Clear"), Variant(title: "Frosted", object: .frosted)]),
    Look("sticker", .sticker, "Printed on holographic film, and die-cut", page: 0x23272F, retreat: 0.3, turn: 14),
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

  private static let silver: UInt32 = 0xEEF1F6
  private static let copper: UInt32 = 0xF9B08C

  /// A look that makes an object. Its lamp stays put, so that highlights travel as the object turns, but for a
  /// `retreat` from a glossy face that turns towards it, whose colours would be lost in the glare.
  private init(
    _ name: String, _ object: Object, _ summary: String, words: UInt32? = nil, page: UInt32, fillsPage: Bool = false,
    wallpaper: Wallpaper? = nil, lamp lowness: Double = 1, retreat: Double = 0, turn degrees: Double = 18,
    variants: [Variant] = []
  ) {
    let coloring = object.ink.map { Coloring.material(.color(SceneColor(nearest: $0))) }
    // A slab turns too little for its light to change much, so there the lamp follows the tilt too.
    let direction = TiltPoint(
      x: TiltNumber(base: (fillsPage ? -0.8 : -0.5) * lowness, roll: fillsPage ? 0.9 : retreat),
      y: TiltNumber(base: -0.7 * lowness, pitch: retreat))
    self.init(
      name: name, summary: summary,
      coloring: coloring ?? .own(otherwise: words.map { .color(SceneColor(rgb: $0)) } ?? .original),
      object: object, fillsPage: fillsPage, light: SceneLight(direction: direction, softness: 0.3),
      rotations: Self.turning(degrees), pages: [SceneColor(rgb: page)], wallpaper: wallpaper, variants: variants)
  }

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
