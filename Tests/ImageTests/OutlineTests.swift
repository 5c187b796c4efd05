import Foundation
import ReliefGraphics
import ReliefImage
import ReliefParts
import TestSupport
import Testing

/// The outlines that objects are made from. Lengths are the units of an SVG 100 wide.
@Suite struct OutlineTests {
  let folder: ScratchFolder
  let cross: String = #"<path d="M35 5h30v30h30v30H65v30H35V65H5V35h30z" fill="red"/>"#

  init() throws { folder = try ScratchFolder() }

  /// An outline at ten pixels to a unit, with 20 units of room on each side.
  private struct Drawing {
    let mask: Mask

    func covers(_ x: Double, _ y: Double) -> Bool { mask[Int(10 * x) + 200, Int(10 * y) + 200] > 127 }
    func top(at x: Double) -> Double? { stride(from: -20.0, to: 120, by: 0.1).first { covers(x, $0) } }

    /// How much of a level line it covers.
    func width(at y: Double, from start: Double, to end: Double) -> Double {
      (Int(10 * start)..<Int(10 * end)).reduce(0) { $0 + Double(mask[$1 + 200, Int(10 * y) + 200]) / 2550 }
    }
  }

  private func shaping(of body: String) throws -> Shaping {
    let artwork = try folder.svg(body)
    let shape = Silhouette.figure(FigureReference(artwork), scale: 100 / artwork.size.diagonal)
    return try #require(Shaping.of([Shaping.Source(shape, at: .zero, isPhotograph: false)]))
  }

  private func draw(_ outline: PieceOutline, of body: String, grow: Double = 0, seam: Double = 0.8) throws -> Drawing {
    let shaping = try shaping(of: body)
    let figure = shaping.figure(outline, grow: grow * shaping.zoom, seam: seam * shaping.zoom)
    let region = PixelRect(x: -200, y: -200, width: 1400, height: 1400)
    let drawn = Silhouette.figure(figure, scale: Point(repeating: 10 / shaping.zoom))
    let mask = drawn.stencil(zoom: 1, region: region).coverage
    // The renderer draws nothing outside a figure's bounds.
    let ink = try #require(mask.inkedRegion).rect.moved(by: region.origin)
    #expect(ink.corners.allSatisfy(drawn.bounds.expanded(by: 2).contains))
    return Drawing(mask: mask)
  }

  private func box(_ x: Double, _ y: Double, _ width: Double, _ height: Double, _ fill: String = "black") -> String {
    #"<rect x="\#(x)" y="\#(y)" width="\#(width)" height="\#(height)" fill="\#(fill)"/>"#
  }

  private func dot(_ radius: Double, _ fill: String) -> String {
    #"<circle cx="50" cy="50" r="\#(radius)" fill="\#(fill)"/>"#
  }

  @Test(arguments: [false, true]) func letteringGetsStraightEdgesAndItsWholeMargin(isUnderAnIcon: Bool) throws {
    let letters = [18.0, 10, 10, 16, 10, 18].enumerated().map { box(5 + 16 * Double($0), 90 - $1, 10, $1) }
    let icon = isUnderAnIcon ? box(35, 20, 30, 40) : ""
    let backing = try draw(.backing, of: letters.joined() + icon, grow: 4, seam: 20)
    let tops = stride(from: 30.0, through: 70, by: 2).compactMap(backing.top)
    #expect(tops.count == 21 && Set(tops).count == 1 && backing.mask.contours.count == 1)
    #expect(backing.covers(5 - 2.7, 90 + 2.7) && backing.covers(95 + 2.7, 72 - 2.7))
  }

  @Test func aBackingKeepsADeepBayAndBridgesAShallowOne() throws {
    let backing = try draw(.backing, of: #"<path d="M10 10H37V14H53V10H90V40H45V90H10z"/>"#, grow: 4, seam: 25)
    #expect([20, 45, 80].allSatisfy { abs((backing.top(at: $0) ?? 0) - 6) < 0.25 })
    #expect(!backing.covers(62, 57))
  }

  @Test func aBackingFollowsTheBaysOfArtworkInOnePiece() throws {
    let backing = try draw(.backing, of: cross, grow: 4, seam: 27)
    #expect(backing.covers(32, 32) && !backing.covers(27, 27) && abs((backing.top(at: 20) ?? 0) - 31) < 0.3)
    // In a bay too, a line with 3 less of margin lies 3 further in.
    let reaches = try [backing, draw(.backing, of: cross, grow: 1, seam: 27)].map { line in
      try #require(stride(from: 20.0, to: 35, by: 0.1).first { line.covers($0, $0) }) * 2.0.squareRoot()
    }
    #expect(abs(reaches[1] - reaches[0] - 3) < 0.4)
  }

  @Test func wiresAreWhatTheCellsLeaveOfABackingUpToItsFinestPoint() throws {
    let tile = #"<path d="M10 10H60V90H10zM20 80H40L30 20z" fill="red" fill-rule="evenodd"/>"#
    let wires = try draw(.wires, of: tile + box(60, 10, 30, 80, "blue"), grow: 4, seam: 1)
    #expect(abs(wires.width(at: 50, from: 0, to: 15) - 4) < 0.2 && abs(wires.width(at: 50, from: 50, to: 70) - 2) < 0.2)
    for y in [23.0, 30, 70] { #expect(abs(wires.width(at: y, from: 15, to: 50) - (y - 20) / 3) < 0.2) }
  }

  @Test func aLongBadgeKeepsItsOwnShape() throws {
    let backing = try draw(.backing, of: #"<path d="M5 50 50 35 95 50 50 65z"/>"#, grow: 4, seam: 20)
    #expect(abs((backing.top(at: 20) ?? 0) - (45 - 4 * 10.0.squareRoot() / 3)) < 0.15)
  }

  @Test func whiteIsAMarkOnAPlateAndBareElsewhere() throws {
    let badge = try draw(.marks, of: dot(45, "red") + dot(10, "white"))
    #expect(badge.covers(50, 50) && !badge.covers(50, 25) && badge.covers(50, 6))
    let figure = try draw(.marks, of: cross + dot(10, "white"))
    #expect(!figure.covers(50, 50) && figure.covers(50, 25))
  }

  @Test func aDrawingWithAWhiteBorderIsNotItsOwnNegative() throws {
    let marks = try draw(.marks, of: dot(45, "white") + dot(41, "black") + dot(25, "white") + box(0, 0, 3, 3, "red"))
    #expect(marks.covers(50, 18) && !marks.covers(50, 50))
  }

  @Test(arguments: [("#f80", false), ("white", true)]) func anOddShapeIsAPlateOnlyUnderBoldMarks(
    fill: String, isPlate: Bool
  ) throws {
    let marks = try draw(.marks, of: ##"<path d="M10 90 25 30 90 5 80 80z" fill="#d30"/>"## + dot(12, fill))
    #expect(marks.covers(50, 50) && marks.covers(30, 72) != isPlate)
  }

  @Test func aRingOfColorsIsNoPlate() throws {
    let ring = #"<circle cx="50" cy="50" r="35" fill="none" stroke="blue" stroke-width="20"/>"#
    let marks = try draw(.marks, of: ring + box(44, 9, 12, 12, "gold") + box(44, 79, 12, 12, "gold"))
    #expect(marks.covers(15, 50) && marks.covers(50, 15))
  }

  @Test func aBandBesideAPlateIsAMark() throws {
    let bands = box(10, 10, 80, 55, "#147") + box(10, 65, 80, 12, "gold") + box(10, 77, 80, 13, "#178")
    let marks = try draw(.marks, of: bands + box(40, 25, 20, 20, "white"))
    #expect(!marks.covers(25, 35) && marks.covers(50, 35) && marks.covers(50, 71) && marks.covers(50, 83))
  }

  @Test func aRimRunsAllRoundItsPlate() throws {
    let marks = try draw(.marks, of: box(10, 10, 80, 60, "#147") + box(10, 70, 80, 20, "gold") + dot(10, "white"))
    #expect(marks.covers(50, 89.5) && marks.covers(50, 80) && marks.width(at: 80, from: 10, to: 20) < 8.5)
  }

  @Test func aShadeThatCrossesAStrokeMakesNoSeam() throws {
    let cells = try draw(.cells, of: box(5, 41, 45, 4, "#f00") + box(50, 41, 45, 4, "#c80000"))
    #expect(abs(cells.width(at: 43, from: 40, to: 60) - 20) < 0.01)
  }

  @Test func aFineHoleNarrowsTheBevel() throws {
    let shaping = try shaping(of: #"<path d="M5 5h90v90H5zM20 48v4h60v-4z"/>"#)
    #expect((1...4).contains(shaping.widestBevel / shaping.zoom))
    #expect(try self.shaping(of: cross).widestBevel == .infinity)
  }

  @Test func aLongShadowLeavesNoLineOnAPlate() throws {
    let marks = try draw(.marks, of: box(5, 5, 90, 90, "#5b8") + box(50, 50, 45, 45, "#396") + dot(15, "white"))
    #expect(marks.width(at: 80, from: 15, to: 85) == 0)
  }

  @Test func aFineMarkGetsAWholeSeamFromItsNeighbor() throws {
    let parts = try draw(.marks, of: cross + box(49, 20, 2, 60, "blue"))
    #expect(abs(parts.width(at: 50, from: 40, to: 60) - (20 - 4 * 0.8)) < 0.1)
    #expect(parts.width(at: 50, from: 49, to: 51) > 1.3)
  }

  @Test func aSliverOfShadingMakesNoSeam() throws {
    let marks = try draw(.marks, of: cross + box(48, 20, 3, 60, "#c80000"))
    #expect(abs(marks.width(at: 50, from: 40, to: 60) - 20) < 0.01)
  }

  @Test func aStemThatSticksOutOfAPlateIsNotHollowed() throws {
    let fruit = #"<circle cx="50" cy="56" r="42" fill="orange"/>"# + box(35, 45, 30, 10, "black")
    let marks = try draw(.marks, of: fruit + box(45, 6, 10, 12, "green"), seam: 1)
    #expect(marks.width(at: 11, from: 40, to: 60) > 9.5 && !marks.covers(50, 30))
  }

  @Test(arguments: [false, true]) func onlyFineMarksGrow(isBesideAPlate: Bool) throws {
    let plate = isBesideAPlate ? box(60, 30, 35, 35, "red") + box(70, 40, 15, 15, "white") : ""
    let marks = try draw(.marks, of: box(10, 10, 0.4, 80) + box(25, 10, 20, 80) + plate, grow: 1)
    #expect(abs(marks.width(at: 50, from: 5, to: 15) - 1) < 0.1)
    #expect(abs(marks.width(at: 50, from: 20, to: 50) - 20) < 0.1)
  }
}
