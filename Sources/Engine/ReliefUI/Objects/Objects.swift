import ReliefGraphics
import ReliefParts

// The figures were tuned by eye, on sheets of real logos and words.
extension Object {
  /// Those that scene files can name.
  package static let named: KeyValuePairs<String, Object> = [
    "stone": stone, "marble": marble, "wood": wood, "paper": paper, "foil": foil, "pin": pin, "coin": coin,
    "chrome": chrome, "glass": glass, "frosted": frosted, "sticker": sticker,
  ]

  /// A V cut in limestone.
  public static let stone: Object = Object(
    [slab(of: .stone), vee(in: .stone)], plate: Color(rgb: 0xD2C9B8), ink: Color(rgb: 0x42290C).opacity(0.46))

  /// A V cut in polished marble.
  public static let marble: Object = Object(
    [slab(of: .marble), vee(in: .marble)], plate: Color(rgb: 0xECEAE6),
    ink: Color(rgb: 0x302C28).opacity(0.3))

  /// Routed into oak, with a darker floor.
  public static let wood: Object = Object(
    [
      slab(of: .wood),
      Piece(.marks, grow: 0.006, seam: 0.008, height: -0.05, bevel: 0.004, substance: .wood),
    ], plate: Color(rgb: 0xC48E5C), ink: Color(rgb: 0x42200C).opacity(0.64))

  /// Pressed into cotton paper.
  public static let paper: Object = Object(
    [
      Piece(.card, grow: 0.2, seam: 0.012, height: 0.016, bevel: 0.002, substance: .paper, fill: .plate),
      Piece(.cells, grow: 0.009, seam: 0.001, height: -0.006, bevel: 0.012, substance: .paper, fill: .color(.clear)),
      Piece(.cells, seam: 0.004, height: -0.008, bevel: 0.012, profile: .dome, substance: .paper),
    ], plate: Color(rgb: 0xF4EFE5))

  /// Hot foil on a thick, dark card.
  public static let foil: Object = Object(
    [
      Piece(.card, grow: 0.22, seam: 0.035, height: 0.02, bevel: 0.001, substance: .paper, fill: .plate),
      Piece(.marks, grow: 0.006, seam: 0.008, height: -0.005, bevel: 0.003, finish: polished, fill: .color(.clear)),
      Piece(
        .marks, grow: 0.006, seam: 0.008, height: 0.004, bevel: 0.014, profile: .dome,
        // A perfect mirror would go black at some tilts, and could not be read.
        finish: Finish(metallic: 0.88, roughness: 0.15), substance: .paper, grain: 0.07),
    ], plate: Color(rgb: 0x1C352F), ink: gold)

  /// Enamel between metal wires, on one piece of metal.
  public static let pin: Object = Object(
    [
      Piece(.backing, grow: 0.042, seam: 0.3, height: 0.028, bevel: 0.02, finish: polished, fill: .plate),
      Piece(.wires, grow: 0.042, seam: 0.011, height: 0.006, bevel: 0.006, finish: polished, fill: .plate),
      // A mirror between the letters would go dark as it turns, and hide black ones.
      Piece(.backing, grow: 0.016, seam: 0.3, finish: Finish(metallic: 0.7, roughness: 0.32), fill: .plate),
      Piece(.cells, grow: 0.01, finish: polished, fill: .color(.clear)),
      Piece(.cells, seam: 0.011, height: 0.026, bevel: 0.08, profile: .dome, finish: Finish(roughness: 0.05)),
    ], plate: gold)

  /// Frosted relief on a polished field, with a rim.
  public static let coin: Object = Object(
    [
      Piece(.disc, grow: 0.17, height: 0.06, bevel: 0.018, finish: polished, fill: .plate),
      Piece(.disc, grow: 0.13, height: -0.016, bevel: 0.016, finish: polished, fill: .color(.clear)),
      Piece(.disc, grow: 0.055, finish: polished, fill: .color(Color(rgb: 0x140C00).opacity(0.58))),
      Piece(.beads, grow: 0.082, seam: 0.012, height: 0.011, bevel: 0.012, finish: polished, fill: .plate),
      Piece(.marks, grow: 0.006, seam: 0.007, height: 0.008, bevel: 0.008, finish: polished, fill: .plate),
      Piece(
        .marks, grow: 0.006, seam: 0.007, height: 0.016, bevel: 0.07, profile: .dome,
        finish: Finish(metallic: 0.6, roughness: 0.32), substance: .frost, grain: 0.25),
    ], plate: gold, ink: .clear)

  /// An inflated mirror.
  public static let chrome: Object = Object(
    [
      Piece(.card, grow: 0.16, seam: 0.08, height: 0.02, bevel: 0.008, finish: Finish(roughness: 0.5), fill: .plate),
      Piece(
        .marks, grow: 0.009, seam: 0.006, height: 0.045, bevel: 0.09, profile: .dome,
        finish: Finish(metallic: 1, roughness: 0.04)),
    ], ink: Color(rgb: 0xF4F6FA))

  /// It bends and parts the colours of whatever is behind it.
  public static let glass: Object = glass(roughness: 0.04)
  /// Glass that blurs what is behind it.
  public static let frosted: Object = glass(roughness: 0.45)

  /// Printed on holographic film, and die-cut.
  public static let sticker: Object = Object(
    [
      Piece(
        .backing, grow: 0.075, seam: 0.3, height: 0.007, bevel: 0.004,
        finish: Finish(metallic: 0.45, roughness: 0.2, iridescence: 1), substance: .frost, grain: 0.6, fill: .plate),
      // Pale ink would be lost in the film.
      Piece(.artwork, grow: 0.016, finish: Finish(roughness: 0.13), fill: .color(.white)),
      Piece(.artwork, height: 0.001, bevel: 0.002, finish: Finish(metallic: 0.12, roughness: 0.13, iridescence: 0.08)),
    ], plate: Color(rgb: 0xFAFAFD))

  private static let gold: Color = Color(rgb: 0xFFD98A)
  private static let polished: Finish = Finish(metallic: 1, roughness: 0.15)

  private static func slab(of substance: DepthSubstance) -> Piece {
    Piece(.card, grow: 0.2, seam: 0.025, height: 0.06, bevel: 0.01, substance: substance, fill: .plate)
  }

  private static func vee(in substance: DepthSubstance) -> Piece {
    Piece(
      .marks, grow: 0.007, seam: 0.008, height: -0.07, bevel: 0.07, profile: .flat, substance: substance, grain: 0.45)
  }

  private static func glass(roughness: Double) -> Object {
    Object(
      [
        Piece(.card, grow: 0.16, seam: 0.08, height: 0.004, bevel: 0.004, fill: .plate),
        Piece(
          .marks, grow: 0.009, seam: 0.007, height: 0.07, bevel: 0.06, profile: .dome,
          finish: Finish(roughness: roughness, clarity: 1)),
      ], ink: .white)
  }
}

extension Color {
  /// As 0xRRGGBB.
  fileprivate init(rgb: UInt32) {
    self.init(levels: SIMD3(Double(rgb >> 16), Double(rgb >> 8 & 255), Double(rgb & 255)))
  }
}
