internal import CSDL
import ReliefSystem

/// What SDL 2 leaves undone on X11. Anywhere else these add nothing.
enum X11 {
  private typealias Display = UnsafeMutableRawPointer
  private typealias Text = UnsafePointer<CChar>

  /// Xlib's handlers carry no context. Only the window's thread uses the display.
  nonisolated(unsafe) private static var onDisplayLost: (() -> Void)?

  private static var xlib: SharedLibrary? { try? SharedLibrary("libX11.so.6", package: "libx11-6") }
  private static var library: SharedLibrary? { Video.driver == "x11" ? xlib : nil }

  /// How much the desktop enlarges things. SDL counts only in pixels here.
  static var scale: Double {
    guard let library else { return 1 }
    let scale = (try? dotsPerInch(library)).map { $0 / 96 } ?? environment("GDK_SCALE").flatMap { Double($0) } ?? 1
    return scale.clamped(to: 1...8)
  }

  /// SDL sets a title in the locale's encoding, which by default garbles all but ASCII. Window managers prefer this
  /// one, in UTF-8.
  static func setTitle(_ title: String, of window: OpaquePointer) {
    typealias Name = @convention(c) (Display, Text, Int32) -> UInt
    typealias Change = @convention(c) (Display, UInt, UInt, UInt, Int32, Int32, Text, Int32) -> Int32
    var info = SDL_X11Info()
    SDL_GetVersion(&info.version)
    guard let library, SDL_GetWindowWMInfo(window, &info) == SDL_TRUE, let display = info.display,
      let atom: Name = try? library.symbol("XInternAtom"), let change: Change = try? library.symbol("XChangeProperty")
    else { return }
    let property = atom(display, "_NET_WM_NAME", 0)
    let type = atom(display, "UTF8_STRING", 0)
    _ = change(display, info.window, property, type, 8, 0, title, Int32(clamping: title.utf8.count))
  }

  /// By default a request that the server refuses ends the program, and unsaved tuning with it. Yet refusals come of
  /// ordinary races, such as a reply to a drag's source that has just closed. Call this before SDL starts: SDL
  /// passes refusals on to the handler that it found, and puts that one back before it closes the display.
  static func surviveRefusals() {
    typealias Handler = @convention(c) (Display?, UnsafeRawPointer?) -> Int32
    typealias Install = @convention(c) (Handler) -> Handler?
    guard let install: Install = try? xlib?.symbol("XSetErrorHandler") else { return }
    _ = install { _, _ in 0 }
  }

  /// When the server goes, Xlib ends the program from within whichever call finds out. If that happens during
  /// `body`, `onDisplayLost` runs first. It must not use the display.
  static func run(_ body: () throws(ReliefError) -> Void, onDisplayLost: @escaping () -> Void) throws(ReliefError) {
    typealias Handler = @convention(c) (Display?) -> Int32
    typealias Install = @convention(c) (Handler?) -> Handler?
    guard let install: Install = try? library?.symbol("XSetIOErrorHandler") else { return try body() }
    self.onDisplayLost = onDisplayLost
    let earlier = install { _ in
      X11.onDisplayLost.take()?()
      return 0
    }
    defer {
      _ = install(earlier)
      self.onDisplayLost = nil
    }
    try body()
  }

  /// Xft.dpi, which every desktop sets when its scale is changed.
  private static func dotsPerInch(_ library: SharedLibrary) throws(ReliefError) -> Double? {
    let open: @convention(c) (Text?) -> Display? = try library.symbol("XOpenDisplay")
    let resources: @convention(c) (Display) -> Text? = try library.symbol("XResourceManagerString")
    let close: @convention(c) (Display) -> Int32 = try library.symbol("XCloseDisplay")
    guard let display = open(nil) else { return nil }
    defer { _ = close(display) }
    let line = resources(display).map { String(cString: $0) }?.split(separator: "\n").first { $0.hasPrefix("Xft.dpi:") }
    return line.flatMap { Double($0.dropFirst("Xft.dpi:".count).filter { !$0.isWhitespace }) }
  }
}
