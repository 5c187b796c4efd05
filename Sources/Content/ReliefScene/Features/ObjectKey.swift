import ReliefGraphics
import ReliefParts
import ReliefSystem
import ReliefUI

extension Feature {
  static let object: Feature = Feature(
    keys: [
      Key("object", \.object, .object, about: "Makes all that is inside into one thing: a name, or a list of pieces."),
      Key("plate", \.plate, .color, about: "The colour of what the object's artwork is on."),
    ],
    viewModifiers: { node, _, _ in
      guard let object = node.object else { return [] }
      let made = node.plate.map { object.plate($0.color) } ?? object
      let swift = { object.swift + (node.plate.map { ".plate(\($0.swift))" } ?? "") }
      return [Modifier(".object(\(swift()))") { view, _ in view.object(made) }]
    })
}

extension Object {
  fileprivate var name: String? { Self.named.first { $0.value.pieces == pieces && $0.value.plate == plate }?.key }

  fileprivate var swift: String {
    let list = { "Object([\n" + pieces.map { "  \($0.swift),\n" }.joined() + "])" }
    return (name.map { "." + $0 } ?? list()) + (fillsPage ? ".fillingPage" : "") + (hasHalo ? ".withHalo" : "")
  }
}

extension Piece {
  fileprivate var swift: String {
    let lengths = [("grow", grow), ("seam", seam), ("height", height), ("bevel", bevel)].filter { $0.1 != 0 }
    let fill = if case .color(let color) = fill { "color(\(SceneColor(nearest: color).swift))" } else { "\(fill)" }
    return call(
      "Piece", ([".\(outline)"] + lengths.map { "\($0): \($1.swift)" }).joined(separator: ", "), "profile: .\(profile)",
      finish.reflects ? "finish: \(finish.swift)" : nil, substance.map { "substance: .\($0), grain: \(grain.swift)" },
      "fill: .\(fill)")
  }
}

extension Codec<Object> {
  fileprivate static let object: Codec = Codec<String>.string
    .checking(["enum": .list(Object.named.map { .string($0.key) })])
    .map({ typed throws(ReliefError) in try named(typed) }, back: { $0.name ?? "" })
    .or(pieces, for: .list) { $0.name == nil }

  private static let pieces: Codec = Codec<Piece>.piece.list(of: "pieces", limit: 16).map(
    { Object($0) }, back: { $0.pieces })

  private static func named(_ typed: String) throws(ReliefError) -> Object {
    let names = Object.named.map(\.key)
    guard let name = Spelling.match(typed, in: names), let found = Object.named.first(where: { $0.key == name }) else {
      throw ReliefError("unknown object \(typed.quotedBriefly)", fix: Spelling.advice(for: typed, in: names))
    }
    return found.value
  }
}

extension Codec<Piece> {
  fileprivate static let piece: Codec = .object(
    "a piece", defaults: Piece(.artwork),
    [
      Key("outline", \.outline, .choice("outline"), .required),
      Key("grow", \.grow, .number(in: -2...2), about: "Like every length of a piece, a share of the artwork's size."),
      Key("seam", \.seam, .number(in: 0...2)), Key("height", \.height, .number(in: -2...2)),
      Key("bevel", \.bevel, .number(in: 0...2)), Key("profile", \.profile, .choice("profile")),
      Key("finish", \.finish, .finish), Key("substance", \.substance, .choice("substance")),
      Key("grain", \.grain, .number(in: 0...1)), Key("fill", \.fill, fill),
    ])

  private static let fill: Codec<Piece.Fill> = Codec<String>.string
    .checking(["pattern": "^(artwork|plate|\(SceneColor.pattern))$"])
    .map({ text throws(ReliefError) in
      switch text.lowercased() {
      case "artwork": .artwork
      case "plate": .plate
      default: .color(try SceneColor(parsing: text).color)
      }
    }) { if case .color(let color) = $0 { SceneColor(nearest: color).description } else { "\($0)" } }
}
