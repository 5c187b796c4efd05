internal import CX11
import ReliefSystem

/// What SDL 2 leaves undone on X11. Anywhere else these add nothing.
enum X11 {
  /// Xlib's handlers carry no context. Only the window's thread uses the display.
  nonisolated(unsafe) private static var onDisplayLost: (() -> Void)?

  /// How much the desktop enlarges things. SDL counts only in pixels here.
  static var scale: Double {
    guard Video.driver == "x11", let display = XOpenDisplay(nil) else { return 1 }
    defer { XCloseDisplay(display) }
    let dotsPerInch = XGetDefault(display, "Xft", "dpi").flatMap { Double(String(cString: $0)) }
    return (dotsPerInch.map { $0 / 96 } ?? environment("GDK_SCALE").flatMap { Double($0) } ?? 1).clamped(to: 1...8)
  }

  /// SDL sets a title in the locale's encoding, which by default garbles all but ASCII. Window managers prefer this
  /// one, in UTF-8.
  static func setTitle(_ title: String, of window: OpaquePointer) {
    var system = SDL_SysWMinfo()
    SDL_GetVersion(&system.version)
    guard SDL_GetWindowWMInfo(window, &system) == SDL_TRUE, system.subsystem == SDL_SYSWM_X11 else { return }
    let display = system.info.x11.display
    XChangeProperty(
      display, system.info.x11.window, XInternAtom(display, "_NET_WM_NAME", 0), XInternAtom(display, "UTF8_STRING", 0),
      8, PropModeReplace, title, Int32(clamping: title.utf8.count))
  }

  /// Call this before SDL starts, which passes errors on to the handler that it finds.
  static func handleErrors() {
    // Xlib's own handler would end the program, with whatever is unsaved.
    XSetErrorHandler { _, event in
      // SDL answers the source of a drag and the reader of the clipboard, whose windows may close at any moment.
      guard let error = event?.pointee, error.error_code != BadWindow else { return 0 }
      Console.report("the X server refused request \(error.request_code), with error \(error.error_code)")
      return 0
    }
  }

  /// When the server goes, Xlib ends the program from within whichever call finds out. If that happens during
  /// `body`, `onDisplayLost` runs first. It must not use the display.
  static func run(_ body: () throws(ReliefError) -> Void, onDisplayLost: @escaping () -> Void) throws(ReliefError) {
    self.onDisplayLost = onDisplayLost
    let earlier = XSetIOErrorHandler { _ in
      X11.onDisplayLost.take()?()
      return 0
    }
    defer {
      XSetIOErrorHandler(earlier)
      self.onDisplayLost = nil
    }
    try body()
  }
}
