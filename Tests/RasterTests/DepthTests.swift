import Foundation
import ReliefGraphics
import ReliefRaster
import ReliefUI
import TestSupport
import Testing

@Suite struct DepthTests {
  @Test(arguments: 0..<fuzzRounds(12)) func randomSolidsMatchARayCaster(seed: Int) {
    expectLikeARayCaster(RandomSolid(seed: seed))
  }

  @Test(arguments: [nil, 6, -9] as [Double?], [[12.0, 4], [4, 12], [-5, 9], [-4, -6]])
  func stacksMatchARayCaster(plate: Double?, heights: [Double]) {
    for seed in 0..<fuzzRounds(1) {
      expectLikeARayCaster(
        RandomSolid(stacked: 31 * seed + Int(heights[0] + (plate ?? 0) + 20), on: plate, heights: heights))
    }
  }

  private func expectLikeARayCaster(_ solid: RandomSolid) {
    let (picture, truth) = (Renderer().picture(of: solid.list), solid.reference())
    let differences = Bitmap(
      width: truth.width, height: truth.height, pixels: zip(picture.pixels, truth.pixels).map { levels($0) - $1 })
    let page = 255 * SIMD4(solid.page, 1)
    let errors = truth.pixels.indices
      .filter { max(largest(truth.pixels[$0] - page), largest(levels(picture.pixels[$0]) - page)) > 4 }
      .map { largest(differences.smoothed($0 % truth.width, $0 / truth.width)) }.sorted()
    #expect(sqrt(errors.reduce(0) { $0 + $1 * $1 } / Double(errors.count)) <= 8)
    #expect(errors[errors.count * 99 / 100] <= 26)
  }

  @Test(arguments: [10.0, 25, 40]) func aWallIsAsWideAsItsHeightTimesTheSine(degrees: Double) throws {
    let block = Rectangle().fill(Color(red: 1, green: 0, blue: 0).depth(40).light(x: 0, y: 0))
      .frame(width: 80, height: 80).rotation3DEffect(.degrees(degrees), axis: (0, 1, 0), perspective: 0)
    let picture = try render(block, on: Color(red: 0, green: 1, blue: 0))
    let width = (0..<200).count { levels(picture[$0, 100]).x > levels(picture[$0, 100]).y }
    let angle = degrees * .pi / 180
    #expect(abs(Double(width) - 80 * cos(angle) - 40 * sin(angle)) <= 1)
  }

  @Test(arguments: [0.3, 1, 2], [20.0, -20])
  func aShadowIsAsLongAsItsHeightTimesTheTangent(tangent: Double, height: Double) throws {
    let style = Color.white.depth(height).light(x: -tangent, y: 0, softness: 0)
    let picture = try render(Rectangle().fill(style).frame(width: 80, height: 160))
    let length = (0..<200).count { levels(picture[$0, 100]).x < 195 }
    #expect(abs(Double(length) - 20 * tangent) <= 1)
  }

  @Test(arguments: [12.0, -12], [DepthProfile.flat, .round])
  func anOpenFaceShowsExactlyItsFill(height: Double, profile: DepthProfile) throws {
    let style = Color(red: 0.2, green: 0.4, blue: 0.8).depth(height, bevel: 5, profile: profile)
    #expect(try render(Rectangle().fill(style).frame(width: 160, height: 160))[100, 100] == 0xFF33_66CC)
  }

  @Test func aCutAtRestHasTheOutlineOfTheFlatShapeAndLeavesThePageAlone() throws {
    let text = Text("Relief").font(.system(size: 60, weight: .thin))
    let flat = try render(text, on: .clear).pixels.map { Int($0.alpha) }
    let cut = try render(text.foregroundStyle(.black.depth(-6, bevel: 1)), on: .clear).pixels.map { Int($0.alpha) }
    #expect(zip(flat, cut).allSatisfy { abs($0 - $1) <= 32 })
    #expect(abs(Double(cut.reduce(0, +)) / Double(flat.reduce(0, +)) - 1) < 0.02)
  }

  /// Under a light overhead a round bevel is the same all the way round, so any streak or facet is a fault.
  @Test(arguments: [DepthProfile.flat, .round], [1.0, 3])
  func aBevelHasNoStreaks(profile: DepthProfile, scale: Double) throws {
    let style = Color(white: 0.8).depth(-40 * scale, bevel: 40 * scale, profile: profile).light(x: 0, y: 0)
    let picture = try render(Circle().fill(style).padding(10 * scale), side: Int(200 * scale))
    var rings: [Int: [Double]] = [:]
    for index in picture.pixels.indices {
      let radius = hypot(
        Double(index % picture.width) + 0.5 - 100 * scale, Double(index / picture.width) + 0.5 - 100 * scale)
      if (62...86).contains(radius / scale) {
        rings[Int(radius * 4), default: []].append(levels(picture.pixels[index]).x)
      }
    }
    #expect(rings.values.allSatisfy { ($0.max() ?? 0) - ($0.min() ?? 0) <= 3 })
  }

  /// A turn of this size moves nothing by more than a fiftieth of a pixel, so an aliased edge would jump by far more.
  @Test(arguments: 0..<fuzzRounds(8)) func nothingJumpsAsThePoseGlides(seed: Int) {
    var solid = RandomSolid(seed: seed)
    solid.turns = [0.3, -0.25]
    var before = Renderer().picture(of: solid.list)
    for _ in 0..<6 {
      solid.turns += [0.0003, 0.0002]
      let after = Renderer().picture(of: solid.list)
      #expect(after.distance(to: before) <= 16)
      before = after
    }
  }

  @Test(arguments: 0..<fuzzRounds(3), DepthMaterial.allCases) func everyWayOfDrawingAgrees(
    seed: Int, material: DepthMaterial
  ) {
    var solid = RandomSolid(seed: seed)
    solid.parts[0].depth.finish = material.finish
    expectEveryWayToAgree(on: solid.list(scale: 5))
  }

  @Test(arguments: [6.0, -9], [nil, DepthSubstance.stone])
  func everyWayOfDrawingAStackAgrees(plate: Double, substance: DepthSubstance?) {
    var solid = RandomSolid(stacked: 1, on: plate, heights: [-5, 9])
    solid.parts[0].depth.substance = substance
    solid.parts[2].depth.finish = DepthMaterial.metal.finish
    expectEveryWayToAgree(on: solid.list(scale: 5))
  }

  private func expectEveryWayToAgree(on list: DisplayList) {
    let (picture, plain) = (Renderer(threads: 1).picture(of: list), Renderer())
    plain.takesShortcuts = false
    #expect(Renderer(threads: 3).picture(of: list) == picture)
    #expect(Renderer(kernels: .portable).picture(of: list).distance(to: picture) <= 2)
    #expect(plain.picture(of: list).distance(to: picture) <= 2)
  }

  @Test(arguments: 0..<fuzzRounds(8)) func aClearPictureOnAPageIsThePictureOfThatPage(seed: Int) {
    var list = RandomSolid(seed: seed).list
    list.background = .white
    let onWhite = Renderer().picture(of: list)
    list.background = .clear
    let alone = Renderer().picture(of: list).pixels.map(levels)
    #expect(zip(alone, onWhite.pixels).allSatisfy { largest($0 + (255 - $0.w) - levels($1)) <= 2 })
  }

  @Test(arguments: 0..<fuzzRounds(100)) func extremesNeverTrapOrSpoilTheColours(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    func wild(_ usual: Double) -> Double {
      random.chance(0.7) ? usual : random.pick([0, 0.01, 89.9, 90, 180, -1000, 1e-300, 1e5, 1e300, .infinity, .nan])
    }
    let style = Color(red: 1, green: 0, blue: 0).depth(
      wild(random.pick([6, -6])), bevel: wild(3), profile: random.pick(DepthProfile.allCases),
      material: random.pick(DepthMaterial.allCases)
    ).light(x: wild(-0.5), y: wild(-0.7), softness: wild(0.2))
    let view = RoundedRectangle(cornerRadius: wild(5)).fill(style).frame(width: wild(30), height: wild(20))
      .rotation3DEffect(.degrees(wild(20)), axis: (0, 1, 0), perspective: wild(1)).scaleEffect(wild(1))
    // Red, white and black only ever mix to equal green and blue, with no less red.
    let colors = try render(view, side: 64).pixels.map(levels)
    #expect(colors.allSatisfy { $0.y == $0.z && $0.x >= $0.y })
  }

  private func render(_ view: some View, on page: Color = .white, side: Int = 200) throws -> Picture {
    let pixels = PixelSize(width: side, height: side)
    return Renderer().picture(of: try Page(background: page) { view }.compose(pose: .rest, pixels: pixels).list)
  }
}
