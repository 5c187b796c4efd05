import Foundation
import TestSupport
import Testing

/// A display of the test's own, and the means to use it as a person would.
protocol Desktop: AnyObject {
  /// What a program needs in its environment to open its window here.
  var environment: [String: String?] { get }
  /// Presses and releases keys, by their X11 names.
  func press(_ keys: [String]) throws
  /// Ends the display, as a crash or a dropped connection would.
  func vanish()
}

extension Desktop {
  /// Starts one of the Python scripts that do what no packaged tool does.
  func start(script name: String, _ arguments: [String]) throws -> Child {
    let script = "\(Project.root)/Tests/WindowTests/Scripts/\(name).py"
    return try Child(["/usr/bin/python3", script] + arguments, environment: environment)
  }
}

/// Xvfb with the openbox window manager.
final class X11Desktop: Desktop {
  let environment: [String: String?]
  private let server: Child
  private let folder: ScratchFolder
  private var manager: Child?

  init(width: Int = 1400, height: Int = 1100, depth: Int = 24) throws {
    let server = try Child([
      "Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "\(width)x\(height)x\(depth)",
    ])
    try #require(eventually { server.output.hasSuffix("\n") }, "\(server.errors)")
    (self.server, folder) = (server, try ScratchFolder())
    environment = [
      "DISPLAY": ":" + server.output.dropLast(), "WAYLAND_DISPLAY": nil, "SDL_VIDEODRIVER": nil, "GDK_SCALE": nil,
    ]
    // With no bindings, openbox does not stand between a click and its window.
    let settings = try folder.write("rc.xml", "<openbox_config><mouse/></openbox_config>")
    manager = try Child(
      ["openbox", "--sm-disable", "--config-file", settings, "--startup", "echo ready"], environment: environment)
    try #require(eventually { manager?.output.contains("ready") == true })
  }

  deinit {
    manager = nil
  }

  @discardableResult
  func run(_ command: String...) throws -> String {
    try TestSupport.run(command, environment: environment).output
  }

  func press(_ keys: [String]) throws {
    try TestSupport.run(["xdotool", "key"] + keys, environment: environment)
  }

  func vanish() { server.send(SIGTERM) }
}

/// Headless sway, drawing without a graphics card.
final class WaylandDesktop: Desktop {
  let environment: [String: String?]
  private let folder: ScratchFolder
  private let compositor: Child
  private let keyboard: Child

  init(width: Int, height: Int, scale: Int) throws {
    let folder = try ScratchFolder()
    let settings = "xwayland disable\ndefault_border none\noutput * resolution \(width)x\(height) scale \(scale)\n"
    try folder.write("config", settings)
    // sway refuses to run as root.
    var command = ["sway", "--config", folder["config"]]
    if getuid() == 0 {
      chown(folder.path, 65534, 65534)
      command = ["setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"] + command
    }
    chmod(folder.path, 0o700)
    let compositor = try Child(
      command,
      environment: [
        "XDG_RUNTIME_DIR": folder.path, "HOME": folder.path, "WLR_BACKENDS": "headless", "WLR_RENDERER": "pixman",
        "WLR_LIBINPUT_NO_DEVICES": "1", "DISPLAY": nil, "WAYLAND_DISPLAY": nil,
      ])
    func socket(_ prefix: String) -> String? { folder.names.first { $0.hasPrefix(prefix) && !$0.hasSuffix(".lock") } }
    try #require(eventually { socket("wayland-") != nil && socket("sway-ipc") != nil }, "\(compositor.errors)")
    environment = [
      "XDG_RUNTIME_DIR": folder.path, "WAYLAND_DISPLAY": socket("wayland-"),
      "SWAYSOCK": socket("sway-ipc").map { folder[$0] },
      "DISPLAY": nil, "SDL_VIDEODRIVER": nil,
    ]
    (self.folder, self.compositor) = (folder, compositor)
    // A keyboard exists only while wtype runs. This one stays, so that a window listens to keys from its start.
    keyboard = try Child(["wtype", "-s", "3600000"], environment: environment)
    try #require(try eventually { try run("swaymsg", "-t", "get_inputs").contains("keyboard") })
  }

  @discardableResult
  func run(_ command: String...) throws -> String {
    try TestSupport.run(command, environment: environment).output
  }

  /// A mouse that stays at that place for as long as it is kept.
  func pointer(at x: Int, _ y: Int, of width: Int, _ height: Int) throws -> Child {
    try start(script: "pointer", [x, y, width, height].map(String.init))
  }

  func press(_ keys: [String]) throws {
    try #require(try eventually { try run("swaymsg", "-t", "get_tree").contains("Relief") })
    for key in keys {
      let names = key.split(separator: "+").map(String.init)
      let held = names.dropLast().flatMap { ["-M", $0] }
      try TestSupport.run(["wtype"] + held + ["-k", names[names.count - 1]], environment: environment)
    }
  }

  func vanish() { compositor.send(SIGKILL) }
}
