import Foundation
import ReliefGraphics
import ReliefRaster
import ReliefUI
import TestSupport
import Testing

@Suite struct StackTests {
  private func list(_ view: some View, side: Int = 200) throws -> DisplayList {
    try Page { view }.compose(pose: .rest, pixels: PixelSize(width: side, height: side)).list
  }

  private func box(_ side: Double, _ style: some ShapeStyle) -> some View {
    Rectangle().fill(style).frame(width: side, height: side)
  }

  @Test func eachSolidStandsOnTheLastThatHoldsIt() throws {
    let card = ZStack {
      box(180, .gray.depth(10))
      box(60, .red.depth(-4)).offset(x: -40).solidID("well")
      box(20, .blue.depth(2)).offset(x: -40)
      box(60, .green).offset(x: 40)
    }
    let stacked = try list(card.stacked())
    #expect(stacked.items.count == 1)
    #expect(stacked.solids.map(\.base) == [0, 10, 6, 10])
    #expect(stacked.solids.map(\.id) == [nil, "well", nil, nil])
    #expect(try list(card).solids.map(\.base) == [0, 0, 0, 0])
    #expect(try stacked.layers.map(\.projection) == list(card).layers.map(\.projection))
  }

  @Test(arguments: [10.0, 30]) func aPrintMovesWithTheFaceThatItIsOn(degrees: Double) throws {
    let card = ZStack {
      box(120, Color.white.depth(40))
      box(20, Color(red: 1, green: 0, blue: 0))
    }
    let turned = card.stacked().rotation3DEffect(.degrees(degrees), axis: (0, 1, 0), perspective: 0)
    let picture = Renderer().picture(of: try list(turned))
    let red = (0..<200).filter { picture[$0, 100] == 0xFFFF_0000 }
    let middle = Double(try #require(red.first) + #require(red.last) + 1) / 2
    #expect(abs(middle - 100 - 40 * sin(degrees * .pi / 180)) <= 1)
  }

  @Test func aShadowOnANeighbourIsAsLongAsTheDifferenceOfTheirHeights() throws {
    let pair = HStack(spacing: 0) {
      box(80, Color.white.depth(40).light(x: -1, y: 0, softness: 0))
      box(80, Color.white.depth(15))
    }
    let picture = Renderer().picture(of: try list(pair.stacked()))
    #expect(abs((100..<175).count { levels(picture[$0, 100]).x < 195 } - 25) <= 1)
  }

  @Test(arguments: [0.0, 4, 9]) func aShadowIsDarkestAtTheFootOfItsSolid(row: Double) throws {
    let dome = Circle().fill(Color.red.depth(40, bevel: 60, profile: .dome)).frame(width: 500, height: 500)
    let picture = Renderer().picture(of: try list(dome, side: 700))
    let page = (350..<700).map { levels(picture[$0, 350 + Int(10 * row)]) }.filter { $0.x == $0.y }.map(\.x)
    #expect(page[0] < 240 && zip(page, page.dropFirst()).allSatisfy { $0 <= $1 + 2 })
  }

  /// The light on a round wall changes slowly along it, so anything quicker comes from the texels.
  @Test(arguments: [15.0, 25]) func theFootOfACutsWallHasNoTeeth(degrees: Double) throws {
    let plate = ZStack {
      box(380, Color.white.depth(1))
      Circle().fill(Color.white.depth(-50, bevel: 4)).frame(width: 288, height: 288)
    }
    let turned = plate.stacked().rotation3DEffect(.degrees(degrees), axis: (0, 1, 0), perspective: 0)
    let (picture, turn) = (Renderer().picture(of: try list(turned, side: 400)), degrees * .pi / 180)
    let wall = (150..<250).map { y in
      let foot = 200 + (140 * 140 - pow(Double(y) - 199.5, 2)).squareRoot() * cos(turn) - 49 * sin(turn)
      return levels(picture[Int(foot + 1), y]).x
    }
    #expect(wall.contains { $0 < 230 } && zip(wall, wall.dropFirst()).allSatisfy { abs($0 - $1) <= 4 }, "\(wall)")
  }

  /// Light that adds up in linear values does so alike on any paint.
  @Test func aHighlightAddsTheSameLightToEveryPaint() throws {
    func addedLight(to white: Double) throws -> [Double] {
      let pictures = try [DepthMaterial.matte, .gloss].map { material in
        let style = Color(white: white).depth(40, bevel: 40, profile: .round, material: material)
        return Renderer().picture(of: try list(Circle().fill(style).frame(width: 80, height: 80))).pixels.map(levels)
      }
      return zip(pictures[0], pictures[1]).map { pow($1.x / 255, 2) - pow($0.x / 255, 2) }
    }
    // The rim is mixed with the page, which is done in sRGB.
    let inner = (0..<200 * 200).filter { hypot(Double($0 % 200) - 99.5, Double($0 / 200) - 99.5) < 36 }
    let (onBlack, onGray) = (try addedLight(to: 0), try addedLight(to: 0.35))
    #expect(inner.contains { onBlack[$0] > 0.2 })
    #expect(inner.allSatisfy { abs(onBlack[$0] - onGray[$0]) < 0.02 })
  }

  @Test(arguments: DepthSubstance.allCases) func aGrainKeepsTheMeanColourAndHasNoSeam(substance: DepthSubstance) throws
  {
    let picture = Renderer().picture(
      of: try list(box(1100, Color(white: 0.5).depth(2).substance(substance)), side: 1024))
    let values = picture.pixels.map { levels($0).x }
    let mean = values.reduce(0, +) / Double(values.count)
    #expect(abs(mean - 127.5) < 4 && Set(values).count > 6)
    var steps = [Double](repeating: 0, count: 1023)
    for index in values.indices where index % 1024 < 1023 {
      steps[index % 1024] += abs(values[index] - values[index + 1])
    }
    let usual: Double = steps.reduce(0, +) / 1023
    #expect(steps.allSatisfy { $0 < 2 * usual })
  }

  enum Holder: CaseIterable {
    case page, group
  }

  @Test(arguments: Holder.allCases) func anyNumberOfSolidsKeepsWithinTheBudget(holder: Holder) throws {
    let ellipses = ZStack {
      ForEach(0..<40, id: \.self) { index in
        Ellipse().fill(Color(red: Double(index) / 40, green: 0.5, blue: 0.2).depth(3))
          .frame(width: 110 + 2 * Double(index), height: 190 - 2 * Double(index))
      }
    }
    let list =
      switch holder {
      case .page: try list(ellipses)
      case .group: try list(ellipses.opacity(0.8))
      }
    let (roomy, tight) = (Renderer(), Renderer(budget: 3 << 20))
    let (whole, flattened) = (roomy.picture(of: list), tight.picture(of: list))
    #expect(roomy.plannedBytes > 3 * (3 << 20))
    #expect(tight.plannedBytes <= 3 << 20 && tight.cachedBytes <= 3 << 20)
    #expect(flattened.distance(to: whole) <= 3)
  }

  @Test func aStackTakesNoMoreMemoryForMoreSolids() throws {
    let bytes = try [2, 40].map { count in
      let prints = ForEach(0..<count, id: \.self) {
        box(150 - Double($0), $0 == 0 ? Color.red.depth(3) : Color.blue.depth(0))
      }
      let renderer = Renderer()
      _ = renderer.picture(of: try list(ZStack { prints }.stacked()))
      return renderer.plannedBytes
    }
    #expect(bytes[0] == bytes[1])
  }

  @Test func aFlattenedFrameIsRepaintedWhenAnyOfItChanges() throws {
    func frame(first: Color) throws -> DisplayList {
      try list(
        ZStack {
          box(200, first)
          ForEach(0..<20, id: \.self) { Circle().fill(.red.depth(3)).frame(width: 150 - Double($0)) }
        })
    }
    let (renderer, screen) = (Renderer(budget: 1 << 20), Offscreen(size: PixelSize(width: 200, height: 200)))
    for color in [Color.green, .green, .blue] {
      renderer.draw(try frame(first: color), on: screen.surface)
      #expect(screen.picture == Renderer(budget: 1 << 20).picture(of: try frame(first: color)))
    }
  }
}
