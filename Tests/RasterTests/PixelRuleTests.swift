import Foundation
import ReliefGraphics
import ReliefRaster
import ReliefUI
import TestSupport
import Testing

func draw(_ view: some View, width: Int = 160, height: Int = 120, background: Color = .white) throws -> Picture {
  let page = Page(background: background) { view }
  return Renderer().picture(of: try page.compose(pose: .rest, pixels: PixelSize(width: width, height: height)).list)
}

@Suite struct PixelRuleTests {
  @Test(arguments: 0..<fuzzRounds(40))
  func aRandomSceneMatchesTheReference(seed: Int) throws {
    let scene = RandomScene(seed: seed)
    let errors = Errors(of: Renderer().picture(of: try scene.list), against: scene)
    #expect(errors.areWithinTolerance, "\(errors)")
  }

  /// Black on white, and a stroke twice as wide as the blur, are the hardest case for interpolation.
  @Test(arguments: [0, 0.5, 1, 1.3, 2, 2.5, 4, 5, 7.9, 8, 10, 15, 24, 40, 100, 200])
  func everyRadiusMatchesTheReference(radius: Double) throws {
    var element = RandomScene.Element(size: [(radius / 2 + 1).rounded(.down) * 4, 64], fill: .plain(.zero))
    element.casts = [.init(isInner: false, color: [0, 0, 0, 1], radius: radius, offset: [20.5, 9.3])]
    let scene = RandomScene(content: element)
    let errors = Errors(of: Renderer().picture(of: try scene.list), against: scene)
    #expect(errors.areWithinTolerance, "\(errors)")
  }

  @Test func theReferenceNoticesABlurThatIsATenthTooWide() throws {
    var scene = RandomScene(content: .init(size: [64, 64], fill: .plain(.one)))
    scene.content.casts = [.init(isInner: true, color: [0, 0, 0, 1], radius: 11, offset: .zero)]
    let picture = Renderer().picture(of: try scene.list)
    scene.content.casts[0].radius = 10
    #expect(!Errors(of: picture, against: scene).areWithinTolerance)
  }

  @Test func whatPassesBehindTheViewerStaysHiddenUnderASecondRotation() throws {
    var element = RandomScene.Element(size: [96, 80], fill: .plain([0.4, 0.6, 0.8, 1]))
    element.turns = [
      .init(degrees: 60, axis: [0, 1, 0], perspective: 6), .init(degrees: -70, axis: [0, 1, 0], perspective: 6),
    ]
    let scene = RandomScene(content: element)
    let errors = Errors(of: Renderer().picture(of: try scene.list), against: scene)
    #expect(errors.areWithinTolerance, "\(errors)")
  }

  /// The figures are from OpenSwiftUI's tests against Apple's build.
  @Test func aRotationIsApplesMatrix() {
    let matrix = Matrix(rotation: .pi / 3, axis: [0, 1, 0]).flattened(anchor: [50, 25, 1], perspective: 1 / 100)
    let apple = Matrix([0.9330127, 0, 2.7333395], [0.2165064, 1, -10.7003175], [0.0086603, 0, 0.5719873])
    for (ours, theirs) in [(matrix.x, apple.x), (matrix.y, apple.y), (matrix.w, apple.w)] {
      #expect((ours - theirs).length < 1e-6)
    }
  }

  /// The levels are what SwiftUI's `ImageRenderer` gave on macOS, as published by xlanor/arisa (MIT, commit c082daa).
  @Test func anInnerShadowIsWithinAboutTwoLevelsOfApples() throws {
    let square = Rectangle().fill(Color.white.shadow(.inner(color: .black, radius: 10)))
    let list = try Page { square }.compose(pose: .rest, pixels: PixelSize(width: 100, height: 100)).list
    let picture = Renderer().picture(of: list)
    for (x, apple) in [(0, 132.0), (2, 152), (5, 179), (10, 217), (15, 241), (20, 252), (30, 255)] {
      #expect(abs(levels(picture[x, 50]).x - apple) <= 2)
    }
  }

  @Test func aProjectionKeepsTheProductOfItsRotations() throws {
    let view = Rectangle().rotation3DEffect(.degrees(90), axis: (0, 0, 1)).rotation3DEffect(
      .degrees(30), axis: (0, 1, 0))
    let list = try Page { view }.compose(pose: .rest, pixels: PixelSize(width: 9, height: 9)).list
    guard case .layer(let layer) = list.items[0] else { throw CancellationError() }
    // The inner turn takes "up" to the right, and the outer one makes the right recede.
    #expect((layer.projection.rotation * SIMD3(0, -1, 0) - SIMD3(0.75.squareRoot(), 0, -0.5)).length < 1e-12)
  }

  @Test func aViewAtRestIsAsSharpAsOneNeverRotated() throws {
    let text = Text("Relief").font(.system(size: 31)).foregroundStyle(.blue.gradient.shadow(.inner(radius: 2)))
    #expect(try draw(text.rotation3DEffect(.degrees(0), axis: (0, 1, 0))) == draw(text))
    #expect(try draw(text.rotation3DEffect(.degrees(30), axis: (0, 0, 0))) == draw(text))
  }

  @Test func aNamedGradientRunsFromItsMeasuredTopToSevenTenths() throws {
    let picture = try draw(Rectangle().fill(.blue.gradient), width: 8, height: 1000)
    #expect(largest(levels(picture[3, 0]) - [47.5, 158, 255, 255]) <= 1)
    #expect(largest(levels(picture[3, 350]) - [23.75, 140, 255, 255]) <= 1)
    #expect(largest(levels(picture[3, 700]) - [0, 122, 255, 255]) <= 1)
    #expect(Set(picture.pixels[(8 * 710)...]) == [0xFF00_7AFF])
  }

  @Test func rampsAreDitheredAndFlatColourIsNot() throws {
    let ramp = LinearGradient(colors: [Color(white: 0.4), Color(white: 0.41)], startPoint: .top, endPoint: .bottom)
    let picture = try draw(ramp, width: 8, height: 256)
    let means = stride(from: 0, to: 8 * 256, by: 64).map {
      picture.pixels[$0..<$0 + 64].reduce(0) { $0 + levels($1).x } / 64
    }
    for (block, mean) in means.enumerated() { #expect(abs(mean - (102 + 2.55 * (Double(block) + 0.5) / 32)) < 0.06) }

    let flat = try draw(Ellipse().fill(.black.opacity(0.5)))
    #expect(Set((20..<100).map { flat[80, $0] } + (8..<152).map { flat[$0, 60] }).count == 1)
  }

  @Test func aClearBackgroundGivesStraightAlpha() throws {
    let picture = try draw(Color.orange.opacity(0.2).padding(), background: .clear)
    #expect(picture[80, 60] == 0x33FF_9500)
    #expect(picture[2, 2] == 0)
  }

  @Test(arguments: 0..<20) func aPolygonIsFilledToItsExactArea(seed: Int) {
    var random = SeededRandom(seed: seed)
    let corners = (0..<3).map { _ in Point(random.number(0...50), random.number(0...50)) }
    let (a, b) = (corners[1] - corners[0], corners[2] - corners[0])
    let whole = Mask(filling: [corners], size: PixelSize(width: 50, height: 50))
    #expect(abs(whole.pixels.reduce(0) { $0 + Double($1) / 255 } - abs(a.x * b.y - a.y * b.x) / 2) < 0.1)

    let part = Mask(filling: [corners.map { $0 - 20 }], size: PixelSize(width: 12, height: 12))
    #expect((0..<144).allSatisfy { abs(Int(part[$0 % 12, $0 / 12]) - Int(whole[20 + $0 % 12, 20 + $0 / 12])) <= 1 })
  }
}
