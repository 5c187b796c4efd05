import Relief
import ReliefGraphics
import TestSupport
import Testing

@Suite struct SpellingTests {
  @Test func coloursInOtherTerms() {
    #expect(levels(Color(hue: 0, saturation: 1, brightness: 1)) == [255, 0, 0, 255])
    #expect(levels(Color(hue: 1, saturation: 1, brightness: 1)) == [255, 0, 0, 255])
    // From Python's colorsys.
    #expect(levels(Color(hue: 0.6, saturation: 0.5, brightness: 0.8, opacity: 0.2)) == [102, 143, 204, 51])
    #expect(levels(Color(hue: 0.9, saturation: 0.8, brightness: 0.6)) == [153, 31, 104, 255])
    #expect(levels(Color(.sRGBLinear, white: 0.2159)) == [128, 128, 128, 255])
    // sRGB's red, as CSS Color 4 gives it in Display P3.
    #expect(levels(Color(.displayP3, red: 0.917_488, green: 0.200_287, blue: 0.138_561)) == [255, 0, 0, 255])
    #expect(levels(Color(.systemGray6)) == [242, 242, 247, 255] && Color(uiColor: .systemBlue) == .blue)
    #expect(levels(Color(UIColor.red.withAlphaComponent(0.2))) == [255, 0, 0, 51])
    #expect(levels(Color(#colorLiteral(red: 1, green: 0.2, blue: 0, alpha: 1))) == [255, 51, 0, 255])
  }

  @Test func aUIColorGivesBackItsParts() {
    var random = SeededRandom(seed: 1)
    for _ in 0..<50 {
      let given = (0..<4).map { _ in CGFloat.random(in: 0.01..<1, using: &random) }
      var (a, b, c, d): (CGFloat, CGFloat, CGFloat, CGFloat) = (0, 0, 0, 0)
      UIColor(hue: given[0], saturation: given[1], brightness: given[2], alpha: given[3])
        .getHue(&a, saturation: &b, brightness: &c, alpha: &d)
      #expect(zip([a, b, c, d], given).allSatisfy { abs($0 - $1) < 1e-9 })
      UIColor(red: given[0], green: given[1], blue: given[2], alpha: given[3]).getRed(
        &a, green: &b, blue: &c, alpha: &d)
      #expect([a, b, c, d] == given)
    }
  }

  @Test func coreGraphicsTypesAreLengths() throws {
    let (side, none): (CGFloat?, CGFloat?) = (20, nil)
    let found = try Shown {
      VStack(spacing: side) {
        Color.red.frame(width: none, height: side).padding(.horizontal, side).region(0)
        Color.red.frame(maxWidth: side, maxHeight: side).region(0)
        Color.red.frame(idealWidth: 30, idealHeight: 5).fixedSize().region(0)
        HStack(spacing: none) { Spacer(minLength: side) }.fixedSize().region(0)
      }
    }.frames()
    #expect(found.map { Array($0[2...]) } == [[300, 20], [20, 20], [30, 5], [20, 0]])
    #expect(found[1][1] - found[0][1] == 40)

    let box = Color.red.frame(width: 20, height: 10)
    let axis: (x: CGFloat, y: CGFloat, z: CGFloat) = (0, 0, 1)
    #expect(try same(box.rotation3DEffect(.degrees(30), axis: axis), box.rotationEffect(.degrees(50) - .degrees(20))))
    #expect(try same(box.offset(CGSize(width: 4, height: -6)), box.padding(.leading, 8).padding(.bottom, 12)))
    #expect(try same(box.position(CGPoint(x: 10, y: 5)), box.offset(x: -20, y: -15)))
  }

  @Test func eachDirectionHasItsOwnScale() throws {
    func covered(_ view: some View) throws -> [Bool] {
      try pixels(view).enumerated().filter { $0.offset % 4 == 3 }.map { $0.element > 127 }
    }
    let box = Color.red.frame(width: 20, height: 10)
    #expect(try covered(box.scaleEffect(x: 2, y: 3)) == covered(Color.red.frame(width: 40, height: 30)))
    let mirrored = box.scaleEffect(CGSize(width: -0.5, height: 1), anchor: .leading)
    #expect(try covered(mirrored) == covered(Color.red.frame(width: 10, height: 10).offset(x: -15)))
  }

  @Test func dividersReadersAndFilling() throws {
    let found = try Shown {
      VStack(spacing: 0) {
        Divider().region(0)
        HStack { Divider().region(0) }.frame(height: 49)
        GeometryReader { bar($0.size.height + $0.frame(in: .global).minY / 10) }.frame(height: 100)
        Color.red.scaledToFill().region(0).frame(width: 100, height: 50)
      }
    }.frames()
    #expect(found == [[0, 0, 300, 1], [149.5, 1, 1, 49], [0, 50, 105, 1], [100, 125, 100, 100]])
  }

  @Test func anOverlayMayBeAStyle() throws {
    #expect(try same(Divider().overlay(.red), Color.red.frame(height: 1)))
    #expect(try same(Color.clear.overlay(.red, in: Circle()), Circle().fill(.red)))
  }

  @Test func zIndexOrdersAStack() throws {
    let red = Color.red.zIndex(1).padding(0)
    #expect(
      try same(
        ZStack {
          red
          Color.blue
        }, Color.red))
    #expect(
      try same(
        VStack(spacing: -40) {
          red.frame(height: 40)
          Color.blue.frame(height: 40)
        }, Color.red))
  }

  @Test func textKeepsItsTypeAndItsNearestStyle() throws {
    let text: Text = Text("Il").font(.system(.title, design: .serif)).bold().foregroundColor(.red).font(.caption)
    let plain = AnyView(Text("Il"))
    #expect(try same(text, plain.font(.custom("serif", size: 28)).bold().foregroundStyle(.red)))
    #expect(try same(plain.fontDesign(.monospaced), plain.font(.custom("monospace", size: 17))))
    #expect(try !same(plain.fontDesign(.monospaced), plain))
    #expect(try same(Text("Il").textCase(.uppercase), Text("IL")))
    #expect(try same(Text("\(Double.pi, specifier: "%.2f")"), Text("3.14")))
  }

  @Test func animationsAndSafeAreasChangeNothing() throws {
    #expect(withAnimation(.spring(response: 0.3, dampingFraction: 0.6).delay(1)) { 7 } == 7)
    let dot = Circle().animation(.easeInOut(duration: 1), value: 0).edgesIgnoringSafeArea(.all)
    #expect(try same(dot.ignoresSafeArea(edges: .top), Circle()))
  }
}
