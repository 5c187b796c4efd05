import Foundation
import TestSupport
import Testing

@Suite struct SavingTests {
  let files: ScratchFolder

  init() throws { files = try ScratchFolder() }

  @Test func workSurvivesAKillAndIsOfferedAtTheNextStart() throws {
    let state: [String: String?] = ["XDG_STATE_HOME": files.path]
    let first = try RunningRelief.studio(environment: state)
    try first.press("ctrl+n")
    try first.enter("Precious")
    try #require(try eventually { try run(["grep", "-rq", #""Precious""#, files["relief/unsaved"]]).status == 0 })
    first.child.send(SIGKILL)
    _ = first.child.wait()

    let second = try RunningRelief.studio(environment: state)
    try second.click("draft.restore")
    #expect(try eventually { try second.title == #"Relief - "Precious" (unsaved)"# })
    #expect((try second.savedScene()["content"] as? [String: Any])?["text"] as? String == "Precious")
    try second.press("q")
    #expect(second.child.wait().status == 0)
    #expect(try run(["find", files["relief/unsaved"], "-type", "f"]).output.isEmpty)
  }

  @Test func saveAsAsksBeforeItReplacesAndThenSavesInPlace() throws {
    let path = try files.write("mine.json", "someone's")
    let relief = try RunningRelief.studio("--text", "Hi")
    try relief.press("ctrl+shift+s")
    try relief.enter(files["mine"])
    #expect(try files.text("mine.json") == "someone's")
    #expect(try relief.file(savedBy: { try relief.click("chooser.choose") }) == path)
    try relief.click("fills.red")
    #expect(try relief.file(savedBy: { try relief.press("ctrl+s") }) == path)
    #expect(try files.text("mine.json").contains("red.gradient") && relief.folder.names.isEmpty)
  }

  @Test func theSaveButtonAsksForANameOnce() throws {
    let relief = try RunningRelief.studio("--text", "Hi")
    try relief.click("history.save")
    #expect(try relief.file(savedBy: { try relief.enter(files["mine"]) }) == files["mine.json"])
    #expect(try relief.file(savedBy: { try relief.click("fills.red", "history.save") }) == files["mine.json"])
  }

  @Test func aWindowStartsLockedAtTheScenesPose() throws {
    let scene = try files.write("a.json", #"{"version": 2, "pose": [0.25, -0.5], "content": {"type": "ellipse"}}"#)
    let relief = try RunningRelief(scene)
    #expect(relief.frames[0].roll == 0.25 && relief.frames[0].pitch == -0.5)
    try relief.point(20, 400)
    let picture = try relief.screenshot()
    #expect(picture.roll == 0.25 && picture.pitch == -0.5)
  }

  @Test func keysWaitForAFileThatIsOpening() throws {
    // Reading a pipe lasts until the test writes to it.
    mkfifo(files["slow.json"], 0o600)
    let relief = try RunningRelief.studio("inner")
    try relief.drop(files["slow.json"])
    let saved = try relief.file(savedBy: {
      try relief.press("ctrl+s")
      relief.goesQuiet(for: 0.5)
      try #"{"content": {"type": "ellipse"}}"#.write(toFile: files["slow.json"], atomically: false, encoding: .utf8)
    })
    #expect(saved == relief.folder["slow-relief.json"])
  }

  @Test func theFolderOfExportsIsOpened() throws {
    chmod(try files.write("xdg-open", "#!/bin/sh\necho \"opened $1\"\n"), 0o755)
    let relief = try RunningRelief.studio("--text", "Hi", environment: ["PATH": files.path])
    try relief.click("tab.export", "folder.open")
    #expect(eventually { relief.messages.contains("opened \(relief.folder.path)") } && relief.savedFiles.isEmpty)
  }

  @Test func thePortalOpensAndSaves() throws {
    let scene = try files.write("it's é.json", #"{"version": 1, "content": {"type": "ellipse"}}"#)
    let settings = """
      <busconfig><listen>unix:path=\(files["bus"])</listen>
      <policy context="default"><allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy></busconfig>
      """
    let bus = try Child([
      "dbus-daemon", "--nofork", "--print-address", "--config-file", files.write("bus.conf", settings),
    ])
    try #require(eventually { bus.output.hasSuffix("\n") }, "\(bus.errors)")
    let address: [String: String?] = ["DBUS_SESSION_BUS_ADDRESS": String(bus.output.dropLast())]
    let script = "\(Project.root)/Tests/WindowTests/Scripts/portal.py"
    let portal = try Child(["/usr/bin/python3", script, scene], environment: address)
    try #require(eventually { portal.output.contains("ready") }, "\(portal.errors)")

    let relief = try RunningRelief.studio(environment: address)
    try relief.press("ctrl+o")
    #expect(try eventually { try relief.title == "Relief - it's é.json" })
    #expect(try relief.file(savedBy: { try relief.press("ctrl+shift+s") }) == files["copy of it's é.json"])
    withExtendedLifetime((bus, portal)) {}
  }

  @Test(arguments: ["zenity", "kdialog"]) func theDesktopsChooserIsUsed(program: String) throws {
    let scene = try files.write("a $b.json", #"{"version": 1, "content": {"type": "ellipse"}}"#)
    chmod(try files.write(program, "#!/bin/sh\necho '\(scene)'\n"), 0o755)
    let relief = try RunningRelief.studio(environment: ["PATH": files.path])
    try relief.press("ctrl+o")
    #expect(try eventually { try relief.title == "Relief - a $b.json" })
  }
}
