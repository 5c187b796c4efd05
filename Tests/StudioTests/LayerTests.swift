import ReliefGraphics
import ReliefMotion
import ReliefScene
import ReliefSystem
import ReliefUI
import TestSupport
import Testing

@testable import ReliefStudio

@Suite struct LayerTests {
  @Test func aLayerIsClickedDraggedAndSnappedToTheCentre() throws {
    let rig = try Rig(scene: twoPlates)
    try rig.click(at: rig.point(200, 100))
    #expect(rig.editor.path == [1] && !rig.state.current.history.canUndo)
    try rig.drag(from: rig.point(-200, 0), to: rig.point(-120, -90))
    #expect(rig.editor.path == [0] && rig.editor.node.position == [-120, -90])
    try rig.drag(from: rig.point(-120, -90), to: rig.point(3, 60))
    #expect(rig.editor.node.position == [0, 60])
  }

  @Test func aCornerResizesFromTheOppositeOne() throws {
    let rig = try Rig(scene: twoPlates)
    try rig.click(at: rig.point(-200, 0))
    try rig.drag(from: rig.point(-150, 50), to: rig.point(-50, 150))
    #expect(rig.bounds(of: [0]) == Rect(min: [-250, -50], max: [-50, 150]))
    try rig.drag(from: rig.point(-250, 150), to: rig.point(-250, 0))
    #expect(rig.bounds(of: [0]) == Rect(min: [-250, -50], max: [-50, 0]))
  }

  @Test func aTrimmedTextKeepsItsOppositeCornerToo() throws {
    let rig = try Rig()
    try rig.control("n")
    try rig.press(.enter)
    let before = rig.bounds(of: [])
    let end = before.max - before.size.diagonal / 2
    try rig.handle(.pointerMoved(rig.point(0, 0)))
    try rig.drag(from: rig.point(before.max.x, before.max.y), to: rig.point(end.x, end.y))
    #expect((rig.bounds(of: []).min - before.min).length < 2 && (rig.bounds(of: []).max - end).length < 3)
  }

  @Test func draggingALayerLeavesTheExportTabOpen() throws {
    let rig = try Rig(scene: twoPlates)
    rig.send(.showTab(.export))
    try rig.drag(from: rig.point(-200, 0), to: rig.point(-120, -90))
    #expect(rig.state.tab == .export && rig.editor.node.position == [-120, -90])
  }

  @Test(arguments: [true, false]) func aBannerPutsTheNameBesideTheLogo(isChosenFirst: Bool) throws {
    let rig = try Rig.logo()
    if isChosenFirst {
      rig.send(.showTab(.canvas))
      try rig.click(.preset.item(CanvasPreset.exact([1280, 640])))
    }
    try rig.control("t")
    try rig.type("Acme")
    rig.send(.showTab(.canvas))
    if !isChosenFirst { try rig.click(.preset.item(CanvasPreset.exact([1280, 640]))) }
    var (logo, name) = (rig.bounds(of: [0]), rig.bounds(of: [1]))
    #expect(logo.max.x < name.min.x && abs(logo.center.y - name.center.y) < 2 && rig.editor.canvas == [1280, 640])
    #expect(abs(logo.min.x + 512) < 3 && abs(name.max.x - 512) < 3)

    rig.send(.showTab(.layer))
    try rig.click(.text)
    try rig.type(" and Sons")
    #expect(rig.bounds(of: [0]).max.x < rig.bounds(of: [1]).min.x && rig.bounds(of: [1]).max.x < 520)
    rig.send(.showTab(.canvas))
    try rig.click(.layout.item(SceneLayout.Arrangement.stacked))
    logo = rig.bounds(of: [0])
    name = rig.bounds(of: [1])
    #expect(logo.max.y < name.min.y && abs(logo.center.x - name.center.x) < 2 && name.max.y < 320)
  }

  /// A banner that was arranged says so in its file. One that was placed by hand, or saved by version 2, does not.
  @Test(arguments: [true, false]) func aLongerWordInAReopenedBannerKeepsClearOfTheLogo(isArranged: Bool) throws {
    let rig = try Rig.logo()
    rig.edit(.preset(.exact([1280, 640])), .addText)
    try rig.type("Acme")
    if !isArranged { rig.edit(.move(to: rig.editor.node.position + [1, 0])) }
    rig.send(.save)

    let tomorrow = try Rig(.sceneFile(rig.output["logo-relief.json"]))
    #expect(tomorrow.document.layout.arrangement == (isArranged ? .sideBySide : nil))
    tomorrow.send(.select(tomorrow.document.content[[1]].id))
    let size = try #require(tomorrow.editor.node.font.size)
    tomorrow.edit(.text("Acme International"))
    #expect(tomorrow.bounds(of: [0]).max.x < tomorrow.bounds(of: [1]).min.x && tomorrow.bounds(of: [1]).max.x < 600)
    tomorrow.edit(.text("Acme"))
    #expect(abs(tomorrow.editor.node.font.size! - size) < 0.02 * size)
  }

  @Test func aSecondLineGrowsAwayFromTheLogoAboveIt() throws {
    let rig = try Rig.logo()
    rig.edit(.addText)
    try rig.type("Acme")
    let gap = rig.bounds(of: [1]).min.y - rig.bounds(of: [0]).max.y
    rig.edit(.text("Acme\nand\nSons"))
    #expect(abs(rig.bounds(of: [1]).min.y - rig.bounds(of: [0]).max.y - gap) < 2)
  }

  @Test func aLayerKeepsItsLookThroughTuningReorderingAndReopening() throws {
    let rig = try Rig(scene: twoPlates)
    let id = rig.document.content[[0]].id
    rig.send(.select(id))
    rig.edit(.look(.named("chisel")), .depth(SceneDepth(height: 9, material: .metal)), .raise(id, by: 1))
    rig.send(.save)
    let tomorrow = try Rig(.sceneFile(rig.files["scene.json"]))
    tomorrow.send(.select(id))
    #expect(tomorrow.editor.path == [1] && tomorrow.editor.style.look == .named("chisel"))
  }

  @Test func aSpacedOutTitleComesBackToItsSize() throws {
    let rig = try Rig()
    try rig.control("n")
    try rig.type("The Golden Affair")
    let size = try #require(rig.editor.node.font.size)
    try rig.click(.slant.item(true))
    try rig.type("3", in: .tracking)
    #expect(rig.editor.node.font.size == size, "it takes the spare room first")

    let track = try rig.place(.tracking.item(.track))
    try rig.drag(from: track.center, to: track.center + [0.25 * (track.size.width - 16), 0])
    #expect(rig.state.controls[.tracking]?.hotspot.field?.text == "35%", "the knob is under the pointer")
    #expect(rig.editor.node.font.size! < size && rig.editor.contentBounds.size.width < 1200)
    try rig.type("0", in: .tracking)
    #expect(rig.editor.node.font.size == size)
  }

  @Test func aFittedCanvasHasEvenMarginsThatCanBeWidened() throws {
    let rig = try Rig()
    try rig.control("n")
    try rig.type("grey jay")
    rig.send(.showTab(.look))
    try rig.click(.look.item(Look.named("inner")), .tab.item(StudioState.Tab.canvas), .preset.item(CanvasPreset.fit))
    let tight = try rig.ink()
    #expect(abs(tight.min.y - (rig.editor.canvas.y - tight.max.y)) <= 2)
    try rig.type("40", in: .margin)
    #expect(try rig.ink() == tight.moved(by: [40, 40]))
  }

  @Test func anObjectBringsItsPageAndHoldsALogoAndItsNameOnTheCanvas() throws {
    let rig = try Rig.logo()
    rig.edit(.preset(.exact([640, 320])), .look(.named("foil")), .addText)
    try rig.type("Acme and Sons")
    #expect(rig.document.content.paths { $0.object != nil } == [[]] && rig.document.background != .white)
    let ink = try rig.ink()
    #expect(ink.min.min() > 0 && all(ink.max .< [640, 320]) && ink.size.width > 400)

    rig.edit(.look(.named("glass")))
    #expect(rig.document.wallpaper == .waves && rig.editor.contentBounds.size.width > 400)
    rig.edit(.background(SceneColor(.red)), .look(.named("wood")))
    rig.send(.showTab(.look))
    try rig.click(.variant.item("Walnut"))
    #expect(rig.editor.variant?.title == "Walnut" && rig.document.background == SceneColor(.red))
    try rig.type("-5", in: .height)
    #expect(rig.document.content.object?.pieces.last?.height == -0.05 && rig.document.content.plate != nil)
    #expect(try SceneDocument(parsing: Array(rig.document.json().utf8), file: "edited") == rig.document)
  }

  @Test func aClickedPartIsRecolouredAndHidden() throws {
    let files = try ScratchFolder()
    let tile = #"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="9" height="9" fill="blue"/>"#
    let rig = try Rig(
      .artwork(files.write("a.svg", tile + #"<circle cx="3" cy="3" r="2" fill="red"/></svg>"#)), look: "pin",
      files: files)
    try rig.click(at: rig.point(-133, -133))
    #expect(rig.state.part.map { ($0.found.color.rgb - [1, 0, 0]).length < 0.02 } == true)
    try rig.type("green", in: .piece[0])
    try rig.click(at: rig.point(300, 300))
    try rig.click(at: rig.point(-100, -100))
    try rig.click(.hidden.item(true))
    #expect(rig.editor.node.parts.map(\.fill) == [SceneColor(.green)] && rig.editor.node.parts[0].isHidden)
  }

  @Test func aPartIsPickedByKeyboardAndChangedAloneOnACanvasThatHoldsStill() throws {
    let files = try ScratchFolder()
    let rings = #"<circle cx="5" cy="5" r="4" fill="blue"/><circle cx="5" cy="5" r="3" fill="red"/>"#
    let logo = try files.write("a.svg", #"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">\#(rings)</svg>"#)
    let rig = try Rig(.artwork(logo), look: "raised", files: files)
    let before = rig.document
    try rig.settle()
    try rig.click(.tab.item(StudioState.Tab.look))
    try rig.press(.down, .right)
    #expect(rig.state.part.map { ($0.found.color.rgb - [0, 0, 1]).length < 0.02 } == true)
    try rig.click(.fills.item(SceneColor(.green)), .lift.item(2))
    #expect(rig.editor.node.parts.map(\.fill) == [SceneColor(.green)] && rig.editor.node.fill == before.content.fill)
    #expect(rig.document.size == before.size)
    try rig.click(at: rig.page.rect.min + [-9, 200])
    #expect(rig.state.part == nil)
  }

  @Test func aFontOfSymbolsIsNamedInLetters() {
    #expect(["serif", "monospace", "DejaVu Serif"].allSatisfy(FontList.isLegible))
    // These come with Ghostscript. One that is missing cannot be opened, which gives the same.
    #expect(!["D050000L", "Standard Symbols PS"].contains(where: FontList.isLegible))
  }

  @Test func aTurnedLayerIsFoundWhereItIsDrawn() throws {
    let turned = twoPlates.replacing(#""fill": "blue""#, with: #""rotations": [{"degrees": 180, "axis": [0, 0, 1]}]"#)
    let rig = try Rig(scene: turned)
    try rig.drag(from: rig.point(-200, -100), to: rig.point(-250, -100))
    #expect(rig.editor.path == [1] && rig.editor.node.position == [250, 100])
  }

  @Test func aGroupsFillReachesAChildThatHasItsOwn() throws {
    let rig = try Rig(scene: twoPlates)
    try rig.click(rig.row(of: []), .fills.item(SceneColor(.red)))
    #expect([[0], [1]].allSatisfy { rig.document.style(at: $0).fill == .gradient(SceneColor(.red)) })
  }

  @Test func layersAreReorderedDuplicatedAndDeleted() throws {
    let rig = try Rig(scene: twoPlates)
    var heights: [Double?] { rig.document.content.children.map(\.height) }
    try rig.click(rig.row(of: [0]), .arrange.item(.up))
    #expect(heights == [50, 100] && rig.editor.path == [1])
    try rig.drag(from: rig.place(rig.row(of: [1])).center, to: rig.place(rig.row(of: [0])).center)
    #expect(heights == [100, 50])
    try rig.click(.arrange.item(.duplicate))
    #expect(heights == [100, 100, 50])
    try rig.press(.delete, .delete, .delete)
    #expect(heights == [50], "the last layer stays")
  }

  @Test func aWordmarkGoesUnderTheLogoAndIsOneStepOfUndo() throws {
    let rig = try Rig.logo()
    let logo = rig.document
    try rig.control("t")
    try rig.type("A rather long name")
    let bounds = [[0], [1]].map(rig.bounds)
    #expect(bounds[1].min.y > bounds[0].max.y && abs(bounds[1].center.x - bounds[0].center.x) < 1)
    #expect(bounds[1].size.height < 1.5 * rig.editor.node.font.size! && bounds[1].size.width < rig.editor.canvas.x)
    #expect(rig.document.content.rotations.turn != 0 && rig.document.content.children.allSatisfy(\.rotations.isEmpty))
    try rig.control("z")
    #expect(rig.document == logo)
  }

  @Test func replacedArtworkKeepsTheLayersStyle() throws {
    let rig = try Rig.logo()
    try rig.click(.fills.item(SceneColor(.red)))
    let before = rig.editor.node
    try rig.choose(.replacement(before.id), rig.files.artwork("wide.svg", height: 25))
    #expect(rig.editor.node.name == "wide.svg" && rig.editor.node.frame == before.frame! * [1, 0.25])
    #expect(rig.editor.node.fill == before.fill && rig.editor.node.shadows == before.shadows)
  }

  @Test func anExactCanvasStaysExactAndHoldsItsText() throws {
    let rig = try Rig()
    rig.send(.showTab(.canvas))
    try rig.click(.canvas[.x])
    try rig.handle(.text("1,280"))
    try rig.press(.tab)
    try rig.type("320")
    rig.send(.showTab(.layer))
    try rig.click(.text)
    try rig.type(" there, and everywhere")
    rig.send(.showTab(.look))
    try rig.click(.look.item(Look.named("gold")))
    #expect(rig.document.size == Size(width: 1280, height: 320))
    #expect(rig.editor.contentBounds.size.width < 1280 && rig.editor.contentBounds.size.height < 320)
    rig.send(.showTab(.canvas))
    try rig.click(.preset.item(CanvasPreset.fit))
    #expect(rig.editor.canvas.y < 320)
  }

  @Test func aLookFollowsTheFontsStrokesUntilItIsTuned() throws {
    let rig = try Rig(look: "carved")
    let bold = try #require(rig.editor.node.depth)
    rig.send(.showTab(.layer))
    try rig.type("100", in: .weight)
    #expect(try abs(#require(rig.editor.node.depth).height) < abs(bold.height))
    rig.send(.showTab(.look))
    try rig.type("-3", in: .height)
    let tuned = rig.editor.node.depth?.height
    rig.send(.showTab(.layer))
    try rig.type("900", in: .weight)
    #expect(rig.editor.node.depth?.height == tuned && tuned != bold.height)
  }

  @Test func aWrappedParagraphKeepsItsSizeWhenItIsEdited() throws {
    let words = String(repeating: "many words ", count: 20)
    let rig = try Rig(scene: #"{"version": 1, "size": [300, 300], "content": {"type": "text", "text": "\#(words)"}}"#)
    rig.send(.showTab(.layer))
    try rig.type("!", in: .text)
    #expect(rig.editor.node.text?.contains("!") == true && rig.editor.node.font.size == nil)
  }

  @Test func aFontIsSearchedForAndAFontFileIsDropped() throws {
    let rig = try Rig()
    rig.send(.showTab(.layer))
    try rig.click(.font)
    try rig.type("dejavu ser")
    #expect(rig.editor.node.font.family == "DejaVu Serif")
    try rig.handle(.dropped(paths: [rig.files.write("broken.ttf", "not a font")]))
    #expect(rig.editor.node.font.family == "DejaVu Serif" && rig.notice.contains("broken.ttf"))
    let file = "/usr/share/fonts/truetype/dejavu/DejaVuSansMono.ttf"
    try rig.handle(.dropped(paths: [file]))
    #expect(rig.editor.node.font.file == file)
  }
}
