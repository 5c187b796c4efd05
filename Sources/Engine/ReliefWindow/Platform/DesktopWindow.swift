internal import CSDL
import ReliefGraphics
import ReliefSystem

/// A resizable window.
final class DesktopWindow {
  let presenter: Presenter
  private let window: OpaquePointer
  private let chosenScale: Double?
  private let desktopScale: Double = X11.scale

  /// - Parameters:
  ///   - title: For the title bar.
  ///   - size: In the desktop's own units, which are pixels on X11.
  ///   - points: The size to take, or as much of it as fits on the screen, if `size` is nil.
  ///   - scale: Pixels to a point, in place of the desktop's.
  ///   - usesTexture: As `Video.start` says.
  init(title: String, size: PixelSize?, points: Size, scale: Double?, usesTexture: Bool) throws(ReliefError) {
    let size = size ?? Self.fitting(points.diagonal * (Video.driver == "x11" ? scale ?? desktopScale : 1))
    chosenScale = scale
    let centred = Int32(SDL_WINDOWPOS_CENTERED_MASK)
    let flags = SDL_WINDOW_RESIZABLE.rawValue | SDL_WINDOW_ALLOW_HIGHDPI.rawValue | SDL_WINDOW_HIDDEN.rawValue
    guard let window = SDL_CreateWindow(title, centred, centred, Int32(size.width), Int32(size.height), flags) else {
      throw Video.failure("open a window")
    }
    self.window = window
    presenter = Presenter(taking: window, usesTexture: usesTexture)
    SDL_ShowWindow(window)
  }

  /// Pixels to a point.
  var scale: Double { chosenScale ?? pixelsPerUnit * desktopScale }

  /// In points.
  var size: Size { Size(presenter.pixelSize.diagonal / scale) }

  /// Pixels to a unit of the positions in SDL's events.
  var pixelsPerUnit: Double {
    var width: Int32 = 1
    SDL_GetWindowSize(window, &width, nil)
    return Double(presenter.pixelSize.width) / Double(max(width, 1))
  }

  var isVisible: Bool { !has(SDL_WINDOW_MINIMIZED) && !has(SDL_WINDOW_HIDDEN) }

  /// Frames a second: the screen's own rate where presenting waits for it, and else 60.
  var frameRate: Double {
    var mode = SDL_DisplayMode()
    SDL_GetCurrentDisplayMode(max(SDL_GetWindowDisplayIndex(window), 0), &mode)
    return Pacer.frameRate(refreshRate: Int(mode.refresh_rate), hasVsync: presenter.hasVsync)
  }

  var isFullScreen: Bool {
    get { has(SDL_WINDOW_FULLSCREEN) }
    set { SDL_SetWindowFullscreen(window, newValue ? SDL_WINDOW_FULLSCREEN_DESKTOP.rawValue : 0) }
  }

  var title: String = "" {
    didSet {
      guard title != oldValue else { return }
      SDL_SetWindowTitle(window, title)
      X11.setTitle(title, of: window)
    }
  }

  /// Whether keys are turned into text, by an input method if there is one.
  var takesText: Bool {
    get { SDL_IsTextInputActive() == SDL_TRUE }
    set { if newValue != takesText { newValue ? SDL_StartTextInput() : SDL_StopTextInput() } }
  }

  /// The field that is being typed in, in points. An input method puts its candidates beside it.
  var textField: Rect? {
    didSet {
      guard let textField, textField != oldValue else { return }
      var rect = SDL_Rect(PixelRect(covering: textField.scaled(by: Point(repeating: scale / pixelsPerUnit))))
      SDL_SetTextInputRect(&rect)
    }
  }

  func setIcon(_ picture: Picture) {
    var pixels = picture.pixels
    pixels.withUnsafeMutableBytes { bytes in
      let width = Int32(picture.width)
      let icon = SDL_CreateRGBSurfaceWithFormatFrom(
        bytes.baseAddress, width, Int32(picture.height), 32, 4 * width, SDL_PIXELFORMAT_ARGB8888.rawValue)
      SDL_SetWindowIcon(window, icon)
      SDL_FreeSurface(icon)
    }
  }

  /// Brings the window back from being minimised, and to the front.
  func raise() {
    if !isVisible { SDL_RestoreWindow(window) }
    SDL_RaiseWindow(window)
  }

  private func has(_ flag: SDL_WindowFlags) -> Bool {
    SDL_GetWindowFlags(window) & flag.rawValue != 0
  }

  private static func fitting(_ wanted: Point) -> PixelSize {
    var screen = SDL_Rect(x: 0, y: 0, w: .max, h: .max)
    SDL_GetDisplayUsableBounds(0, &screen)
    let sides = pointwiseMin(wanted, Point(Double(screen.w), Double(screen.h)) * 0.94)
    return PixelSize(width: max(Int(saturating: sides.x), 1), height: max(Int(saturating: sides.y), 1))
  }
}
