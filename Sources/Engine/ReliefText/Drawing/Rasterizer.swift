internal import CSDL
import ReliefGraphics
import ReliefSystem

/// A drawn word. The pixels last only as long as the call that is given them.
struct WordImage {
  /// Coverage, a byte a pixel, or else premultiplied colours if the face has its own.
  let pixels: UnsafeRawPointer
  /// The bytes from one row to the next.
  let pitch: Int
  let size: PixelSize
  /// The pixel corner at which the word's baseline starts.
  let origin: SIMD2<Int>
}

/// A face opened in SDL2_ttf, unhinted.
final class Rasterizer {
  private let face: Face
  private let file: FontFile
  private let font: OpaquePointer
  /// Pixels in an em, across and down.
  private var em: Point = .zero

  init?(_ face: Face, in file: FontFile) {
    // This is never undone, and the count that it keeps leaves other users of SDL2_ttf alone.
    if TTF_WasInit() == 0 { TTF_Init() }
    let stream =
      file.bytes.isEmpty
      ? SDL_RWFromFile(face.path.systemString, "rbe")
      : SDL_RWFromConstMem(file.bytes.baseAddress, Int32(file.bytes.count))
    // The stream is closed with the font, or on failure. For a face of fixed sizes, 0 points means the first.
    guard let font = TTF_OpenFontIndexRW(stream, 1, face.fixedSize == nil ? 16 : 0, face.index) else { return nil }
    self.face = face
    self.file = file
    self.font = font
    TTF_SetFontHinting(font, TTF_HINTING_NONE)
  }

  deinit {
    TTF_CloseFont(font)
  }

  /// Does nothing if the font is too damaged to draw the word.
  /// - Parameter box: From the word's metrics. SDL2_ttf's surface starts at its top left corner.
  func draw(_ word: Word, box: Rect, em: Point, into body: (WordImage) -> Void) {
    if em != self.em && face.fixedSize == nil { resize(to: em) }
    TTF_SetFontScriptName(font, word.style.script)
    TTF_SetFontDirection(font, word.style.isRightToLeft ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR)
    // A shaded surface's indices are coverage whatever the colours. Blended black is as good as premultiplied.
    let black = SDL_Color(r: 0, g: 0, b: 0, a: 255)
    let result =
      face.isColored
      ? TTF_RenderUTF8_Blended(font, word.text, black) : TTF_RenderUTF8_Shaded(font, word.text, black, black)
    defer { SDL_FreeSurface(result) }
    guard let surface = result?.pointee, let pixels = surface.pixels else { return }

    let corner = (-box.min * em / Double(Word.unitsPerEm)).rounded(.toNearestOrEven)
    let origin = SIMD2(Int(saturating: corner.x), max(Int(saturating: corner.y), Int(TTF_FontAscent(font))))
    let size = PixelSize(width: Int(surface.w), height: Int(surface.h))
    body(WordImage(pixels: pixels, pitch: Int(surface.pitch), size: size, origin: origin))
  }

  private func resize(to em: Point) {
    self.em = em
    // Sizes are whole points, but one point at any resolution gives steps of 1/72 pixel, on each axis by itself.
    let resolution = SIMD2<UInt32>(em * 72, rounding: .toNearestOrAwayFromZero)
    TTF_SetFontSizeDPI(font, 1, resolution.x, resolution.y)
  }
}
