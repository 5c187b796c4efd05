import Foundation
import ReliefGraphics
import ReliefPNG
import ReliefSystem
import TestSupport
import Testing

@testable import ReliefImage
@testable import ReliefWriters

@Suite struct ProfileTests {
  let folder: ScratchFolder
  let source = Picture(24, 16) { 0xFF00_0040 | UInt32(40 + $0 * 6) << 16 | UInt32(60 + $1 * 6) << 8 }

  init() throws { folder = try ScratchFolder() }

  private func colors(_ path: String) throws -> Picture {
    try #require(try Artwork.load(path, mask: .alpha).whole(keepingColors: true).ink)
  }

  /// An ICC profile of linear light. In colour, it has sRGB's primaries with red and green swapped.
  private func profile(isGrey: Bool) -> [UInt8] {
    func xyz(_ values: Double...) -> [UInt8] {
      "XYZ \0\0\0\0".utf8 + values.flatMap { PNGChunk.word(Int($0 * 65_536)) }
    }
    let linear = Array("curv\0\0\0\0\0\0\0\0".utf8)
    let white = xyz(0.964203, 1, 0.824906)
    let colored = [
      ("gXYZ", xyz(0.43607, 0.22249, 0.01392)), ("rXYZ", xyz(0.38515, 0.71687, 0.09708)),
      ("bXYZ", xyz(0.14307, 0.06061, 0.71410)), ("rTRC", linear), ("gTRC", linear), ("bTRC", linear),
    ]
    // libpng takes a profile that packs too well for a damaged one.
    let name = Array("text\0\0\0\0".utf8) + (0..<120).map { UInt8(33 + $0 * 37 % 91) }
    let tags = [("wtpt", white), ("cprt", name)] + (isGrey ? [("kTRC", linear)] : colored)
    var table = PNGChunk.word(tags.count)
    var data: [UInt8] = []
    for (name, value) in tags {
      table += name.utf8 + PNGChunk.word(132 + 12 * tags.count + data.count) + PNGChunk.word(value.count)
      data += value
    }
    var header = PNGChunk.word(128 + table.count + data.count) + [0, 0, 0, 0, 2, 0x10, 0, 0]
    header += Array("mntr\(isGrey ? "GRAY" : "RGB ")XYZ ".utf8) + [UInt8](repeating: 0, count: 12) + "acsp".utf8
    header += [UInt8](repeating: 0, count: 28) + white.dropFirst(8) + [UInt8](repeating: 0, count: 48)
    return header + table + data
  }

  @Test(arguments: [("a.png", false), ("a.jpg", false), ("a.webp", false), ("a.png", true), ("a.jpg", true)])
  func aProfileIsFollowed(name: String, isGrey: Bool) throws {
    let options = "-define webp:lossless=true" + (isGrey ? " -colorspace Gray" : "")
    let stored = try colors(folder.encode(source, options, as: "plain" + name))
    let icc = try folder.write("a.icc", profile(isGrey: isGrey))
    let truth = stored.map { pixel in
      let levels = [pixel >> 8, pixel >> 16, pixel].map {
        UInt32(255 * (1.055 * pow(Double($0 & 255) / 255, 1 / 2.4) - 0.055) + 0.5)
      }
      return 0xFF00_0000 | levels[0] << 16 | levels[1] << 8 | levels[2]
    }
    #expect(try colors(folder.encode(source, "\(options) -profile \(icc)", as: name)).distance(to: truth) <= 2)
  }

  @Test func aDamagedProfileIsSaid() throws {
    try folder.encode(source, as: "a.jpg")
    var bytes = try folder.bytes("a.jpg")
    bytes.insert(contentsOf: [0xFF, 0xE2, 0, 20] + Array("ICC_PROFILE\0\u{1}\u{1}junk".utf8), at: 2)
    #expect(
      try Artwork.load(folder.write("b.jpg", bytes), mask: .alpha).warnings.first?.cause.contains("profile") == true)
  }

  @Test(arguments: [false, true]) func aPNGIsTurnedUpright(isAfterPixels: Bool) throws {
    try folder.encode(source, "-strip", as: "PNG24:a.png")
    var bytes = try folder.bytes("a.png")
    let turned: [UInt8] = [77, 77, 0, 42, 0, 0, 0, 8, 0, 1, 1, 0x12, 0, 3, 0, 0, 0, 1, 0, 6, 0, 0, 0, 0, 0, 0]
    bytes.insert(contentsOf: PNGChunk.bytes("eXIf", turned), at: isAfterPixels ? bytes.count - 12 : 33)
    #expect(try colors(folder.write("b.png", bytes)) == Picture(16, 24) { source[$1, 15 - $0] })
  }
}
