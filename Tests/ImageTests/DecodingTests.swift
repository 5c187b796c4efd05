import ReliefGraphics
import ReliefPNG
import ReliefSystem
import TestSupport
import Testing

@testable import ReliefImage
@testable import ReliefWriters

@Suite struct DecodingTests {
  let folder: ScratchFolder

  init() throws { folder = try ScratchFolder() }

  private func colors(_ path: String) throws -> Picture {
    try #require(try Artwork.load(path, mask: .alpha).whole(keepingColors: true).ink)
  }

  @Test(
    arguments: [
      (0, 1), (0, 2), (0, 4), (0, 8), (0, 16), (2, 8), (2, 16), (3, 2), (3, 8), (4, 8), (4, 16), (6, 8), (6, 16),
    ], [false, true])
  func everyKindOfPNG(kind: (type: Int, depth: Int), isInterlaced: Bool) throws {
    var random = SeededRandom(seed: kind.type)
    let source = random.picture(19, 13)
    let reduce = [
      0: "-alpha off -colorspace Gray -depth \(kind.depth)", 2: "-alpha off", 3: "-alpha off -colors 3",
      4: "-colorspace Gray",
    ]
    let options =
      "-define png:color-type=\(kind.type) -define png:bit-depth=\(kind.depth) -interlace \(isInterlaced ? "PNG" : "none")"
    let path = try folder.encode(source, "\(reduce[kind.type] ?? "") \(options)", as: "a.png")
    let header = try folder.bytes("a.png")
    try #require([header[24], header[25], header[28]].map(Int.init) == [kind.depth, kind.type, isInterlaced ? 1 : 0])
    #expect(try colors(path).distance(to: multiplied(folder.decoded(path, size: source.size))) <= 1)
  }

  @Test(arguments: ["PNG8", "PNG24"]) func transparencyByKey(format: String) throws {
    let source = Picture(8, 8) { x, _ in x < 3 ? 0 : 0xFF20_4080 }
    let path = try folder.encode(source, as: "\(format):a.png")
    try #require(try folder.bytes("a.png").find("tRNS") != nil)
    #expect(try colors(path) == source)
  }

  @Test func gammaChunkShiftsNothing() throws {
    let source = Picture(8, 8) { x, y in 0xFF00_0000 | UInt32(x * 0x1F1000 + y * 30) }
    try folder.encode(source, "-strip", as: "PNG24:a.png")
    var bytes = try folder.bytes("a.png")
    bytes.insert(contentsOf: PNGChunk.bytes("gAMA", PNGChunk.word(100_000)), at: 33)
    #expect(try colors(folder.write("linear.png", bytes)) == source)
  }

  @Test(arguments: [(1, 1), (1, 9), (9, 1), (3, 2), (5, 5)]) func tinyInterlacedPNG(width: Int, height: Int) throws {
    let source = Picture(width, height) { 0xFF00_0000 | UInt32($0 * 0x1100 + $1 * 0x13 + 1) }
    #expect(try colors(folder.encode(source, "-interlace PNG", as: "PNG32:a.png")) == source)
  }

  @Test(arguments: [
    ("JPEG", ""), ("JPEG", "-interlace JPEG"), ("JPEG", "-colorspace Gray"), ("JPEG", "-colorspace CMYK"),
    ("WEBP", "-define webp:lossless=true"), ("WEBP", "-quality 95"),
  ])
  func photosAreKnownByContent(format: String, options: String) throws {
    let source = Picture(40, 24) { 0xFF00_0030 | UInt32($0 * 3) << 16 | UInt32(100 + $1 * 3) << 8 }
    let path = try folder.encode(source, options, as: "\(format):misnamed.png")
    let truth = try folder.decoded("\(format):\(path)", size: source.size, options: "-colorspace sRGB")
    #expect(try colors(path).distance(to: truth) <= (format == "WEBP" ? 6 : 2))
  }

  @Test func webPKeepsAlpha() throws {
    let mask = disc(side: 32, radius: 12)
    let path = try folder.encode(mask.tinted(0x336699), "-quality 80", as: "a.webp")
    #expect(try Artwork.load(path, mask: .auto).whole().coverage == mask)
  }

  @Test(arguments: 1...8, [false, true]) func exifOrientation(number: UInt8, isBigEndian: Bool) throws {
    let source = Picture(24, 16) { 0xFF00_0000 | UInt32($0 * 10) << 16 | UInt32($1 * 15) << 8 }
    try folder.encode(source, as: "a.jpg")
    let tiff: [UInt8] =
      isBigEndian
      ? [77, 77, 0, 42, 0, 0, 0, 8, 0, 1, 1, 0x12, 0, 3, 0, 0, 0, 1, 0, number, 0, 0, 0, 0, 0, 0]
      : [73, 73, 42, 0, 8, 0, 0, 0, 1, 0, 0x12, 1, 3, 0, 1, 0, 0, 0, number, 0, 0, 0, 0, 0, 0, 0]
    var bytes = try folder.bytes("a.jpg")
    bytes.insert(contentsOf: [0xFF, 0xE1, 0, 34] + Array("Exif\0\0".utf8) + tiff, at: 2)
    let path = try folder.write("turned.jpg", bytes)
    let size = number >= 5 ? PixelSize(width: 16, height: 24) : source.size
    #expect(try colors(path).distance(to: folder.decoded(path, size: size, options: "-auto-orient")) <= 2)
  }

  @Test(arguments: [false, true]) func hugePicturesAreAveragedDown(isInOrder: Bool) {
    var random = SeededRandom(seed: 1)
    let source = random.picture(20, 17)
    var collector = RowCollector(size: source.size, isInOrder: isInOrder, mostPixels: 50)
    for y in isInOrder ? Array(0..<17) : Array(0..<17).shuffled(using: &random) {
      collector.add(Array(source.pixels[y * 20..<y * 20 + 20]), y: y)
    }
    let (raster, exact) = (collector.finish(isLossy: false), multiplied(source))
    let truth = Picture(7, 6) { x, y in
      let block = (3 * y..<min(3 * y + 3, 17)).flatMap { y in (3 * x..<min(3 * x + 3, 20)).map { exact[$0, y] } }
      return UInt32(channels: block.reduce(.zero) { $0 &+ $1.channels } / Int32(block.count))
    }
    #expect(raster.picture.distance(to: truth) <= 1)
    #expect(raster.size == Size(width: 20, height: 17) && raster.unit == Point(3, 3))
  }
}
