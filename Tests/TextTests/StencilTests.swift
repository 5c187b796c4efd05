import Foundation
import ReliefGraphics
import ReliefText
import TestSupport
import Testing

struct StencilTests {
  @Test(arguments: [6, 11, 12.37, 13, 17, 23.9])
  func stemsAreEvenlySpaced(size: Double) throws {
    // How much of each column the stems cover, halfway up, against the same text 64 times larger.
    let block = try layout("lllllllll illicit minimum 1111", size: size)
    let (width, baseline) = (Int(block.size.width), (size * 0.964).rounded())
    let small = block.mask(in: PixelRect(x: 0, y: Int(baseline) - 2, width: width, height: 1))
    let top = Int((size * 0.964 - 2) * 64)
    let large = block.mask(scale: 64, in: PixelRect(x: 0, y: top, width: 64 * width, height: 64))
    for x in 0..<width {
      let truth = (0..<4096).reduce(0) { $0 + Int(large[64 * x + $1 % 64, $1 / 64]) } / 4096
      #expect(abs(Int(small.pixels[x]) - truth) < 255 / (size < 16 ? 8 : 4) * 3 / 2, "column \(x)")
    }
  }

  @Test(arguments: [0.37, 0.83, 1, 1.61, 7.7])
  func theBaselineIsOnAWholePixel(scale: Double) throws {
    let mask = try layout("LLLL\nLLLL", weight: 900).mask(scale: scale)
    let rows = (0..<mask.height).map { y in (0..<mask.width).reduce(0) { $0 + Int(mask[$1, y]) } }
    let feet = rows.indices.dropLast().filter { rows[$0] > 0 && rows[$0 + 1] == 0 }
    #expect(feet.count == 2 && feet.allSatisfy { rows[$0] * 100 >= 97 * (rows.max() ?? 0) })
  }

  @Test func inkGrowsWithTheScaleOnEachAxis() throws {
    let block = try layout("Rag 8", size: 10)
    let area = block.mask(scale: 30).area / 900
    for scale in [Point(0.6, 0.6), Point(1.37, 1.37), Point(3, 0.9), Point(1, 12), Point(250, 2)] {
      let region = PixelRect(covering: block.bounds.scaled(by: scale).expanded(by: 1))
      let mask = block.stencil(scale: scale, region: region, keepingColors: false).coverage
      #expect(abs(mask.area / (scale.x * scale.y) / area - 1) < 0.02, "\(scale)")
    }
  }

  @Test func aHugeGlyphIsSharpAndInPlace() throws {
    // The left edge of an H, found at 1,000 pixels to the em, and again at 16,000.
    let block = try layout("H", size: 1000)
    let edge = 150 - block.mask(in: PixelRect(x: 0, y: 400, width: 150, height: 1)).area
    let strip = block.mask(scale: 16, in: PixelRect(x: 0, y: 6400, width: 2400, height: 1))
    #expect(abs(2400 - strip.area - 16 * edge) < 1)
    #expect(strip.pixels.count { $0 > 0 && $0 < 255 } <= 1)
  }

  @Test func onlyTextWithoutColorGlyphsHasAnOutline() throws {
    #expect(try layout("a 👍").outline == nil && layout(" ").outline == Path())
  }

  /// SDL2_ttf draws these words, and knows nothing of the outlines or of where Relief takes its surface to start.
  @Test(arguments: [nil, "Noto Serif", "DejaVu Sans", "Noto Sans CJK JP"])
  func theOutlineIsWhatIsDrawn(family: String?) throws {
    for size in stride(from: 9.0, to: 64, by: 5.3) {
      let block = try layout("Hamburg & Quay", family, size: size)
      let region = PixelRect(covering: block.bounds)
      let outline = try #require(block.outline)
      // The H stands on the baseline, which a stencil rounds.
      let foot = try #require(layout("H", family, size: size).outline).polygons().joined().map(\.y).max() ?? 0
      let filled = Mask(
        filling: outline.polygons(offset: Point(0, foot.rounded() - foot) - region.origin), size: region.size)
      let drawn = block.mask(in: region)
      let shift = drawn.centroid - filled.centroid
      #expect(abs(shift.y) < 0.03 && abs(shift.x) < 0.3 && drawn.mismatch(with: filled) < 0.08, "\(size)")
    }
  }

  @Test func boundsHoldAllInkAndRegionsAgree() throws {
    for seed in 0..<fuzzRounds(40) {
      var random = SeededRandom(seed: seed)
      let family = random.pick([nil, "Noto Serif", "monospace", "Noto Nastaliq Urdu"])
      let block = try layout(
        random.text(words: 6), family, width: random.number(0...120), alignment: random.number(0...1),
        isItalic: random.chance(0.3),
        tracking: random.pick([0, random.number(-8...8)]), lineSpacing: random.pick([0, random.number(-17...17)]))
      let scale = random.number(0.4...2)
      let box = block.bounds.scaled(by: Point(scale, scale))
      let outer = PixelRect(covering: box.expanded(by: 30))
      let whole = block.mask(scale: scale, in: outer)
      #expect(
        whole.area - block.mask(scale: scale, in: PixelRect(covering: box.expanded(by: 0.01))).area < 0.05,
        "seed \(seed)")

      let (x, y) = (random.integer(0...outer.width - 40), random.integer(0...outer.height - 40))
      let part = block.mask(scale: scale, in: PixelRect(x: outer.x + x, y: outer.y + y, width: 40, height: 40))
      let differences = (0..<1600).map { abs(Int(part.pixels[$0]) - Int(whole[x + $0 % 40, y + $0 / 40])) }
      #expect(differences.allSatisfy { $0 <= 1 }, "seed \(seed)")
    }
  }

  @Test func aLoneMarkAfterSpacesStaysInBounds() throws {
    let block = try layout("\t\u{323}", width: 5)
    #expect(
      block.mask().area > 0
        && block.mask().area == block.mask(in: PixelRect(x: -99, y: -9, width: 200, height: 99)).area)
  }

  @Test func inkMayOverhangTheBox() throws {
    let block = try layout("f", try fontFile("Noto Serif:style=Italic"), size: 100)
    #expect(block.mask(in: PixelRect(x: -50, y: 0, width: 50, height: 150)).area > 20)
    #expect(block.bounds.min.x < -10 && block.bounds.max.x > block.size.width + 10)
  }

  @Test func memoryStaysFlatWhileResizing() async {
    await #expect(processExitsWith: .success) {
      func resize(_ steps: Range<Int>) throws -> Int {
        for step in steps {
          let region = PixelRect(x: 0, y: 0, width: 400, height: 300)
          _ = try layout("Sphinx of black quartz", size: 20, width: Double(step)).mask(scale: 1 + Double(step) / 99)
          _ = try layout("Q?", size: 300, weight: 100 * (1 + step % 9)).mask(scale: Double(step) / 70, in: region)
        }
        let status = try String(contentsOfFile: "/proc/self/status", encoding: .utf8)
        return try #require(status.firstMatch(of: /RssAnon:\s*(\d+)/).flatMap { Int($0.1) })
      }
      let before = try resize(100..<200)
      #expect(try resize(0..<200) - before < 10_000, "in kB")
    }
  }
}

extension TextBlock {
  var outline: Path? { outlinesByBaseline.map { Path($0.values.flatMap(\.elements)) } }
}
