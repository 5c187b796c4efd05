import Relief
import Testing

/// From clear to black, a gradient's alpha is how far along it a point lies.
@Suite struct GradientTests {
  let fade = [Color.clear, .black]

  private func error(_ view: some View, scale: Double = 1, share: (Double, Double) -> Double?) throws -> Double {
    try Drawing(view, scale: scale).distance { x, y in
      outside(x, y) < 0 ? share(x, y).map { SIMD4(0, 0, 0, min(max($0, 0), 1)) } : .zero
    }
  }

  @Test func stopsLieAtTheirLocations() throws {
    let stops = [(0.9, 0.2), (0.1, 0), (0.5, 1), (0.5, 0.6)].map {
      Gradient.Stop(color: .black.opacity($1), location: $0)
    }
    let gradient = LinearGradient(stops: stops, startPoint: .leading, endPoint: .trailing)
    #expect(try error(gradient) { x, _ in x < 0 ? 1 + x / 24 : max(0.6 - x / 60, 0.2) } < 2)
    #expect(try error(Rectangle().fill(Gradient(colors: fade))) { _, y in y / 40 + 0.5 } < 2)
  }

  @Test(arguments: [1, 2.5])
  func radiiAreInPoints(scale: Double) throws {
    let gradient = RadialGradient(colors: fade, center: UnitPoint(x: 0.25, y: 0.5), startRadius: 5, endRadius: 35)
    #expect(try error(gradient, scale: scale) { (hypot($0 + 15, $1) - 5) / 30 } < 2.5)
    let inward = RadialGradient(colors: fade, center: .center, startRadius: 30, endRadius: 0)
    #expect(try error(inward, scale: scale) { 1 - hypot($0, $1) / 30 } < 2.5)
  }

  @Test func anEllipticalGradientIsStretchedWithItsBox() throws {
    #expect(try error(Rectangle().fill(.ellipticalGradient(colors: fade))) { hypot($0 / 30, $1 / 20) } < 2.5)
  }

  @Test func anglesRunClockwiseFromTheRight() throws {
    /// Turns past `start`, from 0 to 1.
    func turns(_ x: Double, _ y: Double, from start: Double) -> Double? {
      let turns = (atan2(y, x) / (2 * .pi) - start + 2).truncatingRemainder(dividingBy: 1)
      return hypot(x, y) * min(turns, 1 - turns) > 0.15 && hypot(x, y) > 3 ? turns : nil
    }
    #expect(try error(AngularGradient(colors: fade, center: .center)) { turns($0, $1, from: 0) } < 2)
    let turned = Rectangle().fill(.conicGradient(colors: fade, center: .top, angle: .degrees(45)))
    #expect(try error(turned) { turns($0, $1 + 20, from: 0.125) } < 2)
    // What is left of the circle is shared between the two ends.
    let half = AngularGradient(colors: fade, center: .center, startAngle: .degrees(90), endAngle: .degrees(270))
    #expect(try error(half) { x, y in turns(x, y, from: 0).map { 2 * $0 - 0.5 } } < 2.5)
  }

  @Test func textBuildsOnTheForegroundStyleAsOtherViewsDo() throws {
    let text = Text("█").font(.system(size: 200))
    #expect(try Drawing(text.foregroundStyle(.foreground).foregroundStyle(.white))[0, 0] == [1, 1, 1, 1])
  }

  @Test func aShadowByItselfBuildsOnTheForegroundStyle() throws {
    let well = try Drawing(Rectangle().fill(.shadow(.inner(color: .black, radius: 4, y: 3))).foregroundStyle(.white))
    let error = well.distance { x, y in
      let light = blurredBox(x, y - 3, width: 60, height: 40, sigma: 4)
      return outside(x, y) < 0 ? SIMD4(light, light, light, 1) : .zero
    }
    #expect(error < 3)
    #expect(try abs(Drawing(Rectangle().fill(.foreground.opacity(0.4)).foregroundStyle(.white))[0, 0].x - 0.4) < 0.005)
  }
}
