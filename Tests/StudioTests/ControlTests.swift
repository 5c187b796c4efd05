import ReliefExport
import ReliefGraphics
import ReliefInput
import ReliefMotion
import ReliefScene
import ReliefSystem
import ReliefUI
import TestSupport
import Testing

@testable import ReliefStudio

@Suite struct ControlTests {
  let rig: Rig
  let opened: SceneDocument

  init() throws {
    rig = try Rig()
    opened = rig.document
  }

  var shadows: [SceneShadow] { rig.document.content.shadows ?? [] }

  @Test func aDragChangesOneShadowAndIsUndoneInOneStep() throws {
    let track = try rig.place(.travel[1].item(.track))
    try rig.drag(from: track.center, to: track.max + 500)
    let most = (0.3 * opened.content.font.size!).rounded()
    #expect(shadows[1].offset == TiltPoint(travel: most) && shadows[0] == opened.content.shadows?[0])
    #expect(rig.document.size!.width > opened.size!.width, "there is room for the longer shadow")
    #expect(rig.studio.title == #"Relief - "Hi" (unsaved)"#)

    let tuned = rig.document
    try rig.control("z")
    #expect(rig.document == opened && rig.studio.title == #"Relief - "Hi""#)
    try rig.click(.history.item(.redo))
    #expect(rig.document == tuned)
  }

  @Test func aDigitAfterASliderGoesIntoItsNumber() throws {
    try rig.click(.radius[0].item(.track))
    try rig.handle(.keyDown(Keystroke(.character("3"))), .text("3"), .text(",5"), .keyDown(Keystroke(.enter)))
    #expect(shadows[0].radius == 3.5 && rig.studio.name == #""Hi""#)
  }

  @Test(arguments: ["nan", "inf", "1e400", "-1", "1001", "wide", "1,2,3"]) func aBadNumberIsRefused(text: String) throws
  {
    try rig.type(text, in: .radius[0])
    #expect(rig.document == opened && rig.notice.contains("from 0 to 1000"))
  }

  @Test func shadowsAreAddedAndRemovedAndHaveARestingOffset() throws {
    try rig.click(.remove[0], .remove[0], .addShadow.item(SceneShadow.Kind.drop))
    try rig.type("-7", in: .rest[0][.x])
    #expect(shadows.map(\.kind) == [.drop] && shadows[0].offset.value(at: .rest).x == -7)
  }

  @Test func choosingTheCurrentLookAgainKeepsItsTuning() throws {
    try rig.click(.look.item(Look.named("carved")), .profile.item(DepthProfile.flat))
    try rig.type("-5", in: .height)
    let tuned = rig.document
    try rig.click(.look.item(Look.named("carved")))
    #expect(rig.document == tuned && tuned.content.depth?.height == -5 * tuned.content.font.size! / 100)
    try rig.click(.look.item(Look.named("peek")))
    #expect(
      rig.document.content.depth == nil && shadows.map(\.kind) == [.inner] && rig.document.content.rotations.turn == 20)
  }

  @Test func aMaterialTakesThePlaceOfAFinish() throws {
    let rig = try Rig(
      scene: #"{"version": 3, "content": {"type": "ellipse", "depth": {"height": 9, "finish": {"metallic": 1}}}}"#)
    try rig.click(.material.item(DepthMaterial?.some(.gloss)))
    #expect(rig.editor.style.depth == SceneDepth(height: 9, material: .gloss))
  }

  @Test func everyLookAndFormatIsListed() throws {
    for look in Look.allCases { _ = try rig.place(.look.item(look)) }
    rig.send(.showTab(.export))
    for format in Export.Format.all {
      try rig.click(.purpose.item(Purpose(of: format)), .format.item(format.name))
      #expect(rig.state.exportFormat.name == format.name)
    }
  }

  @Test func theFocusFollowsTheChoiceAndTheListFollowsTheSelection() throws {
    let rig = try Rig(.builtIn(.sections))
    rig.send(.showTab(.look))
    try rig.click(.look.item(Look.allCases[0]))
    try rig.press(.right, .right)
    #expect(rig.editor.style.look == Look.allCases[2])
    #expect(rig.state.controls.state.focus == .look.item(Look.allCases[2]))
    try rig.click(rig.row(of: rig.editor.path))
    for _ in 0..<8 { try rig.press(.right) }
    #expect(rig.state.controls.focused?.id == rig.row(of: rig.editor.path))
  }

  @Test func partOfAFieldIsSelectedCopiedAndCut() throws {
    var copied: [String] = []
    rig.studio.services.copy = { copied.append($0) }
    rig.send(.showTab(.layer))
    try rig.click(.text)
    try rig.handle(.text(" there"), .keyDown(Keystroke(.left, shift: true)), .keyDown(Keystroke(.left, shift: true)))
    try rig.control("x")
    let field = try rig.place(.text)
    try rig.drag(from: field.center, to: [field.min.x, field.center.y])
    try rig.control("c")
    try rig.type("Bye")
    #expect(copied == ["re", "Hi the"] && rig.document.content.text == "Bye")
  }

  @Test func aSampleOnTheShowcaseStartsAWordInItsLook() throws {
    let rig = try Rig(.builtIn(.showcase))
    let sample = try #require(rig.document.content.firstPath { $0.object == .coin })
    let place = rig.bounds(of: sample).center
    try rig.press(.tab)
    try rig.click(at: rig.point(0, -365))
    #expect(rig.studio.name == "showcase")
    try rig.click(at: rig.point(place.x, place.y))
    try rig.type("Mine")
    #expect(rig.document.content.text == "Mine" && rig.editor.style.look == .named("coin"))
  }

  @Test func theArrowsReachLooksThatAreOutOfSight() throws {
    rig.window = Size(width: 900, height: 400)
    rig.edit(.look(Look.allCases[0]))
    try rig.press(.down)
    for look in Look.allCases.dropFirst().prefix(7) {
      try rig.press(.right)
      #expect(rig.editor.style.look == look && rig.state.controls.focused?.id == .look.item(look))
    }
  }

  @Test func theWheelZoomsAboutThePointerAndADragPans() throws {
    rig.window = Size(width: 1280, height: 720)
    let whole = rig.page
    let spot = rig.point(60, -40)
    try rig.handle(.pointerMoved(spot), .wheel(-4 * 48))
    #expect(rig.page.width > 2 * whole.width && (rig.point(60, -40) - spot).length < 3)
    try rig.drag(from: spot, to: spot + [50, 30])
    #expect((rig.point(60, -40) - spot - [50, 30]).length < 3 && rig.document == opened)
    try rig.press(.character("-"), .character("-"), .character("-"))
    #expect(rig.page == whole)
  }

  @Test func aShadowsColourIsShownAndTypedWithoutItsStrength() throws {
    try rig.type("red", in: .color[1])
    #expect(
      shadows[1].color == SceneColor(.red, opacity: 0.2) && rig.state.controls[.color[1]]?.hotspot.field?.text == "red")
  }

  @Test func aLongFileNameKeepsItsExtension() {
    #expect("the-golden-affair-relief.json".abridged(to: 16) == "the-golden-…json")
    #expect("Version 2.0 of a long title".abridged(to: 8) == "Version…")
  }

  @Test func textIsEditedAtTheCaret() throws {
    rig.send(.showTab(.layer))
    try rig.click(.text)
    try rig.handle(.text(" the\u{301}re"))
    try rig.press(.left, .left, .backspace, .home, .delete)
    try rig.type("O\r\n")
    #expect(rig.document.content.text == "O\ni thre" && !rig.studio.status.takesText)
    try rig.control("z")
    #expect(rig.document == opened)
  }

  @Test func whatAnInputMethodComposesShowsButIsNotYetText() throws {
    rig.send(.showTab(.layer))
    try rig.click(.text)
    let before = rig.frame
    try rig.handle(.composing("にほ"))
    #expect(rig.frame != before && rig.document == opened)
    try rig.handle(.keyDown(Keystroke(.enter)), .text("日本"))
    #expect(rig.document.content.text == "Hi日本" && rig.state.controls.state.entry?.composition == "")
  }

  @Test func aColourIsTypedOverAndABadOneIsRefused() throws {
    rig.send(.showTab(.canvas))
    try rig.type("#102030", in: .background)
    try rig.click(.background)
    for letter in "redd" { try rig.handle(.text(String(letter))) }
    try rig.press(.enter)
    #expect(rig.document.background.description == "#102030" && rig.notice.contains(#""red""#))
  }

  @Test func escapeTakesBackTheTyping() throws {
    try rig.click(.fill)
    try rig.handle(.text("red"))
    #expect(rig.document.content.fill == .gradient(SceneColor(.red)))
    try rig.press(.escape)
    #expect(rig.document == opened && rig.state.isPanelOpen)
  }

  @Test func thePickerAndTheGradientGiveTheColoursUnderThePointer() throws {
    try rig.click(.fillKind.item(FillSection.Kind.gradient), .fill[1].item(.pick))
    let shades = try rig.place(.fill[1][.shade])
    try rig.drag(from: shades.center, to: [shades.max.x + 9, shades.min.y - 9])
    try rig.click(.fill[1][.hue])
    guard case .linear(let colors, _, _) = rig.document.content.fill else { throw ReliefError("it is no gradient") }
    #expect(colors.map(\.description) == ["blue", "#00ffff"])
  }

  @Test func everyColourSurvivesThePickersModel() {
    var random = SeededRandom(seed: 1)
    for _ in 0..<500 {
      let color = SceneColor(base: .hex(UInt32(random.integer(0...0xFFFFFF)) << 8 | 255))
      #expect(HSV(color.color.rgba.rgb, hue: random.number(0...1)).sceneColor(opacity: 1) == color)
    }
  }

  @Test func theKeyboardReachesEveryRowOfASmallWindow() throws {
    rig.window = Size(width: 640, height: 400)
    try rig.draw()
    #expect(rig.studio.layout(in: rig.window).workspace.size.width > 280)
    let rows = Set(rig.state.controls.placed.filter { $0.hotspot.help != nil }.map(\.hotspot.id.row))
    var visited: [ControlID] = []
    for _ in 1..<rows.count + Look.allCases.count - Look.allCases.firstIndex(of: .named("emboss"))! {
      try rig.press(.down)
      let (hotspot, frame) = try #require(rig.state.controls[rig.state.controls.state.focus])
      if visited.last != hotspot.id.row { visited.append(hotspot.id.row) }
      #expect(rig.state.controls.target(at: frame.center)?.hotspot == hotspot, "\(hotspot.id.traceName) is in view")
    }
    #expect(Set(visited) == rows && visited.starts(with: [.look, .desk, .history, .tab, .fills]))
    #expect(rig.document == opened)
  }

  @Test func theArrowsMoveInTheGalleryAsInAGrid() throws {
    rig.window = Size(width: 1280, height: 720)
    rig.edit(.look(Look.allCases[0]))
    try rig.press(.down, .down, .down, .right)
    #expect(rig.editor.style.look == Look.allCases[5])
    try rig.press(.up, .enter, .right)
    #expect(rig.editor.style.look == Look.allCases[3] && rig.state.tab == .canvas)
  }

  @Test func tabMovesAmongADialogsButtons() throws {
    rig.send(.edit(.paint(.red)), .quit)
    try rig.handle(.keyDown(Keystroke(.tab, shift: true)))
    #expect(rig.studio.status.hints == nil)
    try rig.press(.enter)
    #expect(rig.state.quitting == nil && rig.output.names.isEmpty)
  }

  @Test(arguments: [600.0, 696, 720, 860]) func theGalleryShowsThatMoreLooksFollow(height: Double) throws {
    rig.window = Size(width: 1280, height: height)
    rig.edit(.look(Look.allCases[0]))
    let tiles = try Look.allCases.map { try rig.place(.look.item($0)) }
    #expect(tiles.contains { $0.min.y < height - 20 && $0.max.y > height + 20 })
  }

  @Test func arrowsNudgeAndOnlyThePoseControlsTouchThePose() throws {
    try rig.click(.strength[1].item(.track))
    try rig.press(.right, .right, .left)
    #expect(shadows[1].color.opacity == 0.51 && rig.motion.pose == .rest && !rig.motion.isLocked)
    rig.send(.showTab(.canvas))
    try rig.type("-1", in: .roll)
    #expect(rig.motion.pose == Pose(roll: -1, pitch: 0) && rig.motion.isLocked)
  }

  @Test func everyControlSaysWhatItDoes() throws {
    for tab in [StudioState.Tab.file, .layer, .look, .canvas, .export] {
      try rig.click(.tab.item(tab))
      let hotspots = rig.state.controls.placed.map(\.hotspot)
      #expect(Set(hotspots).count == hotspots.count, "each has an identity of its own")
      for hotspot in hotspots where ![.opening[.bar], .gallery[.bar]].contains(hotspot.id) {
        switch hotspot.behavior {
        case .press, .pick, .expand, .drag, .type: #expect(hotspot.help?.isEmpty == false, "\(hotspot.id.traceName)")
        case .scroll, .none: break
        }
      }
    }
    try rig.handle(.pointerMoved(rig.place(.history.item(.undo)).center))
    let before = rig.frame.items.count
    try rig.settle()
    try rig.draw()
    #expect(rig.frame.items.count > before)
  }

  @Test func comingToThePictureAsksForAFrameWithTheHandles() throws {
    try rig.settle()
    try rig.handle(.pointerMoved(rig.place(.header).min + 2))
    _ = try rig.studio.update(at: 0)
    try rig.draw()
    _ = rig.studio.handle(.pointerMoved(rig.point(0, 0)))
    #expect(try rig.studio.update(at: 0) && rig.studio.artboard.showsSelection(in: rig.state))
  }

  @Test func theWheelScrollsThePanelUnlessADialogCoversIt() throws {
    rig.window = Size(width: 1200, height: 700)
    let before = try rig.place(.height)
    try rig.handle(.pointerMoved(before.center), .wheel(48))
    #expect(try rig.place(.height).min.y == before.min.y - 48)
    rig.send(.choose(.open))
    try rig.handle(.wheel(48))
    #expect(try rig.place(.height).min.y == before.min.y - 48)
  }

  @Test func theRotationSliderKeepsAFixedAngleAndTheAnchor() {
    var node = SceneNode(.ellipse)
    node.rotations = [SceneRotation(degrees: TiltNumber(base: 5, roll: 10), axis: [0, 1, 0])]
    node.rotations[0].anchor = [0, 0]
    node.rotations.turn = 30
    #expect(
      node.rotations.turn == 30 && node.rotations.map(\.degrees) == [5, TiltNumber(roll: 30), TiltNumber(pitch: 30)])
    #expect(node.rotations.allSatisfy { $0.anchor == [0, 0] })
  }

  @Test(arguments: [SceneSource.builtIn(.card), .builtIn(.sections), .text("Hi", font: nil)])
  func randomUseLeavesASceneThatCanBeSavedAndUndone(source: SceneSource) throws {
    var random = SeededRandom(seed: source.title.count)
    let rig = try Rig(source)
    let start = rig.document
    let elsewhere: [ControlID] = [
      .tab.item(StudioState.Tab.file), .tab.item(StudioState.Tab.export), .history.item(.save), .add.item(.artwork),
      .replace, .wallpaper, .fontSearch.item(.file),
    ]
    for _ in 0..<fuzzRounds(25) {
      try rig.draw()
      let reachable = rig.state.controls.placed.filter { $0.hotspot.help != nil && !elsewhere.contains($0.hotspot.id) }
      let area = random.integer(0...4) == 0 ? rig.page.rect : random.pick(reachable).frame
      let point = area.min + area.size.diagonal * Point(random.number(0...0.99), random.number(0...0.99))
      try rig.drag(from: point, to: point + Point(random.number(-40...40), random.number(-40...40)))
      if rig.state.controls.state.entry != nil { try rig.type(random.pick(["red", "\"", "", "7", "900", "-3", "👩‍👩‍👧"])) }
    }
    #expect(try SceneDocument(parsing: Array(rig.document.json().utf8), file: "edited") == rig.document)
    while rig.state.current.history.canUndo { rig.send(.undo) }
    #expect(rig.document == start)
  }
}
