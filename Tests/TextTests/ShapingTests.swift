import ReliefGraphics
import ReliefText
import TestSupport
import Testing

/// Holds Relief to HarfBuzz's and Pango's own programs.
struct ShapingTests {
  static let samples = [
    ("Inter:style=Regular", "AVATAR To Wave, fjord"), ("Inter:style=Black Italic", "jiffy Tj"),
    ("Noto Serif:style=Italic", "fjord office"), ("Noto Sans Mono:style=Regular", "fill jig"),
    ("Noto Sans:style=Regular", "Tiếng Ẫ x\u{302}\u{303}\u{301}\u{308}\u{304} q\u{323}\u{331}\u{330}"),
    ("Noto Naskh Arabic:style=Regular", "مَرْحَبًا بِالْعَالَمِ"), ("Noto Nastaliq Urdu:style=Regular", "نستعلیق خوبصورت"),
    ("Noto Naskh Arabic:style=Regular", String(repeating: "مستشفيات", count: 6)),
    ("Noto Sans Hebrew:style=Regular", "שָׁלוֹם עוֹלָם"), ("Noto Sans Devanagari:style=Regular", "क्षत्रिय हिन्दी"),
    ("Noto Sans Thai:style=Regular", "น้ำที่ปู่"), ("Noto Sans Khmer:style=Regular", "ភាសាខ្មែរ"),
    ("Noto Sans CJK JP:style=Regular", "你好世界"),
  ]

  @Test(arguments: samples)
  func advancesAreHarfBuzzs(pattern: String, text: String) throws {
    let file = try fontFile(pattern)
    let glyphs = try run(["hb-shape", "--font-size=10000", "--no-glyph-names", file, text]).output
    let expected = glyphs.matches(of: /\+(-?\d+)/).compactMap { Double($0.1) }.reduce(0, +) / 100
    #expect(abs(try layout(text, file, size: 100).size.width - expected) < 0.3)
  }

  @Test(arguments: samples)
  func glyphsLieWhereHarfBuzzDrawsThem(pattern: String, text: String) throws {
    let (file, folder) = (try fontFile(pattern), try ScratchFolder())
    try run(["hb-view", "--font-size=120", "--margin=150", "-o", folder["truth.png"], file, text])
    #expect(try layout(text, file, size: 120).mask().mismatch(with: Mask(file: folder["truth.png"])) < 0.08)
  }

  @Test(arguments: ["one שלום 12 (עולם) two", "שלום Swift 6.3 (עולם)!", "abc مرحبا 123 def"])
  func mixedDirectionsAreOrderedAsInPango(text: String) throws {
    let folder = try ScratchFolder()
    try run(["pango-view", "-q", "--font=DejaVu Sans 120px", "--hinting=none", "-o", folder["truth.png"], "-t", text])
    #expect(try layout(text, "DejaVu Sans", size: 120).mask().mismatch(with: Mask(file: folder["truth.png"])) < 0.12)
  }

  @Test func eachClusterFallsBackByItself() throws {
    let parts = ["Tilt", "क्षत्रिय", "你好", "น้ำ", "👍"]
    let missing = try layout("\u{10FFFF}", size: 60).mask()
    let alone = try parts.map { try layout($0, size: 60) }
    let together = try layout(parts.joined(), size: 60)
    #expect(abs(together.size.width - alone.map(\.size.width).reduce(0, +)) < 0.01)
    #expect(abs(together.mask().area / alone.map { $0.mask().area }.reduce(0, +) - 1) < 0.01)
    #expect(try layout("你", size: 60).mask().mismatch(with: missing) > 0.2)
  }

  @Test func composedAndDecomposedLettersAreTheSame() throws {
    let (composed, decomposed) = (
      "Vi\u{1EC7}t caf\u{E9} \u{1EA4} V", "Vie\u{323}\u{302}t cafe\u{301} A\u{302}\u{301} V"
    )
    #expect(try layout(composed, width: 70).mask() == layout(decomposed, width: 70).mask())
  }

  @Test func aFontWithoutLoneAccentsStillDrawsADecomposedLetter() throws {
    let folder = try ScratchFolder()
    let file = folder["subset.ttf"]
    try run(["hb-subset", "--unicodes=20-7E,E9", "--output-file=" + file, fontFile("Noto Serif:style=Italic")])
    #expect(try layout("cafe\u{301}", file).mask() == layout("caf\u{E9}", file).mask())
  }

  @Test func aNoBreakSpaceLooksLikeASpace() throws {
    #expect(try layout("10\u{A0}km", size: 60).mask().mismatch(with: layout("10 km", size: 60).mask()) < 0.02)
  }

  @Test(arguments: ["👍🏽", "🇯🇵", "👩‍🚀", "1️⃣", "❤️"])
  func anEmojiSequenceIsOnePicture(emoji: String) throws {
    let block = try layout(emoji, size: 100)
    #expect(block.size.width == (try layout("😀", size: 100).size.width))
    #expect(block.mask().area > 4000)
  }

  @Test(arguments: [true, false])
  func anEmojiKeepsItsFeatures(keepingColors: Bool) throws {
    let region = PixelRect(x: 0, y: 0, width: 130, height: 130)
    let stencil = try layout("😀", size: 100).stencil(scale: .one, region: region, keepingColors: keepingColors)
    let pairs = zip(try #require(stencil.ink).pixels, stencil.coverage.pixels)
    #expect(pairs.allSatisfy { ink, coverage in ink >> 24 <= coverage && ink >> 16 & 255 <= ink >> 24 })
    let inside = pairs.filter { $1 == 255 }.map(\.0)
    if keepingColors {
      #expect(inside.count { $0 >> 16 & 255 > 220 && $0 & 255 < 100 } > inside.count / 2, "It is mostly yellow.")
    } else {
      #expect(inside.contains { $0 >> 24 > 230 } && inside.contains { $0 >> 24 < 130 })
    }
  }
}
