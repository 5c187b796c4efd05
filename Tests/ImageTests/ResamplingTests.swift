import Foundation
import ReliefGraphics
import TestSupport
import Testing

@testable import ReliefImage

@Suite struct ResamplingTests {
  private func figure(_ mask: Mask, ink: Picture? = nil) -> RasterFigure {
    let size = Size(mask.size.diagonal)
    let stencil = Stencil(coverage: mask, ink: ink)
    return RasterFigure(stencil, unit: Point(1, 1), size: size, bounds: Rect(size: size)) { stencil }
  }

  /// Enlarged or reduced, a disc is close to one that was drawn at that size: neither stairs nor mush.
  @Test(arguments: [(400, 40), (400, 130), (120, 100), (100, 110), (100, 150), (60, 240), (40, 320)])
  func discKeepsItsOutline(from: Int, to: Int) {
    let result = figure(disc(side: from, radius: 0.4 * Double(from))).whole(scale: Double(to) / Double(from) - 1e-12)
      .coverage
    let truth = disc(side: to, radius: 0.4 * Double(to))
    let error = zip(result.pixels, truth.pixels).map { abs(Double($0) - Double($1)) / 255 }.reduce(0, +)
    // The mean distance between the two outlines: within a quarter of a pixel, or a twentieth of one of the source's.
    #expect(error / (0.8 * .pi * Double(to)) < max(0.25, Double(to) / Double(from) / 20))
  }

  @Test func fineStripesAverageOut() {
    let result = figure(Mask(300, 300) { x, _ in x % 2 == 0 ? 255 : 0 }).whole(scale: 0.23).coverage
    #expect((2..<66).allSatisfy { abs(Int(result[$0, 30]) - 128) <= 2 })
  }

  @Test func rampsStayRampsAndCornersStaySquare() {
    let ramp = figure(Mask(32, 8) { x, _ in UInt8(x * 8) }).whole(scale: 4).coverage
    #expect((16..<112).allSatisfy { abs(Int(ramp[$0, 16]) - (2 * $0 - 3)) <= 2 })
    #expect(figure(Mask(2, 2) { _, _ in 255 }).whole(scale: 20).coverage.pixels.allSatisfy { $0 == 255 })
  }

  @Test func enlargedColorHasNoFringe() throws {
    let mask = disc(side: 30, radius: 11)
    let stencil = figure(mask, ink: multiplied(mask.tinted(0xFF8020))).whole(scale: 5, keepingColors: true)
    #expect(try #require(stencil.ink).distance(to: multiplied(stencil.coverage.tinted(0xFF8020))) <= 4)
  }

  @Test(arguments: [0, -1, .nan, .infinity, 1e-300, 1e-7, 1e-3, 1e5, 1e9, 1e300]) func oddScalesDoNotTrap(scale: Double)
    throws
  {
    let folder = try ScratchFolder()
    let raster = try Artwork.load(folder.encode(disc(side: 50, radius: 20).tinted(0), as: "a.png"), mask: .auto)
    for artwork in [raster, try folder.svg(circle, #"viewBox="0 0 100 1000""#)] {
      for region in [
        PixelRect(x: -2, y: -2, width: 9, height: 7), PixelRect(x: 1 << 30, y: -1 << 30, width: 1, height: 1),
      ] {
        for scale in [Point(scale, scale), Point(1, scale)] {
          #expect(artwork.stencil(scale: scale, region: region, keepingColors: true).coverage.size == region.size)
        }
      }
    }
  }
}
