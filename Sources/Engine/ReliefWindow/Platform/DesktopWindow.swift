internal import CSDL
import ReliefGraphics
import ReliefSystem

/// Owns SDL's window. A presenter holds on to it, since SDL wants the window to be destroyed last.
final class WindowHandle {
  let pointer: OpaquePointer

  init(title: String, size: PixelSize) throws(ReliefError) {
    let centred = Int32(SDL_WINDOWPOS_CENTERED_MASK)
    let flags = SDL_WINDOW_RESIZABLE.rawValue | SDL_WINDOW_ALLOW_HIGHDPI.rawValue | SDL_WINDOW_HIDDEN.rawValue
    guard let pointer = SDL_CreateWindow(title, centred, centred, Int32(size.width), Int32(size.height), flags) else {
      throw Video.failure("open a window")
    }
    self.pointer = pointer
  }

  deinit {
    SDL_DestroyWindow(pointer)
  }
}

/// A resizable window, with the presenter that suits this machine.
final class DesktopWindow {
  let presenter: any Presenter
  private let handle: WindowHandle
  private let chosenScale: Double?
  private let desktopScale: Double = X11.scale

  /// - Parameters:
  ///   - title: For the title bar.
  ///   - size: In the desktop's own units, which are pixels on X11.
  ///   - points: The size to take, or as much of it as fits on the screen, if `size` is nil.
  ///   - scale: Pixels to a point, in place of the desktop's.
  init(title: String, size: PixelSize?, points: Size, scale: Double?) throws(ReliefError) {
    let size = size ?? Self.fitting(points.diagonal * (Video.driver == "x11" ? scale ?? desktopScale : 1))
    chosenScale = scale
    if let textured = try Self.withTexture(title: title, size: size) {
      (handle, presenter) = textured
    } else {
      handle = try WindowHandle(title: title, size: size)
      presenter = SurfacePresenter(handle)
    }
    SDL_ShowWindow(handle.pointer)
  }

  /// Pixels to a point.
  var scale: Double { chosenScale ?? pixelsPerUnit * desktopScale }

  /// In points.
  var size: Size { Size(presenter.pixelSize.diagonal / scale) }

  /// Pixels to a unit of the positions in SDL's events.
  var pixelsPerUnit: Double {
    var width: Int32 = 1
    SDL_GetWindowSize(handle.pointer, &width, nil)
    return Double(presenter.pixelSize.width) / Double(max(width, 1))
  }

  var isVisible: Bool { !has(SDL_WINDOW_MINIMIZED) && !has(SDL_WINDOW_HIDDEN) }

  /// Frames a second: the screen's own rate where presenting waits for it, and else 60.
  var frameRate: Double {
    var mode = SDL_DisplayMode()
    SDL_GetCurrentDisplayMode(max(SDL_GetWindowDisplayIndex(handle.pointer), 0), &mode)
    return Pacer.frameRate(refreshRate: Int(mode.refresh_rate), hasVsync: presenter.hasVsync)
  }

  var isFullScreen: Bool {
    get { has(SDL_WINDOW_FULLSCREEN) }
    set { SDL_SetWindowFullscreen(handle.pointer, newValue ? SDL_WINDOW_FULLSCREEN_DESKTOP.rawValue : 0) }
  }

  var title: String = "" {
    didSet {
      guard title != oldValue else { return }
      SDL_SetWindowTitle(handle.pointer, title)
      X11.setTitle(title, of: handle.pointer)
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
      SDL_SetWindowIcon(handle.pointer, icon)
      SDL_FreeSurface(icon)
    }
  }

  /// Brings the window back from being minimised, and to the front.
  func raise() {
    if !isVisible { SDL_RestoreWindow(handle.pointer) }
    SDL_RaiseWindow(handle.pointer)
  }

  private func has(_ flag: SDL_WindowFlags) -> Bool {
    SDL_GetWindowFlags(handle.pointer) & flag.rawValue != 0
  }

  /// Nil where a texture cannot be had or would be slower. RELIEF_PRESENT, as "texture" or "surface", overrides that.
  private static func withTexture(title: String, size: PixelSize) throws(ReliefError) -> (WindowHandle, any Presenter)?
  {
    let choice = environment("RELIEF_PRESENT") ?? (Video.driver == "wayland" ? "texture" : nil)
    guard choice.map({ $0 == "texture" }) ?? Video.hasGraphicsCard else { return nil }
    let handle = try WindowHandle(title: title, size: size)
    return TexturePresenter(handle).flatMap { choice == nil && $0.isEmulated ? nil : (handle, $0) }
  }

  private static func fitting(_ wanted: Point) -> PixelSize {
    var screen = SDL_Rect(x: 0, y: 0, w: .max, h: .max)
    SDL_GetDisplayUsableBounds(0, &screen)
    let sides = pointwiseMin(wanted, Point(Double(screen.w), Double(screen.h)) * 0.94)
    return PixelSize(width: max(Int(saturating: sides.x), 1), height: max(Int(saturating: sides.y), 1))
  }
}
