internal import CSDL
import ReliefGraphics
import ReliefSystem

/// A resizable window, with the presenter that suits this machine.
final class DesktopWindow {
  /// Owns SDL's window, so that it is destroyed after the presenter that draws into it.
  private final class Handle {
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

  private let handle: Handle
  private var output: (any Presenter)?
  private let chosenScale: Double?
  private let desktopScale: Double = Video.x11Scale

  /// - Parameters:
  ///   - title: For the title bar.
  ///   - size: In the desktop's own units, which are pixels on X11.
  ///   - points: The size to take, or as much of it as fits on the screen, if `size` is nil.
  ///   - scale: Pixels to a point, in place of the desktop's.
  init(title: String, size: PixelSize?, points: Size, scale: Double?) throws(ReliefError) {
    let size = size ?? Self.fitting(points.diagonal * (Video.driver == "x11" ? scale ?? desktopScale : 1))
    chosenScale = scale
    if let textured = try Self.withTexture(title: title, size: size) {
      (handle, output) = textured
    } else {
      handle = try Handle(title: title, size: size)
      output = SurfacePresenter(handle.pointer)
    }
    SDL_ShowWindow(handle.pointer)
  }

  deinit {
    output = nil
  }

  var presenter: any Presenter { output ?? SurfacePresenter(handle.pointer) }

  /// Pixels to a point.
  var scale: Double { chosenScale ?? pixelsPerUnit * desktopScale }

  /// Pixels to a unit of the positions in SDL's events.
  var pixelsPerUnit: Double {
    var width: Int32 = 1
    SDL_GetWindowSize(handle.pointer, &width, nil)
    return Double(presenter.pixelSize.width) / Double(max(width, 1))
  }

  var isVisible: Bool { !has(SDL_WINDOW_MINIMIZED) && !has(SDL_WINDOW_HIDDEN) }
  var display: Int32 { max(SDL_GetWindowDisplayIndex(handle.pointer), 0) }

  var isFullScreen: Bool {
    get { has(SDL_WINDOW_FULLSCREEN) }
    set { SDL_SetWindowFullscreen(handle.pointer, newValue ? SDL_WINDOW_FULLSCREEN_DESKTOP.rawValue : 0) }
  }

  var title: String {
    get { String(cString: SDL_GetWindowTitle(handle.pointer)) }
    set { if newValue != title { SDL_SetWindowTitle(handle.pointer, newValue) } }
  }

  /// Whether keys are turned into text, by an input method if there is one.
  var takesText: Bool {
    get { SDL_IsTextInputActive() == SDL_TRUE }
    set { if newValue != takesText { newValue ? SDL_StartTextInput() : SDL_StopTextInput() } }
  }

  var clipboard: String {
    guard let text = SDL_GetClipboardText() else { return "" }
    defer { SDL_free(text) }
    return String(cString: text)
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
  private static func withTexture(title: String, size: PixelSize) throws(ReliefError) -> (Handle, any Presenter)? {
    let choice = environment("RELIEF_PRESENT") ?? (Video.driver == "wayland" ? "texture" : nil)
    guard choice.map({ $0 == "texture" }) ?? Video.hasGraphicsCard else { return nil }
    let handle = try Handle(title: title, size: size)
    return withExtendedLifetime(handle) {
      TexturePresenter(handle.pointer).flatMap { choice == nil && $0.isEmulated ? nil : (handle, $0) }
    }
  }

  private static func fitting(_ wanted: Point) -> PixelSize {
    var screen = SDL_Rect(x: 0, y: 0, w: .max, h: .max)
    SDL_GetDisplayUsableBounds(0, &screen)
    let sides = pointwiseMin(wanted, Point(Double(screen.w), Double(screen.h)) * 0.94)
    return PixelSize(width: max(Int(saturating: sides.x), 1), height: max(Int(saturating: sides.y), 1))
  }
}
