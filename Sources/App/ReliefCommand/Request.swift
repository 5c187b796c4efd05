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
  case render(Rendering)
  case bench(Bench)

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
    case .render, .icons: self = .render(try Rendering(arguments))
    case .bench: self = .bench(try Bench(arguments))
    }
  }

  private static func window(_ arguments: Arguments) throws(ReliefError) -> Request {
    let subject = try Subject(arguments, operand: arguments.operand)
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
}
