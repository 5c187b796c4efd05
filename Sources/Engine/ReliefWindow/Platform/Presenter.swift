internal import CSDL
import ReliefGraphics
import ReliefRaster
import ReliefSystem

/// A way of getting pixels onto the screen. Which is faster depends on the machine.
protocol Presenter: AnyObject {
  var pixelSize: PixelSize { get }
  /// Whether `present` waits for the screen.
  var hasVsync: Bool { get }
  /// Memory of `pixelSize` to draw the next frame into. It holds the last frame, unless the window was resized.
  func surface() throws(ReliefError) -> Surface
  func present(_ changed: [PixelRect])
}

/// Draws straight into memory that X11 shares. Without a graphics card this is ten times as fast as a texture,
/// which would go through software OpenGL.
final class SurfacePresenter: Presenter {
  let hasVsync: Bool = false
  private let window: WindowHandle
  /// For a screen whose pixels are not laid out as ours are.
  private var staging: Offscreen?

  init(_ window: WindowHandle) {
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, Video.driver == "x11" ? "0" : "1")
    self.window = window
  }

  var pixelSize: PixelSize {
    SDL_GetWindowSurface(window.pointer).map { PixelSize(width: Int($0.pointee.w), height: Int($0.pointee.h)) }
      ?? PixelSize(width: 1, height: 1)
  }

  func surface() throws(ReliefError) -> Surface {
    guard let screen = SDL_GetWindowSurface(window.pointer)?.pointee else { throw Video.failure("draw in the window") }
    guard [SDL_PIXELFORMAT_RGB888, SDL_PIXELFORMAT_ARGB8888].map(\.rawValue).contains(screen.format.pointee.format)
    else {
      return staging.resized(to: pixelSize).surface
    }
    let pixels = screen.pixels.assumingMemoryBound(to: UInt32.self)
    return Surface(pixels: pixels, width: Int(screen.w), height: Int(screen.h), stride: Int(screen.pitch) / 4)
  }

  func present(_ changed: [PixelRect]) {
    if let source = staging?.surface, let screen = SDL_GetWindowSurface(window.pointer)?.pointee {
      SDL_ConvertPixels(
        screen.w, screen.h, SDL_PIXELFORMAT_ARGB8888.rawValue, source.pixels, Int32(4 * source.stride),
        screen.format.pointee.format, screen.pixels, screen.pitch)
    }
    SDL_UpdateWindowSurfaceRects(window.pointer, changed.map(SDL_Rect.init), Int32(changed.count))
  }
}

/// Uploads what changed to a texture, and shows that in step with the screen. Wayland has no other way in SDL 2.
final class TexturePresenter: Presenter {
  private let window: WindowHandle
  private let renderer: OpaquePointer
  private var texture: OpaquePointer?
  private var memory: Offscreen?

  init?(_ window: WindowHandle) {
    let flags = SDL_RENDERER_ACCELERATED.rawValue | SDL_RENDERER_PRESENTVSYNC.rawValue
    guard let renderer = SDL_CreateRenderer(window.pointer, -1, flags) else { return nil }
    self.window = window
    self.renderer = renderer
  }

  deinit {
    SDL_DestroyRenderer(renderer)  // And with it the texture.
  }

  var hasVsync: Bool {
    var info = SDL_RendererInfo()
    return SDL_GetRendererInfo(renderer, &info) == 0 && info.flags & SDL_RENDERER_PRESENTVSYNC.rawValue != 0
  }

  /// Whether OpenGL is being done by the processor after all, as it is on a remote or virtual display.
  var isEmulated: Bool {
    typealias GetString = @convention(c) (UInt32) -> UnsafePointer<CChar>?
    let rendererName: UInt32 = 0x1F01
    let name = SDL_GL_GetProcAddress("glGetString").flatMap { unsafeBitCast($0, to: GetString.self)(rendererName) }
    return name.map { name in
      ["llvmpipe", "softpipe", "Software"].contains { (word: String) in SDL_strstr(name, word) != nil }
    } ?? false
  }

  var pixelSize: PixelSize {
    var width: Int32 = 1
    var height: Int32 = 1
    SDL_GetRendererOutputSize(renderer, &width, &height)
    return PixelSize(width: max(Int(width), 1), height: max(Int(height), 1))
  }

  func surface() throws(ReliefError) -> Surface {
    let size = pixelSize
    let before = memory
    let surface = memory.resized(to: size).surface
    guard memory !== before || texture == nil else { return surface }
    if let texture { SDL_DestroyTexture(texture) }
    texture = SDL_CreateTexture(
      renderer, SDL_PIXELFORMAT_RGB888.rawValue, Int32(SDL_TEXTUREACCESS_STATIC.rawValue), Int32(size.width),
      Int32(size.height))
    guard texture != nil else { throw Video.failure("draw in a window of this size") }
    return surface
  }

  func present(_ changed: [PixelRect]) {
    guard let surface = memory?.surface else { return }
    for area in changed {
      var rect = SDL_Rect(area)
      SDL_UpdateTexture(texture, &rect, surface.pixels + (area.y * surface.stride + area.x), Int32(4 * surface.stride))
    }
    SDL_RenderCopy(renderer, texture, nil, nil)
    SDL_RenderPresent(renderer)
  }
}

extension Offscreen? {
  fileprivate mutating func resized(to size: PixelSize) -> Offscreen {
    if let self, self.surface.width == size.width, self.surface.height == size.height { return self }
    let fresh = Offscreen(size: size)
    self = fresh
    return fresh
  }
}

extension SDL_Rect {
  init(_ area: PixelRect) {
    self.init(x: Int32(area.x), y: Int32(area.y), w: Int32(area.width), h: Int32(area.height))
  }
}
