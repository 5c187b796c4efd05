internal import CSDL
import ReliefGraphics
import ReliefSystem

/// A face opened in SDL2_ttf, unhinted. Neither it nor the FreeType library behind it is safe across threads.
final class OpenFont {
  /// SDL2_ttf moves a word whose ink starts left of its origin, and does not say how far. Blanks before it prevent
  /// that. This one is seldom kerned, and HarfBuzz makes it up for a font that lacks it.
  private static let blank: String = "\u{2003}"
  /// The most that may pile up in the font's own cache of 256 glyphs.
  private static let glyphBudget: Double = 2e6

  let face: Face
  let file: FontFile
  /// Pixels in an em, across and down.
  private(set) var em: Point = .zero
  /// How many times its size has changed.
  private(set) var resizings: Int = 0
  private let font: OpaquePointer
  private var drawn: Set<Unicode.Scalar> = []
  private var blankWidths: [Int: Int] = [:]

  init(_ face: Face, in file: FontFile) throws(ReliefError) {
    // This is never undone, and the count that it keeps leaves other users of SDL2_ttf alone.
    if TTF_WasInit() == 0 { TTF_Init() }
    // The stream is closed with the font, or on failure. For a face of fixed sizes, 0 points means the first.
    guard let font = TTF_OpenFontIndexRW(file.newStream(), 1, face.fixedSize == nil ? 16 : 0, face.index) else {
      let reason = String(cString: SDL_GetError())
      throw ReliefError(file: face.path, "cannot open this font (\(reason))", fix: "Choose another, or reinstall it.")
    }
    (self.face, self.font, self.file) = (face, font, file)
    TTF_SetFontHinting(font, TTF_HINTING_NONE)
  }

  deinit {
    TTF_CloseFont(font)
  }

  /// Also empties the glyph cache.
  func resize(to em: Point) {
    if em != self.em { resizings += 1 }
    (self.em, drawn, blankWidths) = (em, [], [:])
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
      advance = max(size(of: padding + word.text + padding).width - width(ofBlanks: 2 * blanks), 0)
      if units(bare.width - advance) < Word.unitsPerEm / 2 { break }
      blanks = Self.blanks(toHold: units(bare.width))
    }
    let excess = bare.height - Int(TTF_FontHeight(font))
    return Word.Metrics(
      advance: units(advance), overhang: units(max(bare.width - advance, 0) + 1),
      ascent: units(Int(TTF_FontAscent(font)) + excess), descent: units(excess - Int(TTF_FontDescent(font))))
  }

  /// Does nothing if the font is too damaged to draw the word.
  func draw(_ word: Word, overhang: Int, into body: (WordImage) -> Void) {
    prepare(for: word)
    defer { limitGlyphCache(after: word) }
    let blanks = Self.blanks(toHold: overhang)
    let padding = String(repeating: Self.blank, count: blanks)
    let text = word.style.isRightToLeft ? word.text + padding : padding + word.text
    let left = width(ofBlanks: blanks)
    // A font may kern the word into the blanks a little.
    let margin = min(Int(saturating: (Double(overhang) / Double(Word.unitsPerEm) + 0.2) * em.x) + 2, left)
    render(text, skipping: left - margin) { pixels, pitch, size, colors in
      let top = size.height > TTF_FontHeight(font) ? rowsAboveAscent(of: text) : 0
      let origin = SIMD2(margin, top + Int(TTF_FontAscent(font)))
      body(WordImage(pixels: pixels, pitch: pitch, size: size, origin: origin, colors: colors))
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

  private func width(ofBlanks count: Int) -> Int {
    let width = blankWidths[count] ?? size(of: String(repeating: Self.blank, count: count)).width
    blankWidths[count] = width
    return width
  }

  /// Gives `text` without its first columns: its coverage, the bytes in a row, its size, and any colours.
  private func render(
    _ text: String, skipping columns: Int = 0, into body: (UnsafePointer<UInt8>, Int, PixelSize, Picture?) -> Void
  ) {
    // A shaded surface's indices are coverage whatever the colours. Blended black is as good as premultiplied.
    let black = SDL_Color(r: 0, g: 0, b: 0, a: 255)
    let result =
      face.isColored ? TTF_RenderUTF8_Blended(font, text, black) : TTF_RenderUTF8_Shaded(font, text, black, black)
    defer { SDL_FreeSurface(result) }
    guard let surface = result?.pointee, let pixels = surface.pixels, surface.w > columns else { return }
    let (pitch, size) = (Int(surface.pitch), PixelSize(width: Int(surface.w) - columns, height: Int(surface.h)))
    guard face.isColored else { return body(pixels.assumingMemoryBound(to: UInt8.self) + columns, pitch, size, nil) }
    let colors = (0..<size.height).flatMap { y in
      UnsafeBufferPointer(start: (pixels + y * pitch).assumingMemoryBound(to: UInt32.self) + columns, count: size.width)
    }
    body(
      colors.map { UInt8($0 >> 24) }, size.width, size, Picture(width: size.width, height: size.height, pixels: colors))
  }

  /// Ink above the ascent pushes the baseline down, and SDL2_ttf does not say how far. An underline gives it away.
  private func rowsAboveAscent(of text: String) -> Int {
    func underlineRow(of text: String) -> Int {
      var row = 0
      render(text) { pixels, pitch, size, _ in row = (0..<size.height).first { pixels[$0 * pitch] == 255 } ?? 0 }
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
