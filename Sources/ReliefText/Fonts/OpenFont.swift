internal import CSDL
import ReliefGraphics
import ReliefSystem

/// A face opened in SDL2_ttf, unhinted. Neither it nor the FreeType library behind it is safe across threads.
final class OpenFont {
  /// A word as pixels, which last only as long as the call that is given them.
  struct Image {
    let pixels: UnsafePointer<UInt8>
    let pitch: Int
    let size: PixelSize
    /// The pixel corner at which the word's baseline starts.
    let origin: SIMD2<Int>
  }

  /// SDL2_ttf moves a word whose ink starts left of its origin, and does not say how far. Blanks before it prevent
  /// that. This one is seldom kerned, and HarfBuzz makes it up for a font that lacks it.
  private static let blank: String = "\u{2003}"
  /// The most that may pile up in the font's own cache of 256 glyphs.
  private static let glyphBudget: Double = 2e6

  let face: Face
  /// Pixels in an em, across and down.
  private(set) var em: Point = .zero
  private let font: OpaquePointer
  private var drawn: Set<Unicode.Scalar> = []

  init(_ face: Face) throws(ReliefError) {
    guard TTF_WasInit() > 0 || TTF_Init() == 0, let font = TTF_OpenFontIndex(face.path, 16, face.index) else {
      let reason = String(cString: SDL_GetError())
      throw ReliefError(file: face.path, "cannot open this font (\(reason))", fix: "Choose another, or reinstall it.")
    }
    (self.face, self.font) = (face, font)
    TTF_SetFontHinting(font, TTF_HINTING_NONE)
  }

  deinit {
    TTF_CloseFont(font)
  }

  /// Also empties the glyph cache.
  func resize(to em: Point) {
    (self.em, drawn) = (em, [])
    guard face.fixedSize == nil else { return }
    // Sizes are whole points, but one point at any resolution gives steps of 1/72 pixel, on each axis by itself.
    let resolution = SIMD2<UInt32>(em * 72, rounding: .toNearestOrAwayFromZero)
    TTF_SetFontSizeDPI(font, 1, resolution.x, resolution.y)
  }

  func measure(_ word: Word) -> Word.Metrics {
    prepare(for: word)
    func units(_ pixels: Int) -> Int { Int(saturating: Double(pixels * Word.unitsPerEm) / em.x) }
    // A size takes in the ink as well as the advance, unless blanks on both sides hold the overhang.
    let bare = size(of: word.text)
    var (blanks, advance) = (1, 0)
    for _ in 0..<2 {
      let padding = String(repeating: Self.blank, count: blanks)
      advance = max(size(of: padding + word.text + padding).width - size(of: padding + padding).width, 0)
      if units(bare.width - advance) < Word.unitsPerEm / 2 { break }
      blanks = Self.blanks(toHold: units(bare.width))
    }
    let excess = bare.height - Int(TTF_FontHeight(font))
    return Word.Metrics(
      advance: units(advance), overhang: units(max(bare.width - advance, 0) + 1),
      ascent: units(Int(TTF_FontAscent(font)) + excess), descent: units(excess - Int(TTF_FontDescent(font))))
  }

  /// Does nothing if the font is too damaged to draw the word.
  func draw(_ word: Word, overhang: Int, into body: (Image) -> Void) {
    prepare(for: word)
    defer { limitGlyphCache(after: word) }
    let padding = String(repeating: Self.blank, count: Self.blanks(toHold: overhang))
    let text = word.style.isRightToLeft ? word.text + padding : padding + word.text
    let left = size(of: padding).width
    render(text) { pixels, pitch, size in
      let top = size.height > TTF_FontHeight(font) ? rowsAboveAscent(of: text) : 0
      body(Image(pixels: pixels, pitch: pitch, size: size, origin: SIMD2(left, top + Int(TTF_FontAscent(font)))))
    }
  }

  private static func blanks(toHold overhang: Int) -> Int {
    // In a monospaced font the blank is only about half an em wide.
    min(1 + 2 * overhang / Word.unitsPerEm, 64)
  }

  private func prepare(for word: Word) {
    TTF_SetFontScriptName(font, word.style.script.tag)
    TTF_SetFontDirection(font, word.style.isRightToLeft ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR)
  }

  private func size(of text: String) -> PixelSize {
    var (width, height): (Int32, Int32) = (0, TTF_FontHeight(font))
    TTF_SizeUTF8(font, text, &width, &height)
    return PixelSize(width: Int(width), height: Int(height))
  }

  /// Gives the coverage of `text`, a byte a pixel, with the bytes in a row and the size.
  private func render(_ text: String, into body: (UnsafePointer<UInt8>, Int, PixelSize) -> Void) {
    let (white, black) = (SDL_Color(r: 255, g: 255, b: 255, a: 255), SDL_Color(r: 0, g: 0, b: 0, a: 255))
    let result =
      face.isColored ? TTF_RenderUTF8_Blended(font, text, white) : TTF_RenderUTF8_Shaded(font, text, white, black)
    guard let surface = result?.pointee, let pixels = surface.pixels?.assumingMemoryBound(to: UInt8.self) else {
      return
    }
    defer { SDL_FreeSurface(result) }
    let (pitch, size) = (Int(surface.pitch), PixelSize(width: Int(surface.w), height: Int(surface.h)))
    for y in 0..<size.height where face.isColored {
      let row = pixels + y * pitch
      for x in 0..<size.width {
        row[x] = UInt8(UnsafeRawPointer(row).load(fromByteOffset: 4 * x, as: UInt32.self) >> 24)
      }
    }
    body(pixels, pitch, size)
  }

  /// Ink above the ascent pushes the baseline down, and SDL2_ttf does not say how far. An underline gives it away.
  private func rowsAboveAscent(of text: String) -> Int {
    func underlineRow(of text: String) -> Int {
      var row = 0
      render(text) { pixels, pitch, size in row = (0..<size.height).first { pixels[$0 * pitch] == 255 } ?? 0 }
      return row
    }
    TTF_SetFontStyle(font, TTF_STYLE_UNDERLINE)
    defer { TTF_SetFontStyle(font, TTF_STYLE_NORMAL) }
    return underlineRow(of: text) - underlineRow(of: Self.blank)
  }

  private func limitGlyphCache(after word: Word) {
    guard 256 * em.x * em.y > Self.glyphBudget else { return }
    drawn.formUnion(word.text.unicodeScalars)
    if Double(drawn.count) * em.x * em.y > Self.glyphBudget { resize(to: em) }
  }
}
