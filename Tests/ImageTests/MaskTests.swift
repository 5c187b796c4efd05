import Foundation
import ReliefGraphics
import TestSupport
import Testing

@testable import ReliefImage

@Suite struct MaskTests {
  let folder: ScratchFolder

  init() throws { folder = try ScratchFolder() }

  private func load(_ picture: Picture, _ options: String = "", as name: String = "a.png", mask: ImageMask = .auto)
    throws -> Artwork
  {
    try Artwork.load(folder.encode(picture, options, as: name), mask: mask)
  }

  @Test(arguments: [1.0, 2, 5]) func opaqueMaskComesBackExactly(softness: Double) throws {
    let mask = disc(side: 64, radius: 20.3, softness: softness)
    let stencil = try load(mask.tinted(0)).whole()
    #expect(stencil.coverage == mask && stencil.ink == nil)
  }

  @Test func hairlinesAreNotTakenForTranslucency() throws {
    let mask = Mask(40, 40) { x, _ in x % 5 == 0 ? 90 : x % 5 == 1 ? 30 : 0 }
    let stencil = try load(mask.tinted(0)).whole()
    #expect(stencil.coverage == mask && stencil.ink == nil)
  }

  @Test func translucentAreaIsSolidWithSoftOutline() throws {
    let mask = disc(side: 64, radius: 25)
    let faint = Mask(64, 64) { UInt8((Double(mask[$0, $1]) * 0.4).rounded()) }
    let stencil = try load(faint.tinted(0xFF0000)).whole()
    #expect(stencil.coverage.distance(to: mask) <= 2)
    #expect(stencil.ink == multiplied(faint.tinted(0xFFFFFF)))
  }

  @Test(arguments: [0.5, 1, 3]) func duotoneHasNoSeam(scale: Double) throws {
    let artwork = try folder.svg(#"<circle cx="50" cy="50" r="40" fill-opacity=".2" stroke="black" stroke-width="8"/>"#)
    let (stencil, middle) = (artwork.whole(scale: scale), Int(50 * scale))
    let solid = try folder.svg(#"<circle cx="50" cy="50" r="40" stroke="black" stroke-width="8"/>"#).whole(scale: scale)
    #expect(stencil.coverage.distance(to: solid.coverage) <= 2)
    #expect(stencil.ink?[middle, middle] == 0x3333_3333 && stencil.ink?[middle, Int(10 * scale)] == .max)
  }

  @Test(arguments: [
    ("black", "white"), ("white", "black"), ("#999999", "white"), ("yellow", "white"), ("#FFCC00", "#003399"),
  ])
  func opaquePictureIsCutByLuminance(ink: String, ground: String) throws {
    let mask = disc(side: 64, radius: 22)
    let artwork = try load(
      mask.tinted(0), "-fill \(ink) -colorize 100 -background \(ground) -flatten", mask: .luminance)
    let stencil = artwork.whole(keepingColors: true)
    #expect(stencil.coverage.distance(to: mask) <= 6 && artwork.whole().ink == nil)
    // With no fringe of the ground, the rim has the ink's own colour.
    let colors = try #require(stencil.ink)
    #expect(colors.distance(to: multiplied(stencil.coverage.tinted(colors[32, 32] & 0xFFFFFF))) <= 6)
  }

  @Test func noisyJPEGOfSeveralColors() throws {
    var random = SeededRandom(seed: 3)
    let (mask, inner, outer) = (disc(side: 128, radius: 44), disc(side: 128, radius: 42), disc(side: 128, radius: 47))
    let source = Picture(128, 128) { x, y in
      let color: UInt32 = mask[x, y] < 128 ? 0xF0ECE4 : x < 50 ? 0x101010 : x < 80 ? 0xE03030 : 0x70B0F0
      return (0xFF00_0000 | color) + UInt32(random.integer(0...8)) * 0x010101
    }
    let artwork = try load(source, "-quality 75", as: "a.jpg")
    let coverage = artwork.whole().coverage.pixels
    #expect(zip(coverage, inner.pixels).allSatisfy { $1 < 255 || $0 == 255 })
    #expect(zip(coverage, outer.pixels).allSatisfy { $1 > 0 || $0 == 0 })
  }

  @Test func masksCanBeChosen() throws {
    let plate = ##"<rect width="100" height="100" fill="#039"/><circle cx="50" cy="50" r="20" fill="#fc0"/>"##
    #expect(try folder.svg(plate).whole().coverage.pixels.allSatisfy { $0 == 255 })
    #expect(try folder.svg(plate, mask: .luminance).whole(scale: 1.234).coverage.inkedRegion?.width == 50)
    let eye = try folder.svg(circle + #"<circle cx="50" cy="50" r="9" fill="white"/>"#, mask: .luminance).whole()
      .coverage
    #expect([eye[2, 2], eye[50, 20], eye[50, 50]] == [0, 255, 0])
    #expect(try folder.svg(#"<rect width="100" height="100"/>"#).whole().coverage[0, 0] == 255)
  }

  @Test func boundsHoldTheInk() throws {
    let ring = try folder.svg(#"<circle cx="50" cy="60" r="20" fill="none" stroke="black" stroke-width="4"/>"#)
    #expect(ring.bounds.contains(Point(28, 38)) && ring.bounds.contains(Point(72, 82)))
    #expect(ring.bounds.size.diagonal.max() < 45 && ring.size == Size(width: 100, height: 100))
    let bar = try load(Mask(200, 50) { (20..<180).contains($0) && (10..<16).contains($1) ? 255 : 0 }.tinted(0xFF8000))
    #expect(bar.draft == nil)
    #expect(bar.bounds == Rect(min: Point(20, 10), max: Point(180, 16)))
  }

  @Test(arguments: 0..<6) func resultDoesNotDependOnTheRegion(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    let shapes =
      ##"<circle cx="40" cy="50" r="30" fill="red" opacity=".3"/><rect x="50" y="20" width="70" height="30"/>"##
    let vector = try folder.svg((seed % 3 == 1 ? #"<rect width="100" height="100" fill="white"/>"# : "") + shapes)
    let artwork = seed % 3 == 2 ? try load(random.picture(100, 100)) : vector
    let (scale, everything) = (
      Point(random.number(0.3...2), random.number(0.3...2)), PixelRect(x: -20, y: -20, width: 240, height: 240)
    )
    let whole = artwork.stencil(scale: scale, region: everything, keepingColors: true)
    let ink = try #require(whole.ink)
    #expect(zip(ink.pixels, whole.coverage.pixels).allSatisfy { $0.channels.max() == $0.alpha && $0.alpha <= $1 })
    #expect(whole.coverage.inkedRegion.map { $0.x >= 20 && Double($0.x + $0.width) < 21 + 100 * scale.x } == true)
    for _ in 0..<8 {
      let region = PixelRect(
        x: random.integer(-20...90), y: random.integer(-20...90), width: random.integer(1...60),
        height: random.integer(1...60))
      let part = artwork.stencil(scale: scale, region: region, keepingColors: true)
      let place = PixelRect(x: region.x + 20, y: region.y + 20, width: region.width, height: region.height)
      #expect(part.coverage.distance(to: whole.coverage.cropped(to: place, outside: 0)) == 0)
      #expect(part.ink?.distance(to: ink.cropped(to: place, outside: 0)) == 0)
    }
  }
}
