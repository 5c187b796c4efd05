import ReliefExport
import ReliefGraphics
import ReliefMotion
import ReliefScene
import ReliefSystem

/// What to draw, and how: the options that the window, `render` and `bench` share.
struct Subject {
  let source: SceneSource
  /// The scene that the source is put into.
  let template: String?
  let artworkOptions: ArtworkOptions
  let background: Background?
  let pose: Pose?
  let size: PixelSize?
  let scale: Double?
  let threads: Int?
  let tag: String?
  /// An element that takes its colour from a site's theme must not bring a page of its own.
  private let isThemed: Bool

  init(_ arguments: Arguments, operand: String?) throws(ReliefError) {
    source = try Self.source(arguments, operand: operand)
    template = arguments[.template]
    artworkOptions = ArtworkOptions(
      look: try arguments.choice(.look) ?? .standard, fill: try arguments.value(.fill, SceneFill.init(parsing:)),
      plate: try arguments.value(.plate, SceneColor.init(parsing:)), mask: try arguments.choice(.mask) ?? .auto)
    background = try arguments.value(.background, Background.init(parsing:))
    let roll = try arguments.number(.roll, in: -1e6...1e6)
    let pitch = try arguments.number(.pitch, in: -1e6...1e6)
    pose = roll == nil && pitch == nil ? nil : Pose(roll: roll ?? 0, pitch: pitch ?? 0)
    size = try arguments.pixelSize(.size)
    scale = try arguments.number(.scale, in: 0.001...10_000)
    threads = try arguments.count(.threads, upTo: 256)
    tag = try arguments.value(.tag, SceneExport.checked)
    isThemed = artworkOptions.fill == .current && arguments[.output].map(Files.suffix) == "js"

    guard template == nil || source.isArtwork else {
      throw ReliefError("--template needs something to put in it", fix: "Name a logo's file, or give --text.")
    }
    if template != nil, let stray = Option.ofLooks.first(where: { arguments[$0] != nil }) {
      throw ReliefError("the template decides what \(stray.flag) would", fix: "Edit the template instead.")
    }
    guard artworkOptions.plate == nil || artworkOptions.look.hasPlate else {
      let names = Look.allCases.filter(\.hasPlate).map(\.rawValue).joined(separator: ", ")
      throw ReliefError("the look \(artworkOptions.look) has no plate", fix: "Use --background, or one of: \(names).")
    }
    // A window may be given artwork later, by a drop.
    if let stray = (Option.ofLooks + [.mask]).first(where: { arguments[$0] != nil }),
      arguments.command != .window, !source.isArtwork
    {
      throw ReliefError(
        "\(stray.flag) is for artwork and --text, but \(source.title) is a scene",
        fix: "Edit the scene file instead.")
    }
  }

  /// What stands for {name}.
  var name: String {
    guard case .text(let text, _) = source else { return source.file.map(Files.stem) ?? source.title }
    return text.split { !$0.isLetter && !$0.isNumber }.joined(separator: "-")
  }

  func load() throws(ReliefError) -> SceneDocument {
    var document = try (template.map(SceneSource.sceneFile) ?? source).load(artworkOptions)
    if let template { try document.takeContent(from: source, mask: artworkOptions.mask, template: template) }
    if isThemed { try document.choose(.color(SceneColor(.clear))) }
    if let background { try document.choose(background) }
    document.export.tag = tag ?? document.export.tag
    for warning in document.warnings { Console.report(warning) }
    return document
  }

  private static func source(_ arguments: Arguments, operand: String?) throws(ReliefError) -> SceneSource {
    if let text = arguments[.text] {
      guard let operand else { return .text(text, font: arguments[.font]) }
      throw ReliefError(
        "both --text and \(operand.quotedBriefly) were given", fix: "Choose one, or put a text with spaces in quotes.")
    }
    guard arguments[.font] == nil else { throw ReliefError("--font is the font of --text", fix: "Add --text STRING.") }
    guard let name = operand else { return .builtIn(.showcase) }
    // In a batch, a wrong name fails by itself when it is opened.
    if arguments.operands.count > 1 { return (try? SceneSource(named: name)) ?? SceneSource(path: name) }
    return try SceneSource(named: name, otherWords: arguments.command == .window ? Command.named.map(\.rawValue) : [])
  }
}
