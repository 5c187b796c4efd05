internal import CSDL
import ReliefGraphics
import ReliefRaster
import ReliefSystem

/// Gets pixels onto the screen, and destroys the window once it has no more use for it.
///
/// With a graphics card it uploads what changed to a texture, and shows that in step with the screen. Without one it
/// draws straight into memory that X11 shares, which is ten times as fast as software OpenGL.
final class Presenter {
  private let window: OpaquePointer
  private let renderer: OpaquePointer?
  private var texture: OpaquePointer?
  /// What is drawn into for a texture, or for a screen whose pixels are not laid out as ours are.
  private var memory: Offscreen?

  init(taking window: OpaquePointer, usesTexture: Bool) {
    let flags = SDL_RENDERER_ACCELERATED.rawValue | SDL_RENDERER_PRESENTVSYNC.rawValue
    self.window = window
    renderer = usesTexture ? SDL_CreateRenderer(window, -1, flags) : nil
  }

  deinit {
    if let renderer { SDL_DestroyRenderer(renderer) }  // And with it the texture.
    SDL_DestroyWindow(window)
  }

  /// Whether `present` waits for the screen.
  var hasVsync: Bool {
    var info = SDL_RendererInfo()
    return SDL_GetRendererInfo(renderer, &info) == 0 && info.flags & SDL_RENDERER_PRESENTVSYNC.rawValue != 0
  }

  var pixelSize: PixelSize {
    var width: Int32 = 1
    var height: Int32 = 1
    SDL_GetWindowSizeInPixels(window, &width, &height)
    return PixelSize(width: max(Int(width), 1), height: max(Int(height), 1))
  }

  /// Memory of `pixelSize` to draw the next frame into. It holds the last frame, unless the window was resized.
  func surface() throws(ReliefError) -> Surface {
    if renderer == nil {
      guard let screen = SDL_GetWindowSurface(window)?.pointee else { throw Video.failure("draw in the window") }
      if [SDL_PIXELFORMAT_RGB888, SDL_PIXELFORMAT_ARGB8888].map(\.rawValue).contains(screen.format.pointee.format) {
        let pixels = screen.pixels.assumingMemoryBound(to: UInt32.self)
        return Surface(pixels: pixels, width: Int(screen.w), height: Int(screen.h), stride: Int(screen.pitch) / 4)
      }
    }
    let size = pixelSize
    if let kept = memory?.surface, kept.width == size.width, kept.height == size.height { return kept }
    if let renderer {
      if let texture { SDL_DestroyTexture(texture) }
      texture = SDL_CreateTexture(
        renderer, SDL_PIXELFORMAT_RGB888.rawValue, Int32(SDL_TEXTUREACCESS_STATIC.rawValue), Int32(size.width),
        Int32(size.height))
      guard texture != nil else { throw Video.failure("draw in a window of this size") }
    }
    let fresh = Offscreen(size: size)
    memory = fresh
    return fresh.surface
  }

  func present(_ changed: [PixelRect]) {
    if let texture, let source = memory?.surface {
      for area in changed {
        var rect = SDL_Rect(area)
        SDL_UpdateTexture(texture, &rect, source.pixels + (area.y * source.stride + area.x), Int32(4 * source.stride))
      }
      SDL_RenderCopy(renderer, texture, nil, nil)
      return SDL_RenderPresent(renderer)
    }
    if let source = memory?.surface, let screen = SDL_GetWindowSurface(window)?.pointee {
      SDL_ConvertPixels(
        screen.w, screen.h, SDL_PIXELFORMAT_ARGB8888.rawValue, source.pixels, Int32(4 * source.stride),
        screen.format.pointee.format, screen.pixels, screen.pitch)
    }
    SDL_UpdateWindowSurfaceRects(window, changed.map(SDL_Rect.init), Int32(changed.count))
  }
}

extension SDL_Rect {
  init(_ area: PixelRect) {
    self.init(x: Int32(area.x), y: Int32(area.y), w: Int32(area.width), h: Int32(area.height))
  }
}
