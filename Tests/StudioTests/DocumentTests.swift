import Foundation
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

@Suite struct DocumentTests {
  @Test func savingUpdatesTheScenesOwnFile() throws {
    let rig = try Rig(scene: twoPlates)
    for color in [SceneColor.Name.red, .green] { rig.send(.edit(.paint(color)), .save) }
    try rig.settle()
    #expect(try load(rig.files["scene.json"]) == rig.document && rig.output.names.isEmpty)
    #expect(rig.studio.title == "Relief - scene.json")
    rig.send(.undo)
    #expect(rig.studio.title == "Relief - scene.json (unsaved)")
  }

  @Test(arguments: [true, false]) func whatHasNoSceneFileGetsOneAndKeepsToIt(isArtwork: Bool) throws {
    let rig = try isArtwork ? Rig.logo() : Rig(.builtIn(.inner))
    for color in [SceneColor.Name.red, .green] { rig.send(.edit(.paint(color)), .save) }
    #expect(try rig.output.names.map { try load(rig.output[$0]) } == [rig.document] && rig.state.unsaved.isEmpty)
  }

  @Test(arguments: [true, false]) func aDroppedPhotographIsOfferedAsTheBackground(isTaken: Bool) throws {
    let rig = try Rig()
    let clouds = """
      <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 300 200"><filter id="f" x="0" y="0" width="1" height="1">
      <feTurbulence type="fractalNoise" baseFrequency="0.02" numOctaves="6"/>
      <feColorMatrix values="2 0 0 0 -.7 0 2 0 0 -.7 0 0 2 0 -.7 0 0 0 0 1"/></filter>
      <rect width="300" height="200" filter="url(#f)"/></svg>
      """
    var photo = SceneNode(.image(path: try rig.files.write("clouds.svg", clouds), mask: .alpha))
    (photo.frame, photo.fill) = ([300, 200], .original)
    try Export(SceneDocument(size: Size(width: 300, height: 200), content: photo), to: rig.files["photo.png"]).run()
    try rig.handle(.dropped(paths: [rig.files["photo.png"]]))
    try rig.settle()
    try rig.click(.banner.item(isTaken ? .accept : .cancel))
    try rig.settle()
    #expect(rig.document.files == [rig.files["photo.png"]] && rig.state.banner == nil)
    #expect(
      isTaken ? rig.document.content.text == "Hi" && rig.editor.canvas == [300, 200] : rig.document.content.isImage)
    #expect(rig.state.exportFormat.name == (isTaken ? "jpg" : "png"))
  }

  @Test(arguments: ["chrome", "stone"]) func aBackgroundLeavesAnExactCanvasAloneButForAPicturesShape(look: String)
    throws
  {
    let rig = try Rig()
    try rig.start("Summer 2026", look: look)
    rig.edit(.background(.white))
    let (ink, room) = (try rig.ink(), Rect(size: Size(CanvasPreset.firstSize)).expanded(by: -20))
    #expect(rig.editor.canvas == CanvasPreset.firstSize && ink.union(room) == room, "\(ink)")
    rig.edit(.wallpaper(try rig.files.artwork("picture.svg", height: 150)))
    #expect(rig.editor.canvas == [100, 150])
  }

  @Test func workThatIsLeftIsSaidToBeOpenStill() throws {
    let rig = try Rig()
    rig.send(.new(nil))
    #expect(rig.notice.isEmpty)
    try rig.type("Acme")
    rig.send(.new(nil))
    #expect(rig.notice.contains("Acme") && rig.state.others.map(\.scene.content.text) == ["Acme"])
  }

  @Test func theButtonsAboveTheCanvasTakeThePointerFromThePose() throws {
    let rig = try Rig()
    try rig.handle(.pointerMoved(rig.place(.desk.item(.up)).center))
    #expect(rig.studio.status.hasPointer)
    try rig.handle(.pointerMoved(rig.point(0, 0)))
    #expect(!rig.studio.status.hasPointer)
  }

  @Test func theChooserFiltersAsANameIsTyped() throws {
    let rig = try Rig.logo()
    for name in ["Acme wide.svg", "new acme.svg"] { _ = try rig.files.artwork(name) }
    try rig.control("o")
    try rig.handle(.text("acme"))
    #expect(rig.state.chooser?.entries.map { Files.name(of: $0.path) } == ["Acme wide.svg", "new acme.svg"])
    try rig.press(.enter)
    try rig.settle()
    #expect(rig.studio.name == "Acme wide.svg")
  }

  @Test func aNewDocumentKeepsToItsFirstFileAndItsLockedPose() throws {
    let rig = try Rig()
    try rig.control("n")
    try rig.type("Acme")
    rig.send(.save, .edit(.pose(Pose(roll: 0.25, pitch: -0.5))), .edit(.paint(.red)), .save)
    #expect(rig.output.names == ["acme-relief.json"])

    let tomorrow = try Rig(files: rig.files)
    tomorrow.send(.showTab(.file))
    try tomorrow.click(.recent[tomorrow.state.recentFiles[0].path])
    try tomorrow.settle()
    #expect(tomorrow.document == rig.document)
    #expect(tomorrow.motion.isLocked && tomorrow.motion.pose == Pose(roll: 0.25, pitch: -0.5))
  }

  @Test func saveAsAsksBeforeItReplacesAndThenSavesInPlace() throws {
    let rig = try Rig()
    try rig.files.write("mine.json", "someone's")
    rig.send(.choose(.save))
    try rig.type(rig.files["mine"])
    try rig.handle(.keyDown(Keystroke(.enter, isRepeat: true)))
    #expect(try rig.files.text("mine.json") == "someone's" && rig.state.chooser?.replaces == true)
    try rig.click(.chooser.item(.accept), .fills.item(SceneColor(.red)), .history.item(.save))
    #expect(try rig.files.text("mine.json").contains("red.gradient") && rig.output.names.isEmpty)
    #expect(!rig.studio.status.takesText)
  }

  @Test func aDoubleClickOnAFolderDoesNotChooseWhatIsInIt() throws {
    let rig = try Rig()
    try Files.makeFolder(rig.files["a/b"])
    _ = try rig.files.artwork("a/b/logo.svg")
    rig.send(.choose(.open), .chooser(.click(rig.files["a"])))
    try rig.click(at: rig.place(.entry[rig.files["a/b"]]).center, times: 2)
    #expect(rig.state.chooser?.folder == rig.files["a/b"])
    try rig.click(.entry[rig.files["a/b/logo.svg"]])
    try rig.settle()
    #expect(rig.studio.name == "logo.svg" && rig.state.chooser == nil)
  }

  @Test func aSceneSavedWithItsArtworkOpensWithoutTheOriginals() throws {
    let rig = try Rig.logo()
    try Files.makeFolder(rig.files["other/pictures"])
    try rig.choose(.newLayer, rig.files.artwork("other/logo.svg", height: 50))
    var square = SceneDocument(size: Size(width: 8, height: 8), content: SceneNode(.ellipse))
    square.content.fill = .color(SceneColor(.red))
    try Export(square, to: rig.files["other/pictures/dot.png"]).run()
    let linking = """
      <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><image href="pictures/dot.png" width="8" height="8"/></svg>
      """
    try rig.choose(.newLayer, rig.files.write("other/linking.svg", linking))
    try Export(rig.document, to: rig.files["before.png"]).run()

    rig.send(.saveWithArtwork)
    for name in ["logo.svg", "other"] { try FileManager.default.removeItem(atPath: rig.files[name]) }
    try Files.move(rig.output["logo-relief"], to: rig.files["moved"])
    let moved = try load(rig.files["moved/logo-relief.json"])
    try Export(moved, to: rig.files["after.png"]).run()
    #expect(moved.files.count == 3 && Files.exists(rig.files["moved/linking/pictures/dot.png"]))
    #expect(try rig.files.bytes("after.png") == rig.files.bytes("before.png"))
  }

  @Test func undoAfterTheArtworkChangesKeepsItsNewShape() throws {
    let files = try ScratchFolder()
    let rig = try Rig(.artwork(files.artwork("art.svg", height: 10)))
    rig.edit(.paint(.red), .paint(.green))
    let fresh = try SceneSource.artwork(files.artwork("art.svg")).load(ArtworkOptions(look: .named("emboss")))
    try rig.settle()
    rig.send(.undo)
    #expect(rig.document.content.fill == .gradient(SceneColor(.red)) && rig.document.content.frame == [800, 800])
    #expect(rig.editor.canvas.y > 800)
    rig.send(.undo)
    #expect(rig.document == fresh && rig.state.unsaved.isEmpty)
  }

  @Test func aDroppedFileOpensUnlessItIsBadOrJoinsALayeredDocument() throws {
    let rig = try Rig.logo()
    for path in [try rig.files.artwork("new.svg"), try rig.files.write("empty.png", "")] {
      rig.send(.drop(path))
      try rig.settle()
    }
    #expect(rig.studio.name == "new.svg" && rig.notice.contains("empty.png"))
    rig.send(.edit(.addPlate), .drop(rig.files["logo.svg"]))
    try rig.settle()
    #expect(rig.studio.name == "new.svg" && rig.document.files.count == 2)
  }

  @Test(arguments: [
    ("empty.json", ""), ("blank.svg", #"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>"#),
    (
      "white.svg",
      ##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0H9V9H0Z" fill="#fff"/></svg>"##
    ),
  ])
  func messagesNameNoFlags(name: String, text: String) throws {
    let rig = try Rig()
    rig.send(.drop(try rig.files.write(name, text)))
    try rig.settle()
    rig.edit(.kind(.image(path: rig.files[name], mask: .luminance)))
    #expect(rig.notice.contains(name) && !rig.notice.contains("--"), "\(rig.notice)")
  }

  @Test func aCharacterThatNoFontHasIsNamed() throws {
    let rig = try Rig()
    rig.send(.typeIn(rig.editor.selection))
    try rig.type("a\u{10FFF0}")
    #expect(rig.notice.contains("U+10FFF0") && rig.document.content.text == "a\u{10FFF0}")
  }

  @Test func savedWorkIsOfferedByItsWordsAheadOfRescuedWorkAndIsRetyped() throws {
    let rig = try Rig()
    try rig.start("Grand Opening", look: "gold")
    rig.send(.save)
    for number in 0..<13 { try rig.start("Draft \(number)", look: "peek") }
    rig.studio.close()
    let tomorrow = try Rig(.builtIn(.showcase), files: rig.files)
    #expect(
      tomorrow.state.recentFiles[1].title == "Grand Opening" && tomorrow.state.recentFiles[1].look == .named("gold"))
    try tomorrow.press(.tab)
    try tomorrow.click(.start.item(1))
    try tomorrow.settle()
    try tomorrow.type("Sale", in: .desk.item(.text))
    #expect(tomorrow.document.content.text == "Sale" && tomorrow.studio.name == "grand-opening-relief.json")
  }

  @Test(arguments: [true, false]) func anExportOpensTheDocumentThatMadeIt(isNextRun: Bool) throws {
    let first = try Rig()
    first.send(.export)
    try first.settle()
    first.send(isNextRun ? .save : .open(.builtIn(.still)))
    let rig = try isNextRun ? Rig(.builtIn(.still), files: first.files) : first
    try rig.choose(.open, first.output["hi-relief.png"])
    #expect(rig.document.content.text == "Hi" && rig.notice.contains("hi-relief.png was exported from"))
  }

  @Test(arguments: [true, false]) func aLogoTakesThePlaceAndTheLookOfAnUntouchedWord(isDropped: Bool) throws {
    let rig = try Rig()
    let logo = try rig.files.artwork("logo.svg")
    rig.send(.new(.named("gold")))
    if !isDropped { try rig.click(.desk.item(.artwork)) }
    rig.send(isDropped ? .drop(logo) : .chooser(.confirm(logo)))
    try rig.settle()
    #expect(rig.document.content.isImage && rig.document.look == .named("gold") && rig.state.unsaved.isEmpty)
    _ = try rig.files.artwork("logo.svg", height: 5)
    try rig.settle()
    #expect(rig.document.content.frame!.y < 100 && rig.document.look == .named("gold"))
  }

  @Test func theChooserGoesBackToItsLastFolder() throws {
    let rig = try Rig()
    try rig.choose(.open, rig.output.artwork("logo.svg"))
    rig.send(.choose(.open))
    #expect(rig.state.chooser?.folder == rig.output.path)
  }

  @Test func aClickWhileAFileOpensChangesNothing() throws {
    let rig = try Rig()
    rig.send(.open(.artwork(try rig.files.artwork("logo.svg"))))
    try rig.click(.look.item(Look.named("gold")))
    #expect(rig.state.unsaved.isEmpty)
  }

  @Test func theFirstScreenOffersWhatWasLastOpen() throws {
    let rig = try Rig(scene: twoPlates)
    try rig.choose(.open, rig.files.artwork("logo.svg"))
    let tomorrow = try Rig(.builtIn(.showcase), files: rig.files)
    try tomorrow.press(.tab)
    try tomorrow.click(.start.item(0))
    try tomorrow.settle()
    #expect(tomorrow.document == rig.document && tomorrow.state.isPanelOpen)
  }
}
