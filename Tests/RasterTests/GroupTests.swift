import ReliefGraphics
import ReliefRaster
import ReliefUI
import TestSupport
import Testing

@Suite struct GroupTests {
  let size = PixelSize(width: 200, height: 150)

  private func list(_ view: some View) throws -> DisplayList {
    try Page { view }.compose(pose: .rest, pixels: size).list
  }

  /// The same views for one seed, moved by `tilt`.
  private func view(_ random: inout SeededRandom, tilt: Double, depth: Int = 3) -> AnyView {
    let colors = (0..<3).map { _ in
      Color(red: random.number(0...1), green: 0.5, blue: random.number(0...1), opacity: random.pick([0.4, 1]))
    }
    let (length, move) = (random.number(0...14), random.pick([0, 12 * tilt]))
    guard depth > 0 else {
      let center = UnitPoint(x: random.number(0...1), y: random.number(0...1))
      let style = random.pick([
        AnyShapeStyle(colors[0]),
        AnyShapeStyle(.radialGradient(colors: colors, center: center, startRadius: length, endRadius: 90)),
        AnyShapeStyle(.conicGradient(colors: colors, center: center, angle: .radians(length))),
        AnyShapeStyle(.ellipticalGradient(colors: colors)),
      ])
      return AnyView(
        Ellipse().fill(style).frame(width: random.number(30...160), height: random.number(30...120)).offset(x: move))
    }
    let (inner, other) = (view(&random, tilt: tilt, depth: depth - 1), view(&random, tilt: tilt, depth: depth / 2))
    return random.pick([
      AnyView(inner.blur(radius: length)), AnyView(inner.shadow(color: colors[0], radius: length, y: move)),
      AnyView(inner.mask(other)),
      AnyView(inner.overlay(other.blendMode(random.pick([.multiply, .screen, .destinationOut]))).compositingGroup()),
      AnyView(inner.rotation3DEffect(.degrees(length + 2 * move), axis: (1, 2, 0))), AnyView(inner.overlay(other)),
    ])
  }

  @Test(arguments: 0..<fuzzRounds(30))
  func shortcutsAndEarlierFramesChangeNothing(seed: Int) throws {
    let (renderer, screen) = (Renderer(), Offscreen(size: size))
    let plain = Renderer(kernels: .portable)
    plain.takesShortcuts = false
    for (seed, tilt) in [(seed + 1, 0), (seed, 0), (seed, 0.37), (seed, -1)] {
      var random = SeededRandom(seed: seed)
      let list = try list(view(&random, tilt: tilt))
      renderer.draw(list, on: screen.surface)
      #expect(screen.picture == Renderer().picture(of: list))
      #expect(screen.picture.distance(to: plain.picture(of: list)) <= 3)
    }
  }

  @Test func aBlurIsKeptWhileOnlyOffsetsAndProjectionsMove() throws {
    func card(_ tilt: Double) -> some View {
      let well = Circle().fill(.blue.gradient.shadow(.inner(radius: 3, x: tilt))).shadow(radius: 9, x: 7 * tilt)
      let pair = HStack {
        Color.red
        Color.green
      }.offset(x: 3.1 * tilt).blur(radius: 4).offset(y: tilt).mask(Circle())
      return VStack {
        well
        pair
      }.frame(width: 70, height: 110).rotation3DEffect(.degrees(9 * tilt), axis: (0, 1, 0))
    }
    let (renderer, screen) = (Renderer(), Offscreen(size: size))
    let sizes = try [0.1, 0.37, -0.81, 1].map { tilt in
      renderer.draw(try list(card(tilt)), on: screen.surface)
      return renderer.cachedBytes
    }
    #expect(Set(sizes).count == 1)
  }

  @Test(arguments: [Path.FillRule.nonZero, .evenOdd], 0..<fuzzRounds(10))
  func overlapsAreFilledOnce(rule: Path.FillRule, seed: Int) {
    var random = SeededRandom(seed: seed)
    // Corners on a coarse grid make edges that coincide.
    let polygons = (0..<3).map { _ in
      (0..<5).map { _ in Point(Double(random.integer(0...4)), Double(random.integer(0...4))) * 3.3 - 0.6 }
    }
    let edges = polygons.flatMap { zip($0, $0.dropFirst() + $0.prefix(1)) }
    let mask = Mask(filling: polygons, size: PixelSize(width: 12, height: 12), rule: rule)
    for index in mask.pixels.indices {
      let hits = (0..<610).count { tap in
        let point = Point(
          Double(index % 12) + (Double(tap) + 0.5) / 610, Double(index / 12) + (Double(tap * 377 % 610) + 0.5) / 610)
        let winding = edges.reduce(0) { sum, edge in
          let (a, b) = edge
          let crosses =
            (a.y < point.y) != (b.y < point.y) && a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x) < point.x
          return crosses ? sum + (a.y < b.y ? 1 : -1) : sum
        }
        return rule == .evenOdd ? winding % 2 != 0 : winding != 0
      }
      #expect(abs(Double(mask.pixels[index]) / 255 - Double(hits) / 610) < 0.025)
    }
  }
}
