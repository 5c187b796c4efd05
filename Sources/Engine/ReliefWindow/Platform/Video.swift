internal import CSDL
import ReliefSystem

/// SDL's connection to the display.
enum Video {
  static var driver: String { SDL_GetCurrentVideoDriver().map { String(cString: $0) } ?? "" }

  /// - Returns: Whether frames are best shown through a texture. RELIEF_PRESENT, as "texture" or "surface", overrides it.
  static func start() throws(ReliefError) -> Bool {
    SDL_SetHint(SDL_HINT_APP_NAME, "Relief")
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1")
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0")
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1")
    // Or else a long composition comes in pieces of 32 bytes.
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1")
    // Or else closing the window, which may be taken back, would look like losing the display.
    SDL_SetHintWithPriority(SDL_HINT_QUIT_ON_LAST_WINDOW_CLOSE, "0", SDL_HINT_OVERRIDE)
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0")
    // sdl2-compat turns this on, and then counts in pixels and hides the desktop's scale.
    SDL_SetHintWithPriority("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", "0", SDL_HINT_OVERRIDE)

    X11.handleErrors()
    // SDL 2 would rather use XWayland, which is blurry on a scaled screen. But it reaches Wayland only through OpenGL,
    // so without a graphics card XWayland is by far the faster.
    let isTried = hasGraphicsCard && connect(to: environment("WAYLAND_DISPLAY") == nil ? "x11" : "wayland,x11")
    let isAccelerated = isTried && drawsInHardware
    if isTried && !isAccelerated { stop() }
    guard isAccelerated || connect(to: "x11,wayland") else {
      throw ReliefError(
        "there is no display to open a window on",
        fix: "Run it on a desktop, or write a picture with \"relief render --output picture.png\".")
    }
    // Typing is on from the start in SDL 2, which would let an input method swallow the keys.
    SDL_StopTextInput()
    return environment("RELIEF_PRESENT").map { $0 == "texture" } ?? (isAccelerated || driver != "x11")
  }

  static func stop() {
    SDL_QuitSubSystem(UInt32(SDL_INIT_VIDEO))
  }

  static func failure(_ action: String) -> ReliefError {
    ReliefError("cannot \(action) (\(String(cString: SDL_GetError())))", fix: "\"relief render\" needs no window.")
  }

  private static func connect(to drivers: String) -> Bool {
    SDL_SetHint(SDL_HINT_VIDEODRIVER, drivers)
    return SDL_InitSubSystem(UInt32(SDL_INIT_VIDEO)) == 0
  }

  /// Whether the machine seems to have one that this user may draw with.
  private static var hasGraphicsCard: Bool {
    ((128..<136).map { "/dev/dri/renderD\($0)" } + ["/dev/nvidiactl"]).contains(where: Files.isWritable)
  }

  /// A virtual machine or a remote display has its OpenGL done by the processor all the same, so only trying tells.
  private static var drawsInHardware: Bool {
    let window = SDL_CreateWindow("Relief", 0, 0, 1, 1, SDL_WINDOW_OPENGL.rawValue | SDL_WINDOW_HIDDEN.rawValue)
    defer { SDL_DestroyWindow(window) }
    guard let context = SDL_GL_CreateContext(window) else { return false }
    defer { SDL_GL_DeleteContext(context) }
    typealias GetString = @convention(c) (UInt32) -> UnsafePointer<CChar>?
    let rendererName: UInt32 = 0x1F01
    guard let name = unsafeBitCast(SDL_GL_GetProcAddress("glGetString"), to: GetString?.self)?(rendererName)
    else { return false }
    return ["llvmpipe", "softpipe", "Software"].allSatisfy { (word: String) in SDL_strstr(name, word) == nil }
  }
}
