internal import CSDL
import ReliefGraphics
import ReliefSystem

/// Decodes JPEG and WebP through SDL2_image, which needs no `SDL_Init` for it.
struct SDLImage: Sendable {
  private typealias Loader = @convention(c) (UnsafeMutablePointer<SDL_RWops>) -> UnsafeMutablePointer<SDL_Surface>?

  private static let shared: Result<SDLImage, ReliefError> = Result { () throws(ReliefError) in try SDLImage() }
  private let loadJPEG: Loader
  private let loadWebP: Loader

  private init() throws(ReliefError) {
    let library = try SharedLibrary("libSDL2_image-2.0.so.0", package: "libsdl2-image-2.0-0")
    loadJPEG = try library.symbol("IMG_LoadJPG_RW")
    loadWebP = try library.symbol("IMG_LoadWEBP_RW")
    // The loaders would do this themselves, but not safely on two threads at once.
    let start: @convention(c) (Int32) -> Int32 = try library.symbol("IMG_Init")
    let (jpeg, webp): (Int32, Int32) = (1, 8)
    _ = start(jpeg | webp)
  }

  static func read(_ file: InputFile, header: PhotoHeader) throws(ReliefError) -> Raster {
    let library = try shared.get(for: file)
    guard let stream = SDL_RWFromFile(file.path, "rbe") else { throw .system("read it", file: file.path) }
    defer { SDL_RWclose(stream) }
    guard let surface = (header.format == .jpeg ? library.loadJPEG : library.loadWebP)(stream) else {
      throw file.damaged(String(cString: SDL_GetError()), as: header.format.rawValue)
    }
    defer { SDL_FreeSurface(surface) }

    let (image, format) = (surface.pointee, surface.pointee.format.pointee)
    // SDL2_image hands a CMYK file's inks over unconverted, in a surface that claims to be ARGB.
    let isCMYK = header.format == .jpeg && format.BytesPerPixel == 4
    var collector = RowCollector(size: PixelSize(width: Int(image.w), height: Int(image.h)))
    var row = [UInt32](repeating: 0, count: Int(image.w))
    for y in 0..<Int(image.h) {
      let source = image.pixels + y * Int(image.pitch)
      if isCMYK {
        // They are stored inverted, so C, M and Y are red, green and blue before K darkens them.
        for x in row.indices {
          let inks = source.load(fromByteOffset: 4 * x, as: UInt32.self)
          row[x] = (inks.byteSwapped >> 8).faded(to: inks.alpha) | 0xFF00_0000
        }
      } else if SDL_ConvertPixels(
        image.w, 1, format.format, source, image.pitch, SDL_PIXELFORMAT_ARGB8888.rawValue, &row, 4 * image.w) != 0
      {
        throw file.damaged(String(cString: SDL_GetError()), as: header.format.rawValue)
      }
      collector.add(row, y: y)
    }
    return header.orientation.righted(collector.finish(isLossy: header.isLossy))
  }
}
