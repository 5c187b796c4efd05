import ReliefGraphics
import ReliefMotion
import ReliefScene
import ReliefSystem
import ReliefUI
import Testing

@testable import ReliefStudio

@Suite struct LayerTests {
  @Test func aLayerIsClickedDraggedAndSnappedToTheCentre() throws {
    let rig = try Rig(scene: twoPlates)
    try rig.click(at: rig.point(200, 100))
    #expect(rig.editor.selection == [1] && !rig.editor.canUndo)
    try rig.drag(from: rig.point(-200, 0), to: rig.point(-120, -90))
    #expect(rig.editor.selection == [0] && rig.editor.node.position == [-120, -90])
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
    try rig.send(.pointerMoved(rig.point(0, 0)))
    try rig.drag(from: rig.point(before.max.x, before.max.y), to: rig.point(end.x, end.y))
    #expect((rig.bounds(of: []).min - before.min).length < 2 && (rig.bounds(of: []).max - end).length < 3)
  }

  @Test func draggingALayerLeavesTheExportTabOpen() throws {
    let rig = try Rig(scene: twoPlates)
    try rig.click("tab.export")
    try rig.drag(from: rig.point(-200, 0), to: rig.point(-120, -90))
    #expect(rig.panel.tab == .export && rig.editor.node.position == [-120, -90])
  }

  @Test(arguments: [true, false]) func aBannerPutsTheNameBesideTheLogo(isChosenFirst: Bool) throws {
    let rig = try Rig()
    rig.studio.workspace.open(chosen: try rig.artwork("logo.svg"))
    try rig.settle()
    if isChosenFirst { try rig.click("tab.canvas", "preset.banner") }
    try rig.control("t")
    try rig.type("Acme")
    try rig.click("tab.canvas")
    if !isChosenFirst { try rig.click("preset.banner") }
    var (logo, name) = (rig.bounds(of: [0]), rig.bounds(of: [1]))
    #expect(logo.max.x < name.min.x && abs(logo.center.y - name.center.y) < 2 && rig.editor.canvas == [1280, 640])
    #expect(abs(logo.min.x + 512) < 3 && abs(name.max.x - 512) < 3)

    try rig.click("tab.text", "text")
    try rig.type(" and Sons")
    #expect(rig.bounds(of: [0]).max.x < rig.bounds(of: [1]).min.x && rig.bounds(of: [1]).max.x < 520)
    try rig.click("tab.canvas", "layout.stacked")
    logo = rig.bounds(of: [0])
    name = rig.bounds(of: [1])
    #expect(logo.max.y < name.min.y && abs(logo.center.x - name.center.x) < 2 && name.max.y < 320)
  }

  @Test func aSpacedOutTitleComesBackToItsSize() throws {
    let rig = try Rig()
    try rig.control("n")
    try rig.type("The Golden Affair")
    let size = try #require(rig.editor.node.font.size)
    try rig.click("slant.italic")
    try rig.type("3", in: "tracking")
    #expect(rig.editor.node.font.size == size, "it takes the spare room first")

    let track = try rig.place("tracking.track")
    try rig.drag(from: track.center, to: track.center + [0.25 * (track.size.width - 16), 0])
    #expect(rig.panel.controls["tracking"]?.hotspot.field?.text == "35%", "the knob is under the pointer")
    #expect(rig.editor.node.font.size! < size && rig.editor.contentBounds.size.width < 1200)
    try rig.type("0", in: "tracking")
    #expect(rig.editor.node.font.size == size)
  }

  @Test func aFittedCanvasHasEvenMarginsThatCanBeWidened() throws {
    let rig = try Rig()
    try rig.control("n")
    try rig.type("grey jay")
    try rig.click("tab.look", "look.inner", "tab.canvas", "preset.fit")
    let tight = try rig.ink()
    #expect(abs(tight.min.y - (rig.editor.canvas.y - tight.max.y)) <= 2)
    try rig.type("40", in: "margin")
    #expect(try rig.ink() == tight.moved(by: [40, 40]))
  }

  @Test func aFontOfSymbolsIsNamedInLetters() {
    #expect(["serif", "monospace", "DejaVu Serif"].allSatisfy(FontList().isLegible))
    // These come with Ghostscript. One that is missing cannot be opened, which gives the same.
    #expect(!["D050000L", "Standard Symbols PS"].contains(where: FontList().isLegible))
  }

  @Test func aTurnedLayerIsFoundWhereItIsDrawn() throws {
    let turned = twoPlates.replacing(#""fill": "blue""#, with: #""rotations": [{"degrees": 180, "axis": [0, 0, 1]}]"#)
    let rig = try Rig(scene: turned)
    try rig.drag(from: rig.point(-200, -100), to: rig.point(-250, -100))
    #expect(rig.editor.selection == [1] && rig.editor.node.position == [250, 100])
  }

  @Test func aGroupsFillReachesAChildThatHasItsOwn() throws {
    let rig = try Rig(scene: twoPlates)
    try rig.click("layer.0", "fills.red")
    #expect([[0], [1]].allSatisfy { rig.document.style(at: $0).fill == .gradient(SceneColor(.red)) })
  }

  @Test func layersAreReorderedDuplicatedAndDeleted() throws {
    let rig = try Rig(scene: twoPlates)
    var heights: [Double?] { rig.document.content.children.map(\.height) }
    try rig.click("layer.2", "arrange.up")
    #expect(heights == [50, 100] && rig.editor.selection == [1])
    try rig.drag(from: rig.place("layer.1").center, to: rig.place("layer.2").center)
    #expect(heights == [100, 50])
    try rig.click("arrange.duplicate")
    #expect(heights == [100, 100, 50])
    try rig.press(.delete, .delete, .delete)
    #expect(heights == [50], "the last layer stays")
  }

  @Test func aWordmarkGoesUnderTheLogoAndIsOneStepOfUndo() throws {
    let rig = try Rig()
    rig.studio.workspace.open(chosen: try rig.artwork("logo.svg"))
    try rig.settle()
    let logo = rig.document
    #expect(logo.content.look == Look(rawValue: "carved")!)
    try rig.control("t")
    try rig.type("A rather long name")
    let bounds = [[0], [1]].map(rig.bounds)
    #expect(bounds[1].min.y > bounds[0].max.y && abs(bounds[1].center.x - bounds[0].center.x) < 1)
    #expect(bounds[1].size.height < 1.5 * rig.editor.node.font.size! && bounds[1].size.width < rig.editor.canvas.x)
    #expect(rig.document.content.turn != 0 && rig.document.content.children.allSatisfy(\.rotations.isEmpty))
    try rig.control("z")
    #expect(rig.document == logo)
  }

  @Test func replacedArtworkKeepsTheLayersStyle() throws {
    let files = try Rig()
    let rig = try Rig(.artwork(files.artwork("square.svg")))
    try rig.click("fills.red")
    let before = rig.editor.node
    rig.studio.workspace.loadArtwork(try files.artwork("wide.svg", height: 25), then: rig.editor.replaceArtwork)
    try rig.settle()
    #expect(rig.editor.node.name == "wide.svg" && rig.editor.node.frame == [800, 200])
    #expect(rig.editor.node.fill == before.fill && rig.editor.node.shadows == before.shadows)
  }

  @Test func anExactCanvasStaysExactAndHoldsItsText() throws {
    let rig = try Rig()
    try rig.click("tab.canvas", "canvas-x")
    try rig.send(.text("1,280"))
    try rig.press(.tab)
    try rig.type("320")
    try rig.click("tab.text", "text")
    try rig.type(" there, and everywhere")
    try rig.click("tab.look", "look.gold")
    #expect(rig.document.size == Size(width: 1280, height: 320))
    #expect(rig.editor.contentBounds.size.width < 1280 && rig.editor.contentBounds.size.height < 320)
    try rig.click("tab.canvas", "preset.fit")
    #expect(rig.editor.canvas.y < 320)
  }

  @Test func aLookFollowsTheFontsStrokesUntilItIsTuned() throws {
    let rig = try Rig(look: Look(rawValue: "carved")!)
    let bold = try #require(rig.editor.node.depth)
    try rig.click("tab.text")
    try rig.type("100", in: "weight")
    #expect(try abs(#require(rig.editor.node.depth).height) < abs(bold.height))
    try rig.click("tab.look")
    try rig.type("-3", in: "height")
    try rig.click("tab.text")
    try rig.type("900", in: "weight")
    #expect(rig.editor.node.depth?.height == -3)
  }

  @Test func aWrappedParagraphKeepsItsSizeWhenItIsEdited() throws {
    let words = String(repeating: "many words ", count: 20)
    let rig = try Rig(scene: #"{"version": 1, "size": [300, 300], "content": {"type": "text", "text": "\#(words)"}}"#)
    try rig.click("tab.text")
    try rig.type("!", in: "text")
    #expect(rig.editor.node.text?.contains("!") == true && rig.editor.node.font.size == nil)
  }

  @Test func aFontIsSearchedForAndAFontFileIsDropped() throws {
    let rig = try Rig()
    try rig.click("tab.text", "font")
    try rig.type("dejavu ser")
    #expect(rig.editor.node.font.family == "DejaVu Serif")
    try rig.send(.dropped(paths: [rig.files.write("broken.ttf", "not a font")]))
    #expect(rig.editor.node.font.family == "DejaVu Serif" && rig.notice.contains("broken.ttf"))
    let file = "/usr/share/fonts/truetype/dejavu/DejaVuSansMono.ttf"
    try rig.send(.dropped(paths: [file]))
    #expect(rig.editor.node.font.file == file)
  }
}
