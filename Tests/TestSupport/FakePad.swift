import Foundation

/// A DualShock 4 for one run of a program, behind SDL's real driver. Tests/FakePad/README.md lists its steps.
/// It drives the program's clock too.
package final class FakePad {
  package enum Mode: String, Sendable {
    case usb, bluetooth, stick
  }

  private static let library = Result {
    let sources = Project.root + "/Tests/FakePad/"
    let (unfinished, library) = (Project.products + "/fakepad-\(getpid()).so", Project.products + "/fakepad.so")
    let files = ["player.c", "clock.c", "hidraw.c", "udev.c"].map { sources + $0 }
    let options = ["-O2", "-shared", "-fPIC", "-Wl,--version-script=\(sources)fakepad.map", "-lm", "-ldl", "-pthread"]
    let outcome = try run(["cc"] + files + options + ["-o", unfinished])
    guard outcome.status == 0, rename(unfinished, library) == 0 else { throw NSError(domain: outcome.errors, code: 1) }
    return library
  }

  /// What to add to the program's environment.
  package let environment: [String: String?]
  private let folder: ScratchFolder
  private var stepCount = 0

  /// - Parameter steps: What the pad does first.
  package init(_ mode: Mode = .usb, steps: String = "") throws {
    folder = try ScratchFolder()
    // LD_PRELOAD cannot hold a path with spaces, which a checkout may have.
    try FileManager.default.createSymbolicLink(atPath: folder["fakepad.so"], withDestinationPath: Self.library.get())
    environment = [
      "LD_PRELOAD": folder["fakepad.so"], "FAKEPAD_MODE": mode.rawValue, "FAKEPAD_LOG": folder["log"],
      "FAKEPAD_CLOCK": "own", "FAKEPAD_STEPS": try folder.write("steps", ""),
    ]
    try begin(steps)
  }

  /// Whether the program has the gyro and the accelerometer both on, both off, or (nil) neither of these.
  package var sensorsAreOn: Bool? {
    let lines = log
    let states = ["gyro", "accelerometer"].map { name in lines.last { $0.hasPrefix(name) } == "\(name) on" }
    return states[0] == states[1] ? states[0] : nil
  }

  /// How many times the gyro has been switched on.
  package var gyroStarts: Int { log.count { $0 == "gyro on" } }

  /// Adds steps, parted by spaces, and returns at once.
  package func begin(_ steps: String) throws {
    let file = try FileHandle(forWritingTo: URL(fileURLWithPath: folder["steps"]))
    try file.seekToEnd()
    try file.write(contentsOf: Data((steps + "\n").utf8))
    try file.close()
    stepCount += steps.split(separator: " ").count
  }

  /// Adds steps, and waits until all are done.
  package func perform(_ steps: String) throws {
    try begin(steps)
    guard eventually(seconds: 60, { log.count { $0.hasPrefix("done") } == stepCount }) else {
      throw NSError(domain: "the fake pad did not finish \(steps)", code: 1)
    }
  }

  package func press(_ button: String) throws { try perform("+\(button) -\(button)") }

  private var log: [String] { ((try? folder.text("log")) ?? "").components(separatedBy: "\n") }
}
