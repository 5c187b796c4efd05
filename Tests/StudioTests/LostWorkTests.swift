import ReliefExport
import ReliefGraphics
import ReliefInput
import ReliefMotion
import ReliefScene
import ReliefSystem
import TestSupport
import Testing

@testable import ReliefStudio

/// Nothing that a user made is gone without a deliberate act, and even then it can be brought back.
@Suite struct LostWorkTests {
  func answer(_ answer: QuitQuestion.Answer, in rig: Rig) -> ControlID { .question[rig.state.current.id].item(answer) }

  @Test(arguments: [true, false]) func aDoubleClickEditsTheTextInPlace(isPanelOpen: Bool) throws {
    let rig = try Rig()
    rig.send(.showPanel(isPanelOpen))
    try rig.click(at: rig.point(0, 0), times: 2)
    try rig.strike("Liquid")
    #expect(rig.document.content.text == "Liquid" && rig.state.quitting == nil)

    let word = rig.bounds(of: [])
    try rig.click(at: rig.point(word.min.x + 5, word.center.y))
    try rig.type("A ")
    #expect(rig.document.content.text == "A Liquid")
    rig.send(.undo)
    #expect(rig.document.content.text == "Hi")
  }

  @Test func noLetterAnswersTheQuestionOnQuitting() throws {
    let rig = try Rig()
    rig.edit(.paint(.red))
    try rig.strike("Liquid" + "abcdefghijklmnopqrstuvwxyz0123456789")
    try rig.press(.space, .delete, .tab)
    #expect(rig.state.quitting == .asking && rig.state.current.isUnsaved && rig.output.names.isEmpty)
    try rig.press(.escape)
    #expect(rig.state.quitting == nil)
  }

  @Test(arguments: ["swift", "swiftui", "json", "html"]) func anExportLeavesTheUnsavedMark(format: String) throws {
    let rig = try Rig()
    var settings = SceneExport()
    settings.format = format
    rig.send(.edit(.paint(.red)), .edit(.export(settings)), .export)
    try rig.settle()
    rig.send(.quit)
    #expect(rig.output.names.count == 1 && rig.studio.title.hasSuffix("(unsaved)") && rig.state.quitting == .asking)
  }

  @Test func thePoseIsAnEdit() throws {
    let rig = try Rig()
    rig.send(.edit(.paint(.red)), .save, .showTab(.canvas))
    try rig.press(.space)
    #expect(rig.motion.isLocked && rig.state.current.isUnsaved)
    try rig.type("0.5", in: .roll)
    rig.send(.undo)
    #expect(rig.motion.isLocked && rig.motion.pose == .rest)
    rig.send(.undo)
    #expect(
      !rig.motion.isLocked && !rig.state.current.isUnsaved && rig.editor.style.fill == .gradient(SceneColor(.red)))
  }

  @Test func lockingABuiltInSceneToViewItIsNoEditButIsSaved() throws {
    let rig = try Rig(.builtIn(.inner))
    try rig.press(.tab, .space, .character("4"))
    #expect(rig.motion.isLocked && rig.state.unsaved.isEmpty)
    rig.send(.save)
    #expect(try load(rig.output["emboss-relief.json"]).pose == .rest && rig.state.unsaved.isEmpty)
  }

  @Test func quittingAsksAboutEachDocumentAndKeepsWhatIsDiscarded() throws {
    let rig = try Rig(scene: twoPlates)
    rig.edit(.paint(.red))
    for word in ["Kept", "Dropped"] {
      rig.send(.new(nil))
      try rig.type(word)
    }
    let dropped = rig.document
    try rig.press(.character("2"), .character("q"))
    #expect(rig.studio.name == #""Dropped""#)
    try rig.click(at: rig.place(answer(.discard, in: rig)).center, times: 2)
    #expect(rig.studio.name == #""Kept""# && rig.state.quitting == .asking, "a double click is one answer")
    try rig.press(.enter)
    #expect(rig.studio.name == "scene.json" && rig.output.names == ["kept-relief.json"])
    try rig.press(.left, .left, .enter)
    rig.studio.close()
    #expect(rig.studio.status.isFinished && rig.output.names.count == 1)

    let tomorrow = try Rig(files: rig.files)
    #expect(tomorrow.state.banner == nil && tomorrow.state.recoveryCopies.map(\.name) == ["scene.json", #""Dropped""#])
    tomorrow.send(.showTab(.file))
    try tomorrow.click(.discarded[tomorrow.state.recoveryCopies[1]])
    try tomorrow.settle()
    #expect(tomorrow.document == dropped && tomorrow.studio.title == #"Relief - "Dropped" (unsaved)"#)
  }

  @Test func aFailedSaveDoesNotQuit() throws {
    let rig = try Rig()
    Files.remove(rig.output.path)
    try AtomicFile.write("in the way", to: rig.output.path)
    rig.send(.edit(.paint(.red)), .quit, .answer(.save))
    #expect(rig.state.quitting == nil && rig.state.current.isUnsaved && rig.notice.contains(rig.output.path))
  }

  @Test func commentsSurviveEditingAndSaving() throws {
    let scene = "// Mine\n" + twoPlates.replacing(#""green"}"#, with: #""green" /* the brand's */}"#)
    let rig = try Rig(scene: scene)
    rig.send(.edit(.paint(.red)), .edit(.addText), .save)
    let saved = try rig.files.text("scene.json")
    #expect(saved.contains("Your text") && saved.contains("// Mine") && saved.contains("the brand's"))
  }

  @Test func workSurvivesAnyNumberOfReloads() throws {
    let rig = try Rig(scene: twoPlates)
    var edits: [SceneDocument] = []
    for (index, color) in [SceneColor.Name.red, .purple, .orange].enumerated() {
      rig.edit(.paint(color))
      edits.append(rig.document)
      try rig.files.write("scene.json", twoPlates.replacing("-200", with: "-\(index)"))
      try rig.settle()
      #expect(rig.document.content.children[0].position.x == -Double(index))
    }
    #expect(rig.state.unsaved.map(\.scene) == edits.reversed())
    rig.send(.undo)
    #expect(rig.document == edits[2])
    rig.studio.close()
    #expect(try rig.output.names.map { try load(rig.output[$0]) }.filter(edits.contains).count == 3)
  }

  @Test func savingDoesNotWriteOverChangesThatWereNeverRead() throws {
    let rig = try Rig(scene: twoPlates)
    rig.edit(.paint(.red))
    let halfDone = twoPlates.replacing("green", with: "gree")
    try rig.files.write("scene.json", halfDone)
    try rig.settle()
    rig.send(.save)
    #expect(try rig.files.text("scene.json") == halfDone && load(rig.output["scene-relief.json"]) == rig.document)
  }

  @Test func whatWasUndoneCanBeRedoneAfterAnotherDocument() throws {
    let rig = try Rig(.builtIn(.inner))
    rig.send(.edit(.paint(.red)), .undo, .open(.builtIn(.card)), .open(.builtIn(.inner)), .redo)
    #expect(rig.editor.style.fill == .gradient(SceneColor(.red)))
  }

  @Test func theCopiesOfARunningWindowAreNotOfferedToAnother() throws {
    let rig = try Rig()
    rig.edit(.paint(.red))
    try rig.settle()
    let unsaved = rig.files["state/unsaved"]
    #expect(Files.contents(of: unsaved).flatMap(Files.contents).count == 1)
    #expect(try Rig(files: rig.files).state.recoveryCopies.isEmpty)
    rig.send(.save)
    rig.studio.close()
    #expect(Files.contents(of: unsaved).isEmpty)
  }

  /// As the release of version 2 left it after a crash.
  func leaveCopy(in files: ScratchFolder) throws {
    try Files.makeFolder(files["state/unsaved/1798000000-4242"])
    try files.write(
      "state/unsaved/1798000000-4242/0 logo.svg.json",
      """
      {"version": 2, "size": [900, 900], "content": {"type": "image", "path": "\(files["logo.svg"])", "fill": "red",
        "depth": {"height": -60, "bevel": 4, "profile": "round"}, "width": 800, "height": 800}}
      """)
  }

  @Test func recoveredWorkWhoseArtworkHasMovedOpensAndIsRelinked() throws {
    let files = try ScratchFolder()
    try leaveCopy(in: files)
    let rig = try Rig(files: files)
    try rig.press(.enter)
    try rig.settle()
    #expect(rig.studio.title == "Relief - logo.svg (unsaved)" && rig.bounds(of: []).size.width == 800)
    rig.edit(.paint(.green))
    #expect(rig.document.files == [files["logo.svg"]] && rig.editor.style.fill == .gradient(SceneColor(.green)))

    try rig.click(.banner.item(.accept))
    try rig.type(files.write("broken.svg", "<svg"))
    #expect(rig.notice.contains("broken.svg") && rig.document.files == [files["logo.svg"]])
    try rig.type(files.artwork("moved.svg"))
    #expect(rig.document.files == [files["moved.svg"]] && rig.state.banner == nil)
    try rig.settle()
    #expect(try Files.contents(of: files["state/unsaved"]).flatMap(Files.contents).map(load) == [rig.document])
  }

  @Test func aLayerWhoseFileGoesGetsAPlaceholderUntilItIsBack() throws {
    let rig = try Rig()
    try rig.choose(.newLayer, rig.files.artwork("logo.svg"))
    let bounds = rig.editor.selectionBounds
    Files.remove(rig.files["logo.svg"])
    try rig.settle()
    #expect(rig.state.banner?.text.contains("logo.svg") == true && rig.editor.selectionBounds == bounds)
    _ = try rig.files.artwork("logo.svg")
    try rig.settle()
    #expect(rig.state.banner == nil && rig.editor.missingFiles.isEmpty)
  }

  @Test func recoveredWorkThatIsDiscardedIsStillListed() throws {
    let files = try ScratchFolder()
    try leaveCopy(in: files)
    let rig = try Rig(files: files)
    rig.send(.showTab(.file))
    try rig.click(.recovered[rig.state.recoveryCopies[0]].item(.delete))
    #expect(rig.state.banner == nil && rig.state.recoveryCopies.map(\.isDiscarded) == [true])
  }

  static func randomEdit(of editor: Editor, using random: inout SeededRandom) -> Edit {
    let point = Point(random.number(-90...90), random.number(-90...90))
    var settings = editor.document.export
    settings.seconds = random.number(1...9)
    return random.pick([
      .look(random.pick(Look.allCases)), .paint(random.pick([.red, .green, .pink])), .opacity(random.number(0...1)),
      .depth(SceneDepth(height: point.x)), .shadows([]), .text(random.pick(["", "a", "Two\nlines", "A longer line"])),
      .font(SceneFont(weight: 100 * random.integer(1...9))), .move(to: point), .scale(by: random.number(0.5...1.5)),
      .addText, .addPlate, .duplicate, .delete, .raise(random.pick(editor.document.content.flattened).id, by: 1),
      .preset(random.pick([.fit, .icon, .exact([1280, 640])])), .margin(abs(point.x)), .canvas(300 + point),
      .arrange(random.pick([.stacked, .sideBySide])), .pose(Pose(roll: point.x / 90, pitch: 0)), .export(settings),
    ])
  }

  @Test(arguments: 1...fuzzRounds(3)) func randomEditsAreEachUndoneAndRedoneInOneStep(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    let rig = try seed % 2 == 0 ? Rig(scene: twoPlates) : Rig.logo()
    var versions = [rig.document]
    for _ in 0..<20 {
      if random.chance(0.3) { rig.send(.preview(.edit(Self.randomEdit(of: rig.editor, using: &random))), .revert) }
      rig.send(.edit(Self.randomEdit(of: rig.editor, using: &random)), .showPanel(true))
      if rig.document != versions.last { versions.append(rig.document) }
      let ids = rig.document.content.flattened.map(\.id)
      #expect(Set(ids).count == ids.count && ids.contains(rig.editor.selection))
      #expect(try SceneDocument(parsing: Array(rig.document.json().utf8), file: "edited") == rig.document)
    }
    for version in versions.dropLast().reversed() {
      rig.send(.undo)
      #expect(rig.document == version)
    }
    #expect(!rig.state.current.history.canUndo && !rig.state.current.isUnsaved)
    for version in versions.dropFirst() {
      rig.send(.redo)
      #expect(rig.document == version)
    }
  }

  /// The test keeps its own account of where each document's edits last left it, and at the end looks on the disk.
  @Test(arguments: 1...fuzzRounds(6)) func randomActionsNeverLoseWork(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    let rig = try Rig(scene: twoPlates)
    var work: [OpenDocument.ID: SceneDocument] = [:]
    var replaced: [SceneDocument] = []
    var originals = try [load(rig.files["scene.json"])]
    for step in 0..<30 where !rig.studio.status.isFinished {
      let before = rig.state.current
      if random.chance(0.08), rig.state.quitting == nil {
        // What was saved there is lost to the other program, and not by the studio.
        originals.append(try load(rig.files["scene.json"]))
        try rig.files.write("scene.json", twoPlates.replacing("-200", with: "-\(step)"))
        originals.append(try load(rig.files["scene.json"]))
        try rig.settle()
        if rig.document != before.scene, let edited = work.removeValue(forKey: before.id) { replaced.append(edited) }
        continue
      }
      let edit = Action.edit(Self.randomEdit(of: rig.editor, using: &random))
      let actions: [Action] = [
        edit, edit, edit, edit, edit, .undo, .redo, .lockPose(true), .save, .saveWithArtwork, .new(nil), .showOwn,
        .open(.builtIn(random.pick([.inner, .stack]))), .open(.sceneFile(rig.files["scene.json"])),
        rig.state.recoveryCopies.first.map(Action.restore) ?? edit, rig.state.unsaved.count > 1 ? .quit : edit,
      ]
      rig.send(rig.state.quitting == .asking ? .answer(random.pick([.save, .discard, .cancel])) : random.pick(actions))
      if rig.state.current.id == before.id && rig.document != before.scene {
        work[before.id] = rig.state.current.history.canUndo ? rig.document : nil
      }
      try rig.settle()
      // Opening a file again reads what was written to it meanwhile.
      if let edited = work[rig.state.current.id], edited != rig.document {
        replaced.append(edited)
        work[rig.state.current.id] = nil
      }
    }
    // Otherwise the program is killed, and leaves only what it had written.
    if rig.studio.status.isFinished || random.chance(0.5) { rig.studio.close() }

    func scenes(in path: String) throws -> [SceneDocument] {
      Files.isFolder(path)
        ? try Files.contents(of: path).flatMap(scenes) : path.hasSuffix(".json") ? [try load(path)] : []
    }
    let onDisk = try scenes(in: rig.files.path) + scenes(in: rig.output.path) + originals
    #expect(work.count + replaced.count > 0)
    for scene in work.values + replaced { #expect(onDisk.contains(scene)) }
  }
}
