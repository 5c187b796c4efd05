import Foundation
import ReliefGraphics
import ReliefImage
import ReliefParts
import TestSupport
import Testing

@Suite struct PartsTests {
  let folder: ScratchFolder
  let tile: String = #"<rect x="5" y="5" width="90" height="90" rx="20" fill="red"/>"#

  init() throws { folder = try ScratchFolder() }

  /// At four pixels to a unit.
  private func parts(_ body: String) throws -> Parts {
    Parts(of: try folder.svg(body).whole(scale: 4, keepingColors: true), grain: 0)
  }

  private func parts(ofFile path: String, scale: Double) throws -> Parts {
    let artwork = try Artwork.load(path, mask: .auto)
    return Parts(of: artwork.whole(scale: scale, keepingColors: true), grain: artwork.isRaster ? scale : 0)
  }

  private func dot(_ radius: Double, _ fill: String, _ more: String = "") -> String {
    #"<circle cx="50" cy="50" r="\#(radius)" fill="\#(fill)" \#(more)/>"#
  }

  /// How far the corners and the middles of a border's lines stray from a circle.
  private func miss(_ border: Parts.Border, center: Double, radius: Double) -> Double {
    let middles = zip(border.points, border.points.dropFirst()).map { ($0 + $1) / 2 }
    return (border.points + middles).map { abs(($0 - center).length - radius) }.max() ?? .infinity
  }

  private func area(_ path: Path) -> Double {
    var sum = 0.0
    for polygon in path.polygons() {
      for (a, b) in zip(polygon, polygon.dropFirst() + [polygon[0]]) { sum += a.x * b.y - a.y * b.x }
    }
    return sum / 2
  }

  @Test(arguments: [8.3, 40, 150.7]) func aDiscIsRound(radius: Double) throws {
    let found = Parts(of: Stencil(coverage: disc(side: 320, radius: radius)), grain: 0)
    try #require(found.parts.count == 1 && found.borders.count == 1)
    #expect(miss(found.borders[0], center: 160, radius: radius) < 0.06)
    // Twice the fewest lines that keep within 0.03 of a pixel.
    #expect(Double(found.borders[0].points.count) < 2 * .pi / acos(1 - 0.03 / radius) + 1)
    #expect(abs(found.parts[0].area / (.pi * radius * radius) - 1) < 0.01 && !found.parts[0].isGround)
  }

  @Test(arguments: 0..<fuzzRounds(12)) func aPolygonKeepsItsCornersAndStraightSides(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    let (count, start) = (random.integer(3...8), random.number(0...7))
    let corners = (0..<count).map { index -> Point in
      let share = (Double(index) + random.number(-0.1...0.1)) / Double(count)
      let angle = start + 2 * .pi * share
      return Point(cos(angle), sin(angle)) * 90 + 100
    }
    let path = Path([Contour(through: corners, isClosed: true)], fillRule: .nonZero)
    let mask = path.mask(scale: .one, region: PixelRect(x: 0, y: 0, width: 200, height: 200))
    let points = try #require(Parts(of: Stencil(coverage: mask), grain: 0).borders.first).points
    #expect(points.count == count + 1)
    #expect(corners.allSatisfy { corner in points.contains { ($0 - corner).length < 0.1 } })
  }

  @Test func anAliasedOutlineIsSmoothed() throws {
    let mask = disc(side: 320, radius: 140.3).map { $0 < 128 ? UInt8(0) : 255 }
    let border = try #require(Parts(of: Stencil(coverage: mask), grain: 0).borders.first)
    #expect(miss(border, center: 160, radius: 140.3) < 0.1)
  }

  @Test func aLetterLiesOnItsTileAndItsCounterReturns() throws {
    let found = try parts(tile + dot(30, "white") + dot(20, "red"))
    #expect(found.parts.map(\.level) == [1, 2, 1] && found.parts.map(\.isGround) == [true, false, true])
    #expect(found.borders.count == 3 && found.parts[1].color == .white && abs(found.parts[1].stroke - 40) < 4)
    #expect([2, 50, 100, 200].map { found.part(at: Point($0, 200)) } == [-1, 0, 1, 2])
    #expect(abs(area(found.outline { $0 > 0 }) / (.pi * 120 * 120) - 1) < 0.002)
    #expect(found.outline { _ in true }.polygons().count == 1)
  }

  @Test func framesAndMarksThatRunOffAreNoGround() throws {
    let framed = try parts(dot(45, "black") + dot(40, "yellow") + dot(15, "black"))
    #expect(framed.parts.map(\.level) == [1, 2, 3] && framed.parts.map(\.isGround) == [false, true, false])
    let runningOff = try parts(tile + #"<rect x="30" y="50" width="40" height="45" fill="white"/>"#)
    #expect(runningOff.parts.map(\.level) == [1, 2] && runningOff.parts.map(\.isGround) == [true, false])
    let bands =
      #"<path d="M10 10H90V50H10z"/><path d="M10 50H90V70H10z" fill="red"/><path d="M10 70H90V90H10z" fill="tan"/>"#
    let banded = try parts(bands + #"<circle cx="50" cy="30" r="12" fill="white"/>"#)
    #expect(banded.parts[0].isGround && banded.parts.count == 4)
    let ground = banded.parts.indices.filter { banded.parts[$0].isGround }
    #expect(!banded.borders.contains { ground.contains($0.left) && ground.contains($0.right) })
    let cross = try parts(#"<path d="M35 5h30v30h30v30H65v30H35V65H5V35h30z"/>"# + dot(10, "white"))
    #expect(cross.parts.map(\.level) == [1, 2] && !cross.parts.contains { $0.isGround })
  }

  @Test(arguments: [0, 0.1, 0.25]) func neighborsShareOneSeamAcrossAHairline(gap: Double) throws {
    let found = try parts(
      #"<path d="M10 30H50V70H10z" fill="red"/><path d="M\#(50 + gap) 30H90V70H\#(50 + gap)z" fill="blue"/>"#)
    #expect(found.parts.map(\.level) == [1, 1] && found.borders.count == 3)
    #expect(abs(area(found.outline { _ in true }) - 320 * 160) < 20)
  }

  @Test(arguments: [
    #"<path d="M20 20H80V50H20z" fill="url(#fade)"/>"#, #"<circle cx="50" cy="50" r="20" filter="url(#blur)"/>"#,
    #"<rect x="5.5" y="5.5" width="89" height="89" rx="19.5" fill="none" stroke="white"/>"#,
    #"<path d="M20 20 80 73" stroke="white" stroke-width=".15"/>"#,
  ]) func fadesShadingKeylinesAndScratchesMakeNoBorder(mark: String) throws {
    let definitions = """
      <linearGradient id="fade"><stop stop-opacity=".5"/><stop offset=".7" stop-opacity="0"/></linearGradient>
      <filter id="blur" x="-1" y="-1" width="3" height="3"><feGaussianBlur stdDeviation="4"/></filter>
      """
    #expect(try parts(definitions + tile + mark).borders.count == 1)
  }

  @Test func aFineMarkSurvivesOnAHeavyOne() throws {
    let found = try parts(tile + dot(30, "none", #"stroke="white" stroke-width="1""#))
    try #require(found.parts.map(\.level) == [1, 2, 1])
    #expect(abs(found.parts[1].stroke - 4) < 0.2)
  }

  @Test func crispEdgesAreDrawnSmooth() throws {
    let crisp = try folder.svg(dot(40, "red", #"style="shape-rendering: crispEdges""#))
    #expect(try crisp.whole().coverage == folder.svg(dot(40, "red")).whole().coverage)
  }

  @Test func aPhotographIsOnePart() throws {
    let stencil = try folder.svg(tile + dot(30, "white")).whole(scale: 4, keepingColors: true)
    let found = Parts(of: stencil, grain: 0, isPhotograph: true)
    #expect(found.parts.count == 1 && found.isPhotograph)
  }

  @Test(arguments: [
    ("a.jpg", "-background white -flatten -quality 40"),
    ("a.png", "-background ivory -flatten -seed 1 -attenuate 0.4 +noise Gaussian"),
    ("a.gif", "-background white -flatten -fuzz 3% -transparent white"),
  ]) func compressionGrainAndAWandLeaveACircle(name: String, options: String) throws {
    let path = try folder.encode(disc(side: 200, radius: 80).tinted(0x1C3F94), options, as: name)
    let found = try parts(ofFile: path, scale: 3)
    try #require(found.borders.count == 1)
    // A fifth of one of the file's pixels.
    #expect(miss(found.borders[0], center: 300, radius: 240) < 0.6)
  }

  @Test func aPalerColorOnGrainyPaperIsWhole() throws {
    let (outer, inner) = (disc(side: 200, radius: 80), disc(side: 200, radius: 60))
    var random = SeededRandom(seed: 1)
    let scan = Picture(200, 200) { x, y in
      let color: UInt32 = inner[x, y] > 127 ? 0xFFE0_5008 : outer[x, y] > 127 ? 0xFF14_4888 : 0xFFF0_ECE2
      return color + UInt32(random.integer(0...10)) * 0x010101
    }
    #expect(try parts(ofFile: folder.encode(scan, as: "a.png"), scale: 3).borders.count == 2)
  }

  @Test func pixelArtKeepsItsSquares() throws {
    let sprite = Picture(8, 8) { x, y in x == 3 && y == 3 ? 0xFFFF_D43B : min(x, y) > 0 && x + y < 9 ? 0xFF2F_9E44 : 0 }
    let found = try parts(ofFile: folder.encode(sprite, as: "a.png"), scale: 40.5)
    #expect(found.parts.map { ($0.area / 40.5 / 40.5 * 100).rounded() } == [2700, 100])
    #expect(
      found.borders.flatMap(\.points).allSatisfy { ($0 - ($0 / 40.5).rounded(.toNearestOrEven) * 40.5).length < 0.1 })
  }

  @Test func dustIsOutsideTheBoundsAndMakesNoPart() throws {
    let (shape, near) = (disc(side: 100, radius: 30), disc(side: 100, radius: 32))
    let dusty = Mask(100, 100) { near[$0, $1] > 0 ? shape[$0, $1] : ($0 * 7 + $1 * 13) % 97 == 0 ? 3 : 0 }
    let path = try folder.encode(dusty.tinted(0), as: "a.png")
    #expect(try Artwork.load(path, mask: .auto).bounds == Rect(min: Point(20, 20), max: Point(80, 80)))
    #expect(try parts(ofFile: path, scale: 3).borders.count == 1)
  }

  /// The borders close, and they agree with the areas, the points inside and the silhouette.
  @Test(arguments: 0..<fuzzRounds(8)) func overlappingShapesAreTiledExactly(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    let shapes = (0..<random.integer(2...12)).map { _ in
      let (x, y, side) = (random.number(25...60), random.number(25...60), random.number(4...22))
      let paint = #"fill="\#(random.pick(["red", "blue", "lime", "black", "yellow"]))""#
      return random.chance(0.5)
        ? #"<circle cx="\#(x)" cy="\#(y)" r="\#(side)" \#(paint)/>"#
        : #"<path d="M\#(x) \#(y)h\#(side)v20h-\#(side)z" transform="rotate(\#(9 * x) 50 50)" \#(paint)/>"#
    }
    let stencil = try folder.svg(shapes.joined()).whole(scale: 3, keepingColors: true)
    let found = Parts(of: stencil, grain: 0)
    let whole = area(found.outline { _ in true })
    #expect(abs(whole / (Double(stencil.coverage.total) / 255) - 1) < 0.005)
    #expect(abs(whole - found.parts.reduce(0) { $0 + $1.area }) < 1e-3)
    for (index, part) in found.parts.enumerated() {
      #expect(abs(area(found.outline { $0 == index }) - part.area) < 1e-3 && part.level > 0)
      let mask = found.outline { $0 == index }.mask(scale: .one, region: PixelRect(stencil.coverage.size))
      let inside = stride(from: 0, to: mask.pixels.count, by: 197).filter { mask.pixels[$0] == 255 }
      #expect(inside.allSatisfy { found.part(at: Point(Double($0 % 300), Double($0 / 300)) + 0.5) == index })
    }
    #expect(Parts(of: stencil, grain: 0).borders.map(\.points) == found.borders.map(\.points))
  }

  @Test(arguments: 0..<fuzzRounds(16)) func noiseOfAnySizeIsTakenApartWithoutATrap(seed: Int) {
    var random = SeededRandom(seed: seed)
    let (cells, side) = (random.picture(random.integer(1...30), random.integer(1...30)), random.integer(1...6))
    let solid: UInt32 = random.pick([0, 0xFF00_0000])
    let ink = multiplied(Picture(cells.width * side, cells.height * side) { cells[$0 / side, $1 / side] | solid })
    let stencil = Stencil(coverage: ink.map(\.alpha), ink: random.chance(0.8) ? ink : nil)
    let found = Parts(of: stencil, grain: random.pick([0, 0.3, 2, 7, 1e9, .nan]))
    #expect(found.parts.allSatisfy { $0.level > 0 && $0.stroke >= 0 && $0.area >= 0 })
    #expect(found.borders.allSatisfy { $0.left != $0.right && $0.points.allSatisfy { $0.sum().isFinite } })
  }
}
