import ReliefGraphics
import ReliefMotion
import ReliefScene
import ReliefUI
import Testing

/// What a scene's keys do to the views. The page is 1000 by 800 points.
@Suite struct MeaningTests {
  private func layers(_ content: String, at pose: Pose = .rest) throws -> [Layer] {
    try parse(scene(content)).layers(at: pose)
  }

  private func rect(_ x: Double, _ y: Double, _ width: Double, _ height: Double) -> Rect {
    Rect(origin: Point(x, y), size: Size(width: width, height: height))
  }

  @Test func fillAndShadowsAreInheritedSeparately() throws {
    let layers = try layers(
      """
      {"type": "zstack", "fill": "white", "shadows": [{"type": "drop", "radius": 1}], "children": [
        {"type": "ellipse", "fill": "black"},
        {"type": "ellipse", "shadows": [{"type": "inner", "radius": 2}]},
        {"type": "ellipse", "shadows": []},
        {"type": "divider", "fill": "red", "shadows": [{"type": "drop", "radius": 3}]}]}
      """)
    #expect(layers.prefix(3).map(\.paint) == [.color(.black), .color(.white), .color(.white)])
    let drop = Effect.dropShadow(Shadow(color: .black.faded(by: 0.33), radius: 1))
    let inner = Effect.innerShadow(Shadow(color: .black.faded(by: 0.55), radius: 2))
    #expect(layers.map(\.effects) == [[drop], [inner], [], []])
  }

  @Test func eachPartOfAFontIsInherited() throws {
    let inherited = try layers(
      #"{"type": "zstack", "font": {"size": 50, "weight": 100}, "children": [{"type": "text", "text": "Ab", "font": {"weight": "bold"}}]}"#
    )
    let whole = try layers(#"{"type": "text", "text": "Ab", "font": {"size": 50, "weight": 700}}"#)
    #expect(inherited.map(\.frame) == whole.map(\.frame))
  }

  @Test func italicTrackingAndLineSpacingAreInheritedApart() throws {
    func size(_ outer: String, _ inner: String = "") throws -> Point {
      let text = #"{"type": "text", "text": "nnnn\nn", "font": {\#(inner)}}"#
      let page = try parse(scene(#"{"type": "zstack", "font": {\#(outer)}, "children": [\#(text)]}"#)).page
      return try page.contentSize(pose: .rest, width: nil, height: nil).diagonal
    }
    let added = try size(#""tracking": 5, "lineSpacing": 3"#, #""size": 40, "lineSpacing": 7"#) - size(#""size": 40"#)
    #expect((added - Point(15, 7)).length < 0.2)
    let serif = #""family": "Noto Serif", "italic": true"#
    #expect(try size(serif, #""size": 40"#) != size(serif, #""size": 40, "italic": false"#))
  }

  @Test func aSectionsWidthAndADividersHeightAreThoseOfTheGradient() throws {
    let section = try layers(
      #"{"type": "section", "width": 300, "spacing": 10, "alignment": "leading", "children": [{"type": "rectangle", "width": 50, "height": 56}]}"#
    )
    #expect(section.map(\.frame) == [rect(350, 350, 300, 12), rect(350, 372, 50, 56), rect(350, 438, 300, 12)])
    #expect(try layers(#"{"type": "divider", "height": 40}"#).map(\.frame) == [rect(0, 380, 1000, 40)])
  }

  @Test func anInfiniteWidthTakesWhatIsLeft() throws {
    let row = try layers(
      """
      {"type": "hstack", "spacing": 0, "children": [
        {"type": "ellipse", "width": 200, "height": 10},
        {"type": "zstack", "width": "infinity", "children": [{"type": "ellipse", "width": 20, "height": 10}]}]}
      """)
    #expect(row.map(\.frame) == [rect(0, 395, 200, 10), rect(590, 395, 20, 10)])
  }

  @Test func anImageKeepsItsShapeInItsFrame() throws {
    let image = try layers(#"{"type": "image", "path": "mark.png", "width": 320, "height": 320}"#)[0]
    guard case .figure(_, let scale) = image.shape else { throw CancellationError() }
    #expect(scale == Point(10, 10))
    #expect(image.projection.matrix.project(.zero) == Point(340, 320))
  }

  @Test func theOffsetFollowsTheTiltAndIsTurnedWithTheNode() throws {
    let square = try layers(
      """
      {"type": "rectangle", "width": 20, "height": 20, "offset": [{"base": 10, "roll": 100, "pitch": 8}, 0],
       "rotations": [{"degrees": 90, "axis": [0, 0, 1]}]}
      """, at: Pose(roll: 0.5, pitch: -0.25))[0]
    #expect((square.frame.center - Point(500, 458)).length < 1e-9)
  }

  @Test func anyOneNumberThatFollowsTheTiltIsEnough() throws {
    let text = try frozenText()
    let tilts = text.matches(of: /\{("base": [-\d.]+, )?"(roll|pitch)"[^}]*\}/).map(\.0)
    #expect(tilts.count == 8)
    for kept in tilts {
      let others = tilts.filter { $0 != kept }.reduce(text) { $0.replacing($1, with: "1") }
      #expect(try parse(others).content.followsTilt && !parse(others.replacing(kept, with: "1")).content.followsTilt)
    }
  }

  @Test func aLightThatFollowsTheTiltIsEnough() throws {
    #expect(try parse(scene(#"{"type": "ellipse", "light": {"y": {"pitch": 1}}}"#)).content.followsTilt)
  }

  /// The truth is the same scene drawn at three pixels to a point.
  @Test(arguments: [1, 2]) func scalingANodeScalesAllThatItDraws(version: Int) throws {
    var document = try parse(frozenText(version: version))
    document.size = nil
    document.content.children.removeAll { $0.contains { ["Divider", "Section", "Spacer"].contains($0.typeName) } }
    // The spacing that a stack has by default is no length of the scene's.
    document.content.changeAll { if $0.typeName.hasSuffix("stack") { $0.kind = .vstack(SceneStack(spacing: 5)) } }
    let (pose, pixels) = (Pose(roll: 0.5, pitch: -1), PixelSize(width: 3_000, height: 3_000))
    let truth = try document.page.compose(pose: pose, pixels: pixels, scale: 3).list.layers
    document.content.scale(by: 3, style: document.style(at: []))
    let scaled = try document.page.compose(pose: pose, pixels: pixels).list.layers
    #expect(scaled.count == truth.count && truth.count > 1)
    for (layer, expected) in zip(scaled, truth) {
      #expect((layer.frame.min - expected.frame.min).length < 4 && (layer.frame.max - expected.frame.max).length < 4)
      #expect(layer.effects == expected.effects)
    }
  }

  @Test(arguments: BuiltInScene.allCases)
  func onlyASceneThatFollowsTheTiltReadsTheMotion(scene: BuiltInScene) throws {
    let page = try SceneSource.builtIn(scene).load().page
    let composition = try page.compose(pose: .rest, pixels: PixelSize(width: 100, height: 100))
    #expect(composition.readsMotion == ![.still, .dividers, .sections].contains(scene))
  }
}
