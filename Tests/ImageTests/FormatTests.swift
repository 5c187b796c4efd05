import Foundation
import ReliefGraphics
import TestSupport
import Testing

@testable import ReliefImage

/// The formats that gdk-pixbuf and poppler read.
@Suite struct FormatTests {
  let folder: ScratchFolder

  init() throws { folder = try ScratchFolder() }

  private func pixels(_ path: String) throws -> Picture { try ArtworkFile(path).raster().picture }

  @Test(arguments: [
    ("a.bmp", ""), ("a.tif", ""), ("a.tif", "-compress lzw -endian msb"), ("a.tif", "-define tiff:alpha=associated"),
    ("TIFF64:a.tif", ""), ("a.ico", ""),
  ])
  func pixelsAndTheirAlphaComeOutAsTheyWentIn(name: String, options: String) throws {
    var random = SeededRandom(seed: 1)
    let picture = random.picture(24, 16)
    #expect(try pixels(folder.encode(picture, options, as: name)).distance(to: multiplied(picture)) <= 2)
  }

  @Test func aGIFKeepsItsClearPixels() throws {
    let picture = Picture(9, 7) { x, y in [0, 0xFFFF_0000, 0xFF20_40C0][(x + y) % 3] }
    #expect(try pixels(folder.encode(picture, as: "a.gif")) == picture)
  }

  @Test func anAVIFIsRead() throws {
    let picture = Picture(32, 32) { x, _ in x < 16 ? 0xFFC0_4020 : 0xFF20_40C0 }
    let source = try folder.encode(picture, as: "a.png")
    try run(["ffmpeg", "-i", source, "-pix_fmt", "yuv444p", "-crf", "0", "-cpu-used", "8", folder["a.avif"]])
    #expect(try pixels(folder["a.avif"]).distance(to: picture) <= 4)
  }

  @Test(arguments: ["PaletteAlpha", "PaletteAlpha -define tiff:endian=msb", "GrayscaleAlpha"])
  func aTIFFKeepsTheAlphaBesideItsPaletteOrGreys(type: String) throws {
    // With 16 colours or fewer, ImageMagick would write a palette of 4 bits.
    let (unit, alpha): (UInt32, UInt32) = type.hasPrefix("Gray") ? (0x03_0303, 0x80) : (0x01_0305, 0xFF)
    let picture = Picture(40, 6) { x, y in y < 2 ? 0 : alpha << 24 | unit * UInt32(x) }
    let path = try folder.encode(picture, "-type \(type) -depth 8", as: "a.tif")
    #expect(try pixels(path).distance(to: pixels(folder.encode(picture, as: "a.png"))) <= 1)
  }

  @Test func aTIFFIsTurnedUpright() throws {
    let picture = Picture(3, 2) { x, y in 0xFF00_0000 | UInt32(80 * x + 20 * y) }
    let path = try folder.encode(picture, "-orient right-top", as: "a.tif")
    #expect(try pixels(path) == folder.decoded(path, size: PixelSize(width: 2, height: 3), options: "-auto-orient"))
  }

  @Test(arguments: [48, 256]) func anIconGivesItsLargestPicture(side: Int) throws {
    let path = try folder.convert(
      nil, "-size 16x16 xc:blue -size \(side)x\(side) xc:#f008 -size 32x32 xc:lime", to: "a.ico")
    #expect(try pixels(path) == Picture(side, side) { _, _ in 0x8888_0000 })
  }

  @Test(arguments: ["a.gif", "a.webp"]) func anAnimationGivesTheFrameThatShowsMost(name: String) throws {
    let frames = try [0, 4, 9, 6].map { radius in
      try folder.encode(
        Picture(24, 24) { hypot(Double($0 - 12), Double($1 - 12)) < Double(radius) ? .black : .white },
        as: "\(radius).png")
    }
    let path = try folder.convert(
      nil, "-delay 10 \(frames.joined(separator: " ")) -define webp:lossless=true", to: name)
    #expect(try pixels(path) == pixels(frames[2]))
  }

  @Test func anAnimatedWebPIsTurnedUpright() throws {
    let picture = Picture(6, 4) { x, y in 0xFF00_0000 | UInt32(40 * x) << 16 | UInt32(60 * y) }
    let frames = try [
      folder.encode(picture, as: "1.png"), folder.encode(Picture(6, 4) { _, _ in .white }, as: "2.png"),
    ]
    try folder.convert(nil, "-delay 10 \(frames.joined(separator: " ")) -define webp:lossless=true", to: "a.webp")
    let halfTurn: [UInt8] = [73, 73, 42, 0, 8, 0, 0, 0, 1, 0, 0x12, 1, 3, 0, 1, 0, 0, 0, 3, 0, 0, 0, 0, 0, 0, 0]
    var bytes = try folder.bytes("a.webp") + Array("EXIF".utf8) + [26, 0, 0, 0] + halfTurn
    // The file's length, and the flag that says that it has EXIF.
    (bytes[4], bytes[5]) = (UInt8((bytes.count - 8) & 255), UInt8((bytes.count - 8) >> 8))
    bytes[20] |= 8
    #expect(try pixels(folder.write("turned.webp", bytes)) == Picture(6, 4) { picture[5 - $0, 3 - $1] })
  }

  /// A page of 100 points square.
  static func pdf(_ content: String) -> String {
    let objects = [
      "<</Type/Catalog/Pages 2 0 R>>", "<</Type/Pages/Kids[3 0 R]/Count 1>>",
      "<</Type/Page/Parent 2 0 R/MediaBox[0 0 100 100]/Contents 4 0 R/Resources<</Font<</F 5 0 R>>>>>>",
      "<</Length \(content.utf8.count)>>stream\n\(content)\nendstream",
      "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>",
    ]
    var (text, table) = ("%PDF-1.4\n", "xref\n0 6\n0000000000 65535 f \n")
    for (index, object) in objects.enumerated() {
      table += String(format: "%010d 00000 n \n", text.utf8.count)
      text += "\(index + 1) 0 obj\n\(object)\nendobj\n"
    }
    return text + table + "trailer<</Size 6/Root 1 0 R>>\nstartxref\n\(text.utf8.count)\n%%EOF\n"
  }

  @Test(arguments: ["", "1 g 0 0 100 100 re f "], [1.0, 8]) func aPDFIsDrawnAfreshAtEachScale(
    paper: String, scale: Double
  ) throws {
    let artwork = try Artwork.load(folder.write("a.ai", Self.pdf(paper + "1 0 0 rg 20 40 40 20 re f")), mask: .auto)
    let side = Int(100 * scale)
    let truth = Picture(side, side) { x, y in
      (20..<60).contains(x / Int(scale)) && (40..<60).contains(y / Int(scale)) ? 0xFFFF_0000 : 0
    }
    #expect(try #require(artwork.whole(scale: scale, keepingColors: true).ink).distance(to: truth) <= 1)
  }

  @Test func aPDFWithNothingToShowSaysWhy() throws {
    let notice = Self.pdf(
      "BT /F 1 Tf 1 40 Td (This is an Adobe Illustrator File that was saved without PDF Content.) Tj ET")
    let cases = [
      (notice, "PDF Compatible"), (String(Self.pdf("").dropLast(99)), "cut off"), ("%PDF-1.4\n%%EOF", "damaged"),
      (Self.pdf(""), "blank"),
    ]
    for (text, words) in cases { #expect(refusal(try folder.write("\(UUID())", text)).contains(words)) }
  }
}
