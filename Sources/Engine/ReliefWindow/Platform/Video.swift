internal import CSDL
import Glibc
import ReliefGraphics
import ReliefSystem

/// SDL's connection to the display.
enum Video {
  static var driver: String { SDL_GetCurrentVideoDriver().map { String(cString: $0) } ?? "" }

  static func start() throws(ReliefError) {
    SDL_SetHint(SDL_HINT_APP_NAME, "Relief")
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1")
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0")
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1")
    // Or else a long composition comes in pieces of 32 bytes.
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1")
    // Or else closing the window, which may be taken back, would look like losing the display.
    SDL_SetHintWithPriority(SDL_HINT_QUIT_ON_LAST_WINDOW_CLOSE, "0", SDL_HINT_OVERRIDE)
    // SDL 2 would rather use XWayland, which is blurry on a scaled screen. But it reaches Wayland only through OpenGL,
    // so without a graphics card XWayland is by far the faster.
    if environment("WAYLAND_DISPLAY") != nil && hasGraphicsCard { SDL_SetHint(SDL_HINT_VIDEODRIVER, "wayland,x11") }
    // sdl2-compat turns this on, and then counts in pixels and hides the desktop's scale.
    SDL_SetHintWithPriority("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", "0", SDL_HINT_OVERRIDE)

    X11.surviveRefusals()
    var started = SDL_InitSubSystem(UInt32(SDL_INIT_VIDEO)) == 0
    if driver == "wayland" && environment("SDL_VIDEODRIVER") == nil && environment("DISPLAY") != nil && !isAccelerated {
      stop()
      SDL_SetHint(SDL_HINT_VIDEODRIVER, "x11,wayland")
      started = SDL_InitSubSystem(UInt32(SDL_INIT_VIDEO)) == 0
    }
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

  /// A virtual machine has a render node even where the processor does its OpenGL, so only trying tells.
  private static var isAccelerated: Bool {
    let probe = try? WindowHandle(title: "Relief", size: PixelSize(width: 1, height: 1))
    return probe.flatMap(TexturePresenter.init)?.isEmulated == false
  }

  /// Whether the machine seems to have a graphics card that this user may draw with.
  static var hasGraphicsCard: Bool {
    ((128..<136).map { "/dev/dri/renderD\($0)" } + ["/dev/nvidiactl"]).contains { (path: String) in
      access(path, R_OK | W_OK) == 0
    }
  }
}
