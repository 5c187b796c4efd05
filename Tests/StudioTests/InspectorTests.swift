import ReliefGraphics
import ReliefInput
import ReliefMotion
import ReliefScene
import ReliefSystem
import ReliefUI
import ReliefWindow
import TestSupport
import Testing

@testable import ReliefStudio

/// The panel with no window: laid out after each input, as a frame would.
@Suite struct InspectorTests {
  var inspector: Inspector
  var height = 900
  let folder: ScratchFolder
  let opened: SceneDocument

  init() throws {
    opened = try SceneSource.text("Hi", font: nil).load(ArtworkOptions(look: .emboss))
    folder = try ScratchFolder()
    inspector = Inspector(
      editor: Editor(opened, isArtwork: true), motion: MotionManager(), notices: Notices(),
      exporter: Exporter(folder: OutputFolder(folder.path)))
    try layOut()
    inspector.name = "Hi"
  }

  var document: SceneDocument { inspector.editor.document }
  var shadows: [SceneShadow] { document.content.shadows ?? [] }

  func layOut() throws {
    let pixels = PixelSize(width: Int(Inspector.width), height: height)
    inspector.didLayOut(try Page { [inspector] in inspector.view }.compose(pose: .rest, pixels: pixels).regions)
  }

  func frame(_ id: String, _ index: Int = 0) throws -> Rect {
    try #require(inspector.frame(of: .control(id, index: index)))
  }

  func click(_ id: String, _ index: Int = 0) throws {
    inspector.pointerDown(at: try frame(id, index).center)
    inspector.pointerUp()
    try layOut()
  }

  func press(_ keys: Keystroke.Key...) throws {
    for key in keys {
      _ = inspector.press(Keystroke(key))
      try layOut()
    }
  }

  @Test func aDragChangesOneShadowAndIsUndoneInOneStep() throws {
    let track = try frame("travel 1")
    inspector.pointerDown(at: track.center)
    #expect(shadows[1].offset == .zero)
    for x in [track.min.x, track.max.x + 500] { inspector.pointerMoved(to: Point(x, 0)) }
    inspector.pointerUp()
    #expect(shadows[1].offset == TiltPoint(travel: 100) && shadows[0] == opened.content.shadows?[0])
    #expect(try #require(document.size).width > #require(opened.size).width, "there is room for the longer shadow")
    #expect(inspector.editor.hasUnsavedTuning)

    let tuned = document
    inspector.editor.undo()
    #expect(document == opened && !inspector.editor.hasUnsavedTuning)
    try click("history", 1)
    #expect(document == tuned)
  }

  @Test func aLookReplacesTheShadowsAndTheRotation() throws {
    try click("look", 2)
    #expect(document == (try SceneSource.text("Hi", font: nil).load(ArtworkOptions(look: .peek))))
  }

  @Test func textIsEditedAtTheCaret() throws {
    try click("text")
    inspector.type(" the\u{301}re")
    try press(.left, .left, .backspace, .home, .delete)
    inspector.type("O\r\n")
    try press(.enter)
    #expect(document.content.text == "O\ni thre" && !inspector.isTyping)
    inspector.editor.undo()
    #expect(document == opened)
  }

  @Test func aColourIsTypedOverAndABadOneIsRefused() throws {
    try click("background")
    inspector.type("#102030")
    try press(.enter)
    #expect(document.background.description == "#102030")

    try click("background")
    for letter in "redd" { inspector.type(String(letter)) }
    try press(.enter)
    #expect(document.background.description == "#102030")
    #expect(inspector.notices.shown.first?.text.contains(#""red""#) == true)
  }

  @Test func escapeTakesBackTheTyping() throws {
    try click("fill")
    inspector.type("red")
    #expect(document.content.fill == .color(SceneColor(.red)))
    try press(.escape)
    #expect(document == opened)

    try click("width")
    inspector.type("50")
    try press(.escape)
    #expect(inspector.choices.width == nil)
  }

  @Test func theRotationSliderKeepsAFixedAngleAndTheAnchor() {
    var node = SceneNode(.ellipse)
    node.rotations = [SceneRotation(degrees: TiltNumber(base: 5, roll: 10), axis: [0, 1, 0])]
    node.rotations[0].anchor = [0, 0]
    node.turn = 30
    #expect(node.turn == 30 && node.rotations.map(\.degrees) == [5, TiltNumber(roll: 30), TiltNumber(pitch: 30)])
    #expect(node.rotations.allSatisfy { $0.anchor == [0, 0] })
  }

  @Test mutating func theKeyboardReachesEveryRowOfAShortPanel() throws {
    height = 400
    try layOut()
    var visited: Set<String> = []
    for _ in inspector.controls {
      try press(.down)
      let id = try #require(inspector.focus?.id)
      visited.insert(id)
      #expect(Rect(min: .zero, max: [320, 400]).contains(try frame(id).center), "\(id) is in view")
    }
    #expect(visited.count == inspector.controls.count)
  }

  @Test func arrowsNudgeAndEnterExports() throws {
    try click("opacity 1")
    let before = shadows[1].color.opacity
    try press(.right, .right, .left)
    #expect(abs(shadows[1].color.opacity - before - 0.01) < 1e-12)

    try click("width")
    inspector.type("500")
    try press(.down, .right, .down, .right, .enter)
    inspector.exporter.worker.waitUntilDone()
    let export = try #require(inspector.exporter.worker.takeResults().first).get()
    #expect(export.path.hasSuffix(".gif") && export.loop != nil && export.size?.width == 500)
  }

  @Test func aLetterStartsTypingOnlyInAFieldThatTheKeyboardHasJustReached() throws {
    try press(.down, .down)
    #expect(inspector.press(Keystroke(.character("q"))))
    inspector.type(String(repeating: "Quite long ", count: 6))
    try press(.enter)
    #expect(document.content.text?.hasPrefix("Quite") == true && !inspector.press(Keystroke(.character("q"))))
    #expect(inspector.choices.size(of: document).width == 4096)
  }

  @Test func undoAfterTheArtworkChangesKeepsItsNewShape() throws {
    let folder = try ScratchFolder()
    func save(height: Int) throws -> SceneDocument {
      let art =
        #"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 \#(height)"><rect width="90" height="\#(height)"/></svg>"#
      return try SceneSource.artwork(folder.write("art.svg", art)).load()
    }
    inspector.editor = Editor(try save(height: 9), isArtwork: true)
    try layOut()
    try click("fills", 3)
    try click("fills", 4)
    let fresh = try save(height: 100)
    inspector.editor.reframe(like: fresh)
    inspector.editor.undo()
    #expect(document.content.fill == .gradient(SceneColor(.red)) && document.size == fresh.size)
    inspector.editor.undo()
    #expect(document == fresh && !inspector.editor.hasUnsavedTuning)
  }

  @Test func onlyThePoseControlsTouchThePose() throws {
    try click("radius 0")
    try click("fills", 3)
    #expect(inspector.motion.pose == .rest && !inspector.motion.isLocked)
    inspector.pointerDown(at: try frame("roll").min + 1)
    #expect(inspector.motion.pose == Pose(roll: -1, pitch: 0) && inspector.motion.isLocked)
  }

  @Test func tuningThatAReloadReplacesCanBeHadBack() throws {
    try click("fills", 3)
    let (tuned, fresh) = (document, try BuiltInScene.still.document())
    #expect(!inspector.editor.reload(opened) && document == tuned, "a file that was only touched changes nothing")
    #expect(inspector.editor.reload(fresh))
    #expect(document == fresh && inspector.editor.unsavedVersions == [tuned])
    inspector.editor.undo()
    #expect(document == tuned && inspector.editor.hasUnsavedTuning)
  }

  @Test(arguments: [BuiltInScene.showcase, .dividers, .peek])
  func randomUseLeavesASceneThatCanBeSavedAndUndone(scene: BuiltInScene) throws {
    var random = SeededRandom(seed: scene.rawValue.count)
    let start = try scene.document()
    inspector.editor = Editor(start, isArtwork: false)
    for _ in 0..<40 {
      let point = Point(random.number(90...310), random.number(0...700))
      switch random.integer(0...4) {
      case 0, 1: inspector.pointerDown(at: point)
      case 2: inspector.pointerMoved(to: point)
      case 3: inspector.type(random.pick(["red", "\"", "\n", "7", "👩‍👩‍👧"]))
      default: try press(random.pick([.up, .down, .left, .right, .enter, .backspace, .escape]))
      }
      try layOut()
    }
    inspector.finishEditing()
    #expect(try SceneDocument(parsing: Array(document.json(savedIn: "/").utf8), file: "tuned") == document)
    for _ in 0..<200 { inspector.editor.undo() }
    #expect(document == start)
  }
}
