import Relief
import TestSupport
import Testing

@Suite struct CompositingTests {
  let red = Color(red: 1, green: 0, blue: 0)
  let green = Color(red: 0, green: 1, blue: 0)

  private func tile(_ style: some ShapeStyle) -> some View { Rectangle().fill(style).frame(width: 20, height: 12) }
  private func soft(_ x: Double, _ y: Double, _ sigma: Double) -> Double {
    blurredBox(x, y, width: 20, height: 12, sigma: sigma)
  }

  @Test(arguments: [1, 2.5, 6, 10, 18, 60])
  func aBlurIsAGaussianOfPremultipliedColours(radius: Double) throws {
    // A pixel's mean adds a variance of 1/12.
    let sigma = hypot(0.93 * radius, 12.0.squareRoot() / 12)
    let one = try Drawing(tile(red.opacity(0.8)).offset(x: 3.5).blur(radius: radius))
    #expect(one.distance { SIMD4(0.8, 0, 0, 0.8) * soft($0 - 3.5, $1, sigma) } < 3)
    let two = try Drawing(
      HStack(spacing: 0) {
        tile(red)
        tile(green.opacity(0.5))
      }.blur(radius: radius))
    #expect(
      two.distance { SIMD4(1, 0, 0, 1) * soft($0 + 10, $1, sigma) + SIMD4(0, 0.5, 0, 0.5) * soft($0 - 10, $1, sigma) }
        < 3)
  }

  @Test func anOpaqueBlurKeepsItsEdges() throws {
    let drawing = try Drawing(
      HStack(spacing: 0) {
        red
        green
      }.blur(radius: 4, opaque: true))
    #expect(drawing.area == 2400 && abs(drawing[0, 0].x - 0.45) < 0.02)
  }

  @Test func aMaskMultipliesByItsAlpha() throws {
    let fade = LinearGradient(colors: [.clear, .white], startPoint: .leading, endPoint: .trailing)
    let drawing = try Drawing(red.padding(-10).mask(fade))
    #expect(drawing.distance { outside($0, $1) < 0 ? SIMD4(1, 0, 0, 1) * ($0 / 60 + 0.5) : .zero } < 2)
    #expect(
      try Drawing(red.mask(alignment: .topLeading) { tile(.blue) }).covers {
        outside($0 + 20, $1 + 14, width: 20, height: 12) < 0
      })
    #expect(try Drawing(red.mask { EmptyView() }).area == 0)
    #expect(
      try Drawing(red.mask(tile(.black).blur(radius: 5))).distance {
        outside($0, $1) < 0 ? SIMD4(1, 0, 0, 1) * soft($0, $1, 4.65) : .zero
      } < 3)
  }

  @Test func clipsCutToTheFrame() throws {
    let large = red.scaleEffect(3)
    #expect(try Drawing(large.clipped()).covers { outside($0, $1) < 0 })
    #expect(try Drawing(large.drawingGroup()).covers { outside($0, $1) < 0 })
    #expect(try Drawing(large.cornerRadius(11)).covers { outside($0, $1, radius: 11) < 0 })
    #expect(try Drawing(large.clipShape(.circle)).covers { hypot($0, $1) < 20 })
    #expect(
      try Drawing(large.clipShape(.capsule).offset(x: 9).clipShape(.rect(cornerRadius: 0))).covers {
        outside($0 - 9, $1, radius: 20) < 0 && $0 < 30
      })
  }

  @Test(arguments: [0, 0.5, 1])
  func aShadowIsCastByAlpha(alpha: Double) throws {
    let drawing = try Drawing(tile(red.opacity(alpha)).shadow(color: green, radius: 4, x: 6, y: 2.5))
    let error = drawing.distance { x, y in
      let face = outside(x, y, width: 20, height: 12) < 0 ? alpha : 0
      return SIMD4(1, 0, 0, 1) * face + SIMD4(0, 1, 0, 1) * alpha * soft(x - 6, y - 2.5, 4) * (1 - face)
    }
    #expect(error < 3)
  }

  @Test func aFaintSheenCastsAFaintShadow() throws {
    let card = try Drawing(Color.white.overlay(Color.white.opacity(0.2)).shadow(color: .black, radius: 2))
    #expect(abs(card[0, 0].x - (0.2 + 0.8 * 0.8)) < 0.005)
    let whole = try Drawing(
      Color.white.overlay(Color.white.opacity(0.2)).compositingGroup().shadow(color: .black, radius: 2))
    #expect(whole[0, 0] == .one && whole[31, 0].w > 0.1)
  }

  @Test func aShadowFollowsTheModifiersBeforeIt() throws {
    func hard(_ view: some View) -> some View { view.shadow(color: .black, radius: 0, y: 20) }
    func twoTiles(at y: Double) -> (Double, Double) -> Bool {
      { min(outside($0, $1, width: 20, height: 12), outside($0, $1 - y, width: 20, height: 12)) < 0 }
    }
    #expect(try Drawing(hard(tile(red).rotationEffect(.degrees(180)))).covers(twoTiles(at: 20)))
    #expect(try Drawing(hard(tile(red)).rotationEffect(.degrees(180))).covers(twoTiles(at: -20)))
    #expect(try Drawing(hard(red.frame(width: 40, height: 24).scaleEffect(0.5))).covers(twoTiles(at: 20)))
  }

  @Test func aSecondShadowShadowsTheFirst() throws {
    let drawing = try Drawing(tile(.white).shadow(color: red, radius: 3, y: 22).shadow(color: green, radius: 4, x: 32))
    let error = drawing.distance { x, y in
      x > 22 && y > 18 ? SIMD4(0, 1, 0, 1) * (soft(x - 32, y - 22, 5) + soft(x - 32, y, 4)) : nil
    }
    #expect(error < 3 && drawing[32, 22].w > 0.7)
    // It lies beneath the first, too.
    #expect(
      try Drawing(tile(.white).shadow(color: red, radius: 0, y: 20).shadow(color: green, radius: 0, y: 20))[0, 20] == [
        1, 0, 0, 1,
      ])
  }

  @Test func aLongChainOfShadowsIsDrawn() throws {
    let chain = (0..<40).reduce(AnyView(tile(red))) { view, _ in AnyView(view.shadow(color: .black, radius: 0, x: 1)) }
    #expect(try Drawing(chain.offset(x: -20)).covers { outside($0, $1, height: 12) < 0 })
  }

  static let blends: [(BlendMode, SIMD4<Double>)] = [
    (.normal, [0.3, 0.6, 0.6, 1]), (.multiply, [0.14, 0.56, 0.48, 1]), (.screen, [0.36, 0.84, 0.72, 1]),
    (.overlay, [0.18, 0.78, 0.64, 1]), (.sourceAtop, [0.3, 0.6, 0.6, 1]), (.destinationOut, [0.1, 0.4, 0.3, 0.5]),
  ]

  @Test(arguments: blends)
  func blendModesFollowTheirFormulas(mode: BlendMode, truth: SIMD4<Double>) throws {
    let top = Color(red: 0.4, green: 0.4, blue: 0.6, opacity: 0.5).padding(-8).blendMode(mode)
    let drawing = try Drawing(Color(red: 0.2, green: 0.8, blue: 0.6).overlay(top).compositingGroup())
    let alone = mode == .sourceAtop || mode == .destinationOut ? .zero : SIMD4(0.2, 0.2, 0.3, 0.5)
    #expect(drawing.distance { outside($0, $1) < 0 ? truth : abs($0) < 38 && abs($1) < 28 ? alone : .zero } < 1.5)
  }

  @Test func aPhotographStaysWhole() throws {
    let folder = try ScratchFolder()
    try run([
      "convert", "-size", "60x40", "xc:white", "-fill", "red", "-draw", "rectangle 20,10 39,29",
      "PNG24:" + folder["photo.png"],
    ])
    let photo = Image(path: folder["photo.png"], mask: .alpha).foregroundStyle(.original)
    let drawing = try Drawing(photo.cornerRadius(8))
    #expect(
      drawing[0, 0] == [1, 0, 0, 1] && drawing[20, 0] == .one && drawing.covers { outside($0, $1, radius: 8) < 0 })
    withExtendedLifetime(folder) {}
  }
}
