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

  @Test(arguments: ["zenity", "kdialog"]) func theDesktopsChooserIsUsed(program: String) throws {
    let scene = try files.write("a $b.json", #"{"version": 1, "content": {"type": "ellipse"}}"#)
    chmod(try files.write(program, "#!/bin/sh\necho '\(scene)'\n"), 0o755)
    let relief = try RunningRelief.studio(environment: ["PATH": files.path])
    try relief.press("ctrl+o")
    #expect(try eventually { try relief.title == "Relief - a $b.json" })
  }
}
