import ReliefExport
import ReliefGraphics
import ReliefMotion
import ReliefScene
import ReliefStudio
import ReliefSystem
import ReliefWindow

/// What the command line asks for, with every value checked. Any error on the way here is one of usage.
enum Request {
  case print(String)
  case gamepads
  case attitude(recording: String, SensorOrientation)
  case window(StudioStart, App, motionRate: Double?, SensorOrientation?)
  case render(Subject, output: String, ExportOptions)
  case bench(Subject, frames: Int, output: String?)

  init(_ words: [String]) throws(ReliefError) {
    let arguments = try Arguments(words)
    guard !arguments.wantsHelp && !arguments.wantsVersion else {
      self = .print(arguments.wantsHelp ? Help.text : Help.version)
      return
    }
    switch arguments.command {
    case .scenes: self = .print(Help.scenes)
    case .looks: self = .print(Help.looks)
    case .gamepads: self = .gamepads
    case .attitude:
      guard let recording = arguments.operand else {
        throw ReliefError("no recording was named", fix: "Write relief attitude FILE.csv.")
      }
      self = .attitude(recording: recording, try arguments.choice(.orientation) ?? .up)
    case .window: self = try .window(arguments)
    case .render: self = try .render(arguments)
    case .bench: self = try .bench(arguments)
    }
  }

  private static func window(_ arguments: Arguments) throws(ReliefError) -> Request {
    let subject = try Subject(arguments)
    var app = App()
    app.size = subject.size
    app.scale = subject.scale
    app.pose = subject.pose
    app.threads = subject.threads
    app.screenshots = arguments[.screenshots]
    app.record = arguments[.record]
    app.replay = arguments[.replay]
    let rate = try arguments.number(.motionRate, in: 0.1...1_000)
    let start = StudioStart(subject.source, options: subject.artworkOptions, background: subject.background)
    return .window(start, app, motionRate: rate, try arguments.choice(.orientation))
  }

  private static func render(_ arguments: Arguments) throws(ReliefError) -> Request {
    let subject = try Subject(arguments)
    guard let output = arguments[.output] else {
      throw ReliefError("there is no file to write", fix: "Name one with --output, as in --output picture.png.")
    }
    let options = try ExportOptions(arguments, start: subject.pose)
    try options.check(arguments, for: Export.Format(of: output, loops: options.loops), at: output)
    return .render(subject, output: output, options)
  }

  private static func bench(_ arguments: Arguments) throws(ReliefError) -> Request {
    let subject = try Subject(arguments)
    let output = arguments[.output]
    guard subject.pose == nil else { throw ReliefError("\"relief bench\" sets each frame's roll and pitch itself") }
    if let output, Files.suffix(of: output) != "png" {
      throw ReliefError(file: output, "\"relief bench\" saves its last frame as a PNG", fix: "End the name with .png.")
    }
    return .bench(subject, frames: try arguments.count(.frames, upTo: 1_000_000) ?? 200, output: output)
  }
}

/// What to draw, and how: the options that the window, `render` and `bench` share.
struct Subject {
  let source: SceneSource
  let artworkOptions: ArtworkOptions
  let background: SceneColor?
  let pose: Pose?
  let size: PixelSize?
  let scale: Double?
  let threads: Int?
  let tag: String?
  /// An element that takes its colour from a site's theme must not bring a page of its own.
  private let isThemed: Bool

  init(_ arguments: Arguments) throws(ReliefError) {
    source = try Self.source(arguments)
    artworkOptions = ArtworkOptions(
      look: try arguments.choice(.look) ?? .standard, fill: try arguments.value(.fill, SceneFill.init(parsing:)),
      mask: try arguments.choice(.mask) ?? .auto)
    background = try arguments.value(.background, SceneColor.init(parsing:))
    let roll = try arguments.number(.roll, in: -1e6...1e6)
    let pitch = try arguments.number(.pitch, in: -1e6...1e6)
    pose = roll == nil && pitch == nil ? nil : Pose(roll: roll ?? 0, pitch: pitch ?? 0)
    size = try arguments.pixelSize(.size)
    scale = try arguments.number(.scale, in: 0.001...10_000)
    threads = try arguments.count(.threads, upTo: 256)
    tag = try arguments.value(.tag, SceneExport.checked)
    isThemed = artworkOptions.fill == .current && arguments[.output].map(Files.suffix) == "js"

    // A window may be given artwork later, by a drop.
    if let stray = [Option.look, .fill, .mask].first(where: { arguments[$0] != nil }),
      arguments.command != .window, !source.isArtwork
    {
      throw ReliefError(
        "\(stray.flag) is for artwork and --text, but \(source.title) is a scene",
        fix: "Edit the scene file instead.")
    }
  }

  func load() throws(ReliefError) -> SceneDocument {
    var document = try source.load(artworkOptions)
    if isThemed { document.background = SceneColor(.clear) }
    document.background = background ?? document.background
    document.export.tag = tag ?? document.export.tag
    for warning in document.warnings { Console.report(warning) }
    return document
  }

  private static func source(_ arguments: Arguments) throws(ReliefError) -> SceneSource {
    if let text = arguments[.text] {
      guard let operand = arguments.operand else { return .text(text, font: arguments[.font]) }
      throw ReliefError(
        "both --text and \(operand.quotedBriefly) were given", fix: "Choose one, or put a text with spaces in quotes.")
    }
    guard arguments[.font] == nil else { throw ReliefError("--font is the font of --text", fix: "Add --text STRING.") }
    guard let name = arguments.operand else { return .builtIn(.showcase) }
    return try SceneSource(named: name, otherWords: arguments.command == .window ? Command.named.map(\.rawValue) : [])
  }
}
