import ReliefGraphics
import ReliefSystem
import TestSupport
import Testing

@testable import ReliefImage

@Suite struct PaletteTests {
  let folder: ScratchFolder

  init() throws { folder = try ScratchFolder() }

  @Test(arguments: [
    // Shapes that abut, faces that differ a little, one small dot, and a gradient.
    ##"<path d="M9 9h41.3v80H9z" fill="#c22"/><path d="M50.3 9h40v80h-40z" fill="#fff"/>"##,
    ##"<path d="M9 9l80 80H9z" fill="#4e8ad8"/><path d="M9 9l80 80V9z" fill="#4078c4"/>"##,
    circle + #"<circle cx="95" cy="5" r="3" fill="red"/>"#,
    ##"<linearGradient id="g"><stop/><stop offset="1" stop-color="red"/></linearGradient><g fill="url(#g)">\##(circle)</g>"##,
  ])
  func severalColours(shapes: String) throws {
    #expect(try folder.svg(shapes).palette.soleColor == nil)
  }

  @Test func opacityIsNoSecondColour() throws {
    let duotone = try folder.svg(
      #"<circle cx="50" cy="50" r="40" fill="red" fill-opacity=".2" stroke="red" stroke-width="8"/>"#)
    #expect(duotone.palette.soleColor == RGBA(red: 1, green: 0, blue: 0, alpha: 1))
  }

  @Test(arguments: ["a.png", "flat.png", "flat.jpg"], [32, 700]) func rasters(name: String, side: Int) throws {
    let options = name.hasPrefix("flat") ? "-background white -flatten -quality 70" : ""
    var picture = disc(side: side, radius: 0.45 * Double(side)).tinted(0xE03020)
    #expect(try Artwork.load(folder.encode(picture, options, as: name), mask: .auto).palette.soleColor != nil)
    for y in side / 3..<side * 2 / 3 { for x in side / 3..<side / 2 { picture[x, y] = 0xFF10_2060 } }
    #expect(try Artwork.load(folder.encode(picture, options, as: "2" + name), mask: .auto).palette.soleColor == nil)
  }

  @Test func onlyTheOutlineMustShowOnThePage() throws {
    func page(_ shapes: String) throws -> Double? {
      try folder.svg(shapes).palette.bestPage(of: [1, 0.1, 0.55]) { RGBA(SIMD3(repeating: $0), alpha: 1) }
    }
    func bar(at x: Int, _ color: String) -> String {
      #"<rect x="\#(x)" y="20" width="20" height="60" fill="\#(color)"/>"#
    }
    #expect(try page(circle + bar(at: 40, "white")) == 1)
    #expect(try page(bar(at: 9, "red") + bar(at: 60, "white")) == 0.1)
    #expect(try page(bar(at: 9, "black") + bar(at: 60, "#f4f4f4")) == 0.55)
    let share = try folder.svg(bar(at: 9, "red") + bar(at: 60, "white")).palette.hiddenShare(on: .white)
    #expect((0.4...0.6).contains(share))
  }
}

@Suite struct BackdropTests {
  let folder: ScratchFolder

  init() throws { folder = try ScratchFolder() }

  /// Letters of three cells by five, which fill their pictures.
  @Test(arguments: ["###.#..#..#.###", "####..##.#..###", "#.##.#####.##.#", "#..#..#..#..###"], ["a.png", "a.jpg"])
  func aTightlyCroppedLetterIsNotItsNegative(cells: String, name: String) throws {
    let truth = Mask(96, 160) { Array(cells)[$1 / 32 * 3 + $0 / 32] == "#" ? 255 : 0 }
    let artwork = try Artwork.load(
      folder.encode(truth.tinted(0x203060), "-background white -flatten", as: name), mask: .auto)
    #expect(artwork.whole().coverage.distance(to: truth) <= 16)
  }

  @Test(arguments: ["a.png", "a.jpg"]) func norIsOneWhoseOutermostPixelsAreBlends(name: String) throws {
    let truth = Mask(96, 160) { x, y in x > 32 && y / 32 % 2 == 1 ? 0 : x == 0 || y == 0 || y == 159 ? 150 : 255 }
    let path = try folder.encode(truth.tinted(0xB02020), "-background #f7f3ea -flatten", as: name)
    let coverage = try Artwork.load(path, mask: .auto).whole().coverage
    #expect([coverage[16, 80], coverage[64, 16], coverage[64, 48], coverage[94, 112]] == [255, 255, 0, 0])
  }

  @Test(arguments: [("navy", "cornsilk"), ("black", "white")])
  func aTrimmedDiscIsCutOut(ink: String, backdrop: String) throws {
    let mask = disc(side: 200, radius: 100)
    let path = try folder.encode(
      mask.tinted(0), "-fill \(ink) -colorize 100 -background \(backdrop) -flatten", as: "a.png")
    let artwork = try Artwork.load(path, mask: .auto)
    #expect(artwork.whole().coverage.distance(to: mask) <= 6)
  }

  @Test(arguments: [
    #"x=".5" y=".5" width="99" height="99""#, #"width="99.7" height="100""#, #"width="100" height="100" rx="3""#,
  ])
  func aWhiteBackdropMayMissTheEdge(place: String) throws {
    let artwork = try folder.svg(#"<rect \#(place) fill="white"/>"# + circle)
    #expect(try artwork.whole(scale: 2).coverage.distance(to: folder.svg(circle).whole(scale: 2).coverage) <= 6)
  }

  @Test func aPlateIsNoBackdrop() throws {
    for plate in [
      #"x=".5" y=".5" width="99" height="99" fill="red""#, #"width="100" height="100" rx="22" fill="white""#,
    ] {
      #expect(try folder.svg("<rect \(plate)/>" + circle).whole().coverage[50, 4] == 255)
    }
  }

  @Test func aWhitePageInALetterboxIsPaper() throws {
    let artwork = try folder.svg(#"<rect y="20" width="100" height="60" fill="white"/><circle cx="50" cy="50" r="9"/>"#)
    #expect(artwork.whole().coverage.inkedRegion?.width == 18)
  }

  @Test(arguments: ["#003399", "black", "#cccccc", "#e0f0ff", "#ffe4e1", "#ffe600"], ["a.png", "a.jpg"])
  func aColouredTileStaysWhole(color: String, name: String) throws {
    // Its mark runs off the bottom.
    let mark = Mask(120, 120) { x, y in (60..<80).contains(x) && y > 30 ? 255 : 0 }
    let path = try folder.encode(mark.tinted(0xFFFFFF), "-background \(color) -flatten", as: name)
    let artwork = try Artwork.load(path, mask: .auto)
    #expect(artwork.whole().coverage.pixels.allSatisfy { $0 == 255 } && artwork.warnings.isEmpty)
  }

  @Test func aPhotographStaysWholeUnderAWhiteSky() throws {
    var random = SeededRandom(seed: 4)
    let picture = Picture(300, 200) { x, y in
      y < 50 ? .white : .black | UInt32(40 + x / 3 + random.integer(0...14)) << 16 | UInt32(y / 2) << 8
    }
    let path = try folder.encode(picture, "", as: "a.png")
    #expect(try Artwork.load(path, mask: .auto).whole().coverage.pixels.allSatisfy { $0 == 255 })
    #expect(try Artwork.load(path, mask: .white).whole().coverage.inkedRegion?.y == 50)
  }

  /// A ring on paper, in light that falls off to one side and to the corners.
  @Test(arguments: 0..<4) func unevenlyLitPaperIsCutAwayInCountersToo(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    let truth = disc(side: 160, radius: 60).combined(with: disc(side: 160, radius: 35)) { $0 - $1 }
    let (lamp, brightest) = (Point(random.number(0...160), random.number(0...160)), random.number(0.85...1))
    let picture = Picture(160, 160) { x, y in
      let light = brightest - 0.3 * pow((Point(Double(x), Double(y)) - lamp).length / 200, 2)
      let color = SIMD3<Double>(236, 246, 250).mixed(with: SIMD3(40, 170, 230), by: Double(truth[x, y]) / 255)
      return UInt32(channels: SIMD4<Int32>(SIMD4(color * light + random.number(-2...2), 255)))
    }
    let coverage = try Artwork.load(folder.encode(picture, "", as: "a.png"), mask: .auto).whole().coverage
    #expect(coverage.distance(to: truth) <= 48)
  }
}
