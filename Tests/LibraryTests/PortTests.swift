import Relief
import ReliefGraphics
import ReliefMotion
import ReliefRaster
import ReliefScene
import Testing

/// The built-in scenes as someone would write them in SwiftUI.
@Suite struct PortTests {
  struct Peek: View {
    @Motion var motion

    var body: some View {
      VStack {
        Text("?")
        Image(systemName: "arrow.down.message.fill")
      }
      .font(.system(size: 600, weight: .bold))
      .foregroundStyle(.blue.gradient.shadow(.inner(color: .black, radius: 10, x: motion.x * -20, y: motion.y * -20)))
      .rotation3DEffect(.degrees(motion.x * 20), axis: (x: 0, y: 1, z: 0))
      .rotation3DEffect(.degrees(motion.y * 20), axis: (x: -1, y: 0, z: 0))
    }
  }

  struct Sections: View {
    /// Titles and paragraphs in turn.
    let words: [String]

    var body: some View {
      VStack(spacing: 16) {
        for (index, position) in [ShadowPosition.top, .bottom, .all].enumerated() {
          if index > 0 { Rectangle().fill(.red).frame(width: 400, height: 1) }
          ShadowContainerView(shadowPosition: position, alignment: .leading) {
            Text(words[2 * index]).font(.system(size: 28, weight: .bold)).padding(.horizontal, 32).padding(.top)
            Text(words[2 * index + 1]).padding(.horizontal, 32).padding(.bottom)
          }
        }
      }
    }
  }

  func expect(_ view: some View, toMatch scene: BuiltInScene, size: Size, scale: Double, at pose: Pose = .rest) throws {
    let ours = try ImageRenderer(
      content: view, width: size.width, height: size.height, scale: scale, roll: pose.roll, pitch: pose.pitch
    ).render()
    let pixels = PixelSize(width: ours.width, height: ours.height)
    let theirs = Renderer().picture(
      of: try scene.document().page.compose(pose: pose, pixels: pixels, scale: scale).list)
    let isSame = ours.rgba == theirs.rgbaBytes
    #expect(isSame)
    #expect(Set(theirs.pixels).count > 50)
  }

  @Test(arguments: [Pose.rest, Pose(roll: 0.7, pitch: -0.4), Pose(roll: -1, pitch: 1)])
  func peek(pose: Pose) throws {
    try expect(Peek(), toMatch: .peek, size: try #require(try BuiltInScene.peek.document().size), scale: 0.25, at: pose)
  }

  @Test(arguments: [Size(width: 700, height: 800), Size(width: 420, height: 500)])
  func sections(size: Size) throws {
    let words = try BuiltInScene.sections.document().content.children.flatMap(\.children).compactMap {
      if case .text(let text, _) = $0.kind { text } else { nil }
    }
    try expect(Sections(words: words), toMatch: .sections, size: size, scale: 1)
  }

  @Test func onlyAViewThatReadsTheMotionAsksForIt() throws {
    struct Idle: View {
      @Motion var motion
      var body: some View { Circle() }
    }
    let pixels = PixelSize(width: 10, height: 10)
    #expect(try Page { Peek() }.compose(pose: .rest, pixels: pixels).readsMotion)
    #expect(try !Page { Idle() }.compose(pose: .rest, pixels: pixels).readsMotion)
  }

  @Test func aPictureTakesTheViewsOwnSize() throws {
    let pixels = try ImageRenderer(content: Color.red.frame(width: 3, height: 2), scale: 2).render()
    #expect(pixels.width == 6 && pixels.height == 4)
    #expect(pixels.rgba == Array(repeating: [255, 59, 48, 255], count: 24).flatMap { $0 })
  }

  @Test func otherSpellingsDrawTheSame() throws {
    func same(_ a: some View, _ b: some View) throws -> Bool {
      try ImageRenderer(content: a, width: 60, height: 40).render()
        == ImageRenderer(content: b, width: 60, height: 40).render()
    }
    let (dot, ramp) = (Circle().padding(), LinearGradient(colors: [.red, .blue], startPoint: .top, endPoint: .bottom))
    let faint = LinearGradient(colors: [.red.opacity(0.5), .blue.opacity(0.5)], startPoint: .top, endPoint: .bottom)
    #expect(
      try same(dot.background(ramp), dot.background { ramp.ignoresSafeArea() }))
    #expect(try same(dot.background(Color.red.opacity(0.5)), dot.background(Rectangle().fill(.red.opacity(0.5)))))
    #expect(try same(dot.overlay(faint), dot.overlay { Rectangle().fill(ramp.opacity(0.5)) }))
    #expect(try same(Color.red.frame(width: 80, height: 40).scaleEffect(0.5), Color.red.frame(width: 40, height: 20)))
    #expect(try same(Text("No wrapping here").fixedSize(), Text("No wrapping here").frame(width: 500)))
    #expect(try same(Text("Il").font(.system(size: 20, design: .serif)), Text("Il").font(.custom("serif", size: 20))))
    #expect(try same(dot.shadow(radius: 3, y: 2), dot.foregroundStyle(.black.shadow(.drop(radius: 3, y: 2)))))
    #expect(try !same(dot.shadow(radius: 3, y: 2), dot))
  }

  /// The tops of the first four are measured, and that of the last comes from the formula.
  @Test(arguments: zip([Color.blue, .red, .green, .orange, .teal], [47.5, 255, 98, 255, 92]))
  func aColourIsOnlyItsValue(color: Color, topRed: Double) throws {
    func draw(_ style: some ShapeStyle) throws -> [UInt8] {
      try ImageRenderer(content: Rectangle().fill(style), width: 2, height: 400, background: .clear).render().rgba
    }
    let copy = Color(red: color.rgba.red, green: color.rgba.green, blue: color.rgba.blue)
    for other in [color.opacity(1), copy] {
      #expect(Set([color, other]).count == 1)
      #expect(try draw(other.gradient) == draw(color.gradient))
    }
    #expect(try draw(color.opacity(0.5).gradient) == draw(color.gradient.opacity(0.5)))
    #expect(abs(Double(try draw(color.opacity(0.5).gradient)[0]) - topRed) <= 2)
  }

  @Test func whatCannotBeDrawnIsAnError() {
    func message(_ view: some View, scale: Double = 1) -> String {
      #expect(throws: ReliefError.self) {
        try ImageRenderer(content: view, width: 9, height: 9, scale: scale).render()
      }?.description ?? ""
    }
    #expect(message(Image(systemName: "arrow.down.mesage.fill")).contains("arrow.down.message.fill"))
    #expect(message(Text("A").font(.custom("No Such Face", size: 9))).contains("No Such Face"))
    #expect(message(Image(path: "no-such.png")).contains("no-such.png"))
    for scale in [0, -1, .nan, 1e9] { #expect(message(Circle(), scale: scale).contains("limit")) }
  }
}
