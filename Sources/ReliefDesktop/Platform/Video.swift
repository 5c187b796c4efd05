internal import CSDL
import Glibc
import ReliefSystem

/// SDL's connection to the display.
enum Video {
  static var driver: String { SDL_GetCurrentVideoDriver().map { String(cString: $0) } ?? "" }

  static func start() throws(ReliefError) {
    SDL_SetHint(SDL_HINT_APP_NAME, "Relief")
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1")
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0")
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1")
    // SDL 2 would rather use XWayland, which is blurry on a scaled screen.
    if environment("WAYLAND_DISPLAY") != nil { SDL_SetHint(SDL_HINT_VIDEODRIVER, "wayland,x11") }

    let started = SDL_InitSubSystem(UInt32(SDL_INIT_VIDEO)) == 0
    // With no display, SDL quietly falls back on a driver whose windows nobody can see.
    let isBlind = ["offscreen", "dummy", "evdev"].contains(driver) && environment("SDL_VIDEODRIVER") == nil
    guard started && !isBlind else {
      if started { stop() }
      throw ReliefError(
        "there is no display to open a window on",
        fix: "Run it on a desktop, or write a picture with \"relief render --output picture.png\".")
    }
    // Typing is on from the start in SDL 2, which would let an input method swallow the keys.
    SDL_StopTextInput()
  }

  static func stop() {
    SDL_QuitSubSystem(UInt32(SDL_INIT_VIDEO))
  }

  static func failure(_ action: String) -> ReliefError {
    ReliefError("cannot \(action) (\(String(cString: SDL_GetError())))", fix: "\"relief render\" needs no window.")
  }

  /// Whether the machine has a graphics card that this user may draw with.
  static var hasGraphicsCard: Bool {
    ((128..<136).map { "/dev/dri/renderD\($0)" } + ["/dev/nvidiactl"]).contains { (path: String) in
      access(path, R_OK | W_OK) == 0
    }
  }

  /// How much the desktop enlarges things on X11, where SDL 2 counts only in pixels.
  static var x11Scale: Double {
    guard driver == "x11" else { return 1 }
    let scale = xftDotsPerInch.map { $0 / 96 } ?? environment("GDK_SCALE").flatMap { Double($0) } ?? 1
    return scale.clamped(to: 1...8)
  }

  /// The setting that every X11 desktop makes when its scale is changed.
  private static var xftDotsPerInch: Double? {
    typealias Open = @convention(c) (UnsafePointer<CChar>?) -> OpaquePointer?
    typealias Resources = @convention(c) (OpaquePointer) -> UnsafePointer<CChar>?
    typealias Close = @convention(c) (OpaquePointer) -> Int32
    guard let library = SDL_LoadObject("libX11.so.6") else { return nil }
    defer { SDL_UnloadObject(library) }
    func function<Signature>(_ name: String, _: Signature.Type) -> Signature? {
      SDL_LoadFunction(library, name).map { unsafeBitCast($0, to: Signature.self) }
    }
    guard let display = function("XOpenDisplay", Open.self)?(nil) else { return nil }
    defer { _ = function("XCloseDisplay", Close.self)?(display) }
    let resources = function("XResourceManagerString", Resources.self)?(display).map { String(cString: $0) } ?? ""
    let line = resources.split(separator: "\n").first { $0.hasPrefix("Xft.dpi:") }
    return line.flatMap { Double($0.dropFirst("Xft.dpi:".count).filter { !$0.isWhitespace }) }
  }
}

/// An environment variable that is set and not empty.
func environment(_ name: String) -> String? {
  getenv(name).map { String(cString: $0) }.flatMap { $0.isEmpty ? nil : $0 }
}
