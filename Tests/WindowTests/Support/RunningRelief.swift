import Foundation
import TestSupport
import Testing

/// The real program with its window open. It is watched through RELIEF_TRACE, which reports its frames and sleeps.
final class RunningRelief<Screen: Desktop> {
  struct Frame {
    let time: Double
    let roll: Double
    let pitch: Double
    let pixels: Int
  }

  /// A sleep that no event cut short.
  struct Sleep {
    let seconds: Double
    let isWorking: Bool
    /// How many frames came before it.
    let frames: Int
  }

  private struct Trace {
    var bytes = 0
    var frames: [Frame] = []
    var sleeps: [Sleep] = []
    var messages: [String] = []
  }

  private var known = Trace()
  let child: Child
  let desktop: Screen
  /// Where screenshots and exports go.
  let folder: ScratchFolder

  /// Returns once the first frame is up. `wrapper` is a command to run the program under.
  init(_ arguments: [String], on desktop: Screen, environment: [String: String?] = [:], wrapper: [String] = []) throws {
    self.desktop = desktop
    folder = try ScratchFolder()
    let shots = arguments.contains("--screenshots") ? [] : ["--screenshots", folder.path]
    child = try Child(
      wrapper + [Project.relief] + arguments + shots,
      environment: desktop.environment.merging(["RELIEF_TRACE": "sleep"]) { $1 }.merging(environment) { $1 })
    try #require(eventually { !frames.isEmpty || !child.isRunning } && child.isRunning, "\(child.errors)")
  }

  var frames: [Frame] { trace.frames }
  var sleeps: [Sleep] { trace.sleeps }
  /// Standard error without the trace.
  var messages: String { trace.messages.joined(separator: "\n") }

  private var trace: Trace {
    let fresh = Array(child.errors.utf8.dropFirst(known.bytes))
    for line in fresh.split(separator: 10, omittingEmptySubsequences: false).dropLast() {
      known.bytes += line.count + 1
      let text = String(decoding: line, as: UTF8.self)
      let words = text.split(separator: " ")
      let numbers = words.compactMap { Double($0) }
      if text.hasPrefix("relief: frame "), numbers.count == 4 {
        known.frames.append(Frame(time: numbers[0], roll: numbers[1], pitch: numbers[2], pixels: Int(numbers[3])))
      } else if text.hasPrefix("relief: slept ") {
        known.sleeps.append(Sleep(seconds: numbers[0], isWorking: words.last == "working", frames: known.frames.count))
      } else if !text.hasPrefix("relief: controls ") {
        known.messages.append(text)
      }
    }
    return known
  }

  /// The files whose paths have been printed.
  var savedFiles: [String] {
    child.output.split(separator: "\n", omittingEmptySubsequences: false).dropLast().map(String.init)
  }

  /// Whether the pose on show comes to be this one.
  func reaches(roll: Double, pitch: Double, within error: Double = 0.005) -> Bool {
    eventually { frames.last.map { abs($0.roll - roll) <= error && abs($0.pitch - pitch) <= error } ?? false }
  }

  /// Whether the window comes to have dealt with all that it has been sent, and to sleep with no work left to do.
  @discardableResult
  func goesQuiet() -> Bool { sleepsTwice { !$0.isWorking } }

  /// The first sleep may have ended before the input came. The second follows a look at the events.
  func sleepsTwice(where isWanted: (Sleep) -> Bool) -> Bool {
    let before = sleeps.count
    return eventually {
      let later = sleeps[before...]
      return !child.isRunning
        || zip(later, later.dropFirst()).contains { $0.frames == $1.frames && isWanted($0) && isWanted($1) }
    } && child.isRunning
  }

  func press(_ keys: String...) throws {
    try desktop.press(keys)
  }

  /// The path of the file that `action` makes the program save.
  func file(savedBy action: () throws -> Void) throws -> String {
    let before = savedFiles.count
    try action()
    try #require(eventually { savedFiles.count > before }, "\(messages)")
    return savedFiles[before]
  }

  func screenshot() throws -> Snapshot {
    try Snapshot(file(savedBy: { try press("s") }))
  }

  /// A field of /proc/PID/status in megabytes: VmRSS for now, or VmHWM for the most so far.
  func megabytes(_ field: String) throws -> Int {
    let line = try String(contentsOfFile: "/proc/\(child.id)/status", encoding: .utf8).split(separator: "\n")
      .first { $0.hasPrefix(field) }
    return try #require(line.flatMap { Int($0.filter(\.isNumber)) }) / 1024
  }
}

extension RunningRelief where Screen == X11Desktop {
  /// Opens the window on a desktop of its own, with the pointer outside it.
  convenience init(_ arguments: String..., environment: [String: String?] = [:]) throws {
    try self.init(arguments, environment: environment)
  }

  convenience init(_ arguments: [String], environment: [String: String?] = [:], wrapper: [String] = []) throws {
    let desktop = try X11Desktop()
    try desktop.run("xdotool", "mousemove", "0", "0")
    let size = arguments.contains("--size") ? [] : ["--size", "640x480"]
    try self.init(arguments + size, on: desktop, environment: environment, wrapper: wrapper)
    try focus()
  }

  var window: String {
    get throws { try desktop.run("xdotool", "search", "--name", "^Relief").trimmingCharacters(in: .newlines) }
  }

  var title: String {
    get throws { try desktop.run("xdotool", "getwindowname", window).trimmingCharacters(in: .newlines) }
  }

  /// Also restores a minimised window.
  func focus() throws { try desktop.run("xdotool", "windowactivate", "--sync", window) }
  func minimize() throws { try desktop.run("xdotool", "windowminimize", window) }
  func resize(_ width: Int, _ height: Int) throws {
    try desktop.run("xdotool", "windowsize", window, "\(width)", "\(height)")
  }
  func point(_ x: Int, _ y: Int) throws { try desktop.run("xdotool", "mousemove", "--window", window, "\(x)", "\(y)") }

  func close() throws { _ = try desktop.start(script: "close", [window]).wait() }
  func drop(_ path: String) throws { _ = try desktop.start(script: "drop", [window, path]).wait() }

  func click(_ x: Int, _ y: Int) throws {
    try point(x, y)
    try desktop.run("xdotool", "click", "1")
  }

  /// What the X server has in the window.
  func grab() throws -> Snapshot {
    let scratch = try ScratchFolder()
    try desktop.run("xwd", "-silent", "-nobdrs", "-id", window, "-out", scratch["window.xwd"])
    return try Snapshot(scratch["window.xwd"])
  }
}
