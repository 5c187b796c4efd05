import ReliefGraphics
import ReliefText
import TestSupport
import Testing

struct TypographyTests {
  @Test(arguments: [
    ("Inter Bold Italic", "Inter:style=Bold Italic:fontformat=CFF"),
    ("inter-lightitalic", "Inter:style=Light Italic:fontformat=CFF"),
    ("Noto Serif Italic", "Noto Serif:style=Italic"), ("DejaVu Sans Bold", "DejaVu Sans:style=Bold"),
  ])
  func aFullNameFindsThatFaceAtAnyWeight(name: String, pattern: String) throws {
    #expect(
      try layout("Quay", name, size: 40, weight: 900).mask() == layout("Quay", fontFile(pattern), size: 40).mask())
  }

  @Test func italicIsTheFamilysOwn() throws {
    let truth = try layout("fag", fontFile("Noto Serif:style=Bold Italic"), size: 40).mask()
    #expect(try layout("fag", "Noto Serif", size: 40, weight: 700, isItalic: true).mask() == truth)
    #expect(try layout("fag", "Noto Serif Bold", size: 40, isItalic: true).mask() == truth)
  }

  @Test func aFontWithoutAnItalicIsSheared() throws {
    let file = try fontFile("DejaVu Sans:style=Book")
    let upright = try #require(layout("H", file, size: 100).outline)
    let baseline = try #require(upright.polygons().joined().map(\.y).max())
    let truth = upright.mapPoints { Point($0.x + 0.2 * (baseline - $0.y), $0.y) }.polygons().joined()
    let slanted = try #require(layout("H", file, size: 100, isItalic: true).outline).polygons().joined()
    #expect(slanted.count == truth.count && zip(slanted, truth).allSatisfy { ($0 - $1).length < 1e-6 })
  }

  @Test(arguments: [
    ("To be", 4), ("q\u{323}\u{331}x", 1), ("a\u{200B}b", 1), ("שלום", 3), ("مرحبا", 0), ("👍👍", 1), ("你好", 1),
  ])
  func trackingGoesBetweenLetters(text: String, gaps: Int) throws {
    for tracking in [-2.0, 12] {
      let growth = try layout(text, size: 64, tracking: tracking).size.width - layout(text, size: 64).size.width
      #expect(abs(growth - Double(gaps) * tracking) < 0.1)
    }
  }

  @Test func trackingMovesTheInkAndPartsLigatures() throws {
    let spaced = try layout("fi", "Noto Serif", size: 32, tracking: 40)
    let (f, i) = (try layout("f", "Noto Serif", size: 32), try layout("i", "Noto Serif", size: 32))
    let second = spaced.mask(in: PixelRect(x: 40, y: 0, width: 60, height: 50))
    let alone = i.mask(in: PixelRect(x: 0, y: 0, width: 60, height: 50))
    #expect(abs(second.area / alone.area - 1) < 0.01 && abs(second.centroid.x - alone.centroid.x - f.size.width) < 0.3)
  }

  @Test func lineSpacingGoesBetweenLines() throws {
    let (plain, spaced) = (try layout("H\nH\nH", size: 32), try layout("H\nH\nH", size: 32, lineSpacing: 10))
    #expect(spaced.size.height == plain.size.height + 20)
    let region = PixelRect(x: 0, y: 0, width: 40, height: 150)
    #expect(abs(spaced.mask(in: region).centroid.y - plain.mask(in: region).centroid.y - 10) < 0.01)
  }

  @Test func aHeadingOverflowsWhereBodyTextBreaks() throws {
    let text = "Grand Opening"
    #expect(try layout(text, size: 200, width: 300).lines(of: text) == ["Grand ", "Opening"])
    #expect(try layout(text, size: 200, width: 300).size.width == layout("Opening", size: 200).size.width)
    #expect(try layout(text, size: 20, width: 30).size.width <= 30)
    #expect(try layout(String(repeating: "x", count: 99), size: 200, width: 300).size.width <= 300)
  }

  @Test func familiesAreThoseThatFontconfigLists() throws {
    let listed = try run(["fc-list", "--format", "%{family[0]}\n", ":charset=5D0:outline=true"]).output
    #expect(Set(FontCatalog.families(covering: "א 1")) == Set(listed.split(separator: "\n").map(String.init)))
    #expect(FontCatalog.families().contains("Inter"))
  }
}
