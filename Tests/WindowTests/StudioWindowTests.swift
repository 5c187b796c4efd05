import Foundation
import TestSupport
import Testing

/// What only a real window, or the end of a real process, can show. StudioTests has the rest.
@Suite struct StudioWindowTests {
  let files: ScratchFolder

  init() throws { files = try ScratchFolder() }

  @Test func aLogoAndItsNameAreExportedAsRenderRepeatsThem() throws {
    let circle = #"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><circle cx="5" cy="5" r="5"/></svg>"#
    // Another test's child may inherit a file that we have open for writing, and it cannot be run until that ends.
    try run(["install", files.write("script", "#!/bin/sh\necho \"opened $1\" >&2\n"), files["xdg-open"]])
    let relief = try RunningRelief.studio("still", environment: ["PATH": files.path])
    try relief.drop(files.write("logo.svg", circle))
    // A click is ignored while a file opens.
    _ = try relief.place(of: #"layers.NodeID(name: "image1")"#)
    try relief.click("add.text")
    try relief.enter("ACME", in: "text")
    try relief.click("tab.canvas", "backgrounds.#0d1117", "tab.export")
    let picture = try Snapshot(relief.file(savedBy: { try relief.click("export") }))
    let scene = try relief.file(savedBy: { try relief.press("ctrl+s") })
    #expect(try picture[0, 0] == [13, 17, 23, 255] && String(contentsOfFile: scene, encoding: .utf8).contains("ACME"))
    #expect(picture.matches(try Snapshot(rendering: [scene], like: picture)))
    try #require(relief.goesQuiet())
    try relief.click("folder.open")
    #expect(eventually { relief.messages.contains("opened \(relief.folder.path)") }, "\(relief.messages)")
  }

  @Test func aDoubleClickedWordSurvivesAKillAndThenASignal() throws {
    let state: [String: String?] = ["XDG_STATE_HOME": files.path]
    let first = try RunningRelief.studio("--text", "Hi", environment: state)
    _ = try first.place(of: "add.text")
    try first.point(290, 350)
    try first.desktop.run("xdotool", "click", "--repeat", "2", "--delay", "0", "1")
    try first.enter("Liquid", in: "text")
    try first.close()
    _ = try first.place(of: "dialog")
    try #require(try eventually { try run(["grep", "-rq", #""Liquid""#, files["relief/unsaved"]]).status == 0 })
    first.child.send(SIGKILL)
    _ = first.child.wait()

    let second = try RunningRelief.studio("still", environment: state)
    try second.click("banner.accept")
    try #require(try eventually { try second.title == #"Relief - "Liquid" (unsaved)"# })
    second.child.send(SIGTERM)
    #expect(second.child.wait().status == 0 && second.folder.names == ["liquid-relief.json"])
    #expect(try run(["find", files["relief/unsaved"], "-type", "f"]).output.isEmpty)
  }

  @Test func keysWaitForAFileThatIsOpening() throws {
    // Reading a pipe lasts until the test writes to it.
    mkfifo(files["slow.json"], 0o600)
    let relief = try RunningRelief.studio("still")
    try relief.drop(files["slow.json"])
    let saved = try relief.file(savedBy: {
      try relief.press("ctrl+s")
      try #"{"content": {"type": "ellipse"}}"#.write(toFile: files["slow.json"], atomically: false, encoding: .utf8)
    })
    #expect(saved == relief.folder["slow-relief.json"])
  }

  @Test func thePortalAnswersFailsAndStalls() throws {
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
    let manners = ["answer", "answer", "fail", "end", "stall"]
    let portal = try Child(["/usr/bin/python3", script, scene] + manners, environment: address)
    try #require(eventually { portal.output.contains("ready") }, "\(portal.errors)")

    let relief = try RunningRelief.studio("still", environment: address)
    try relief.press("ctrl+o")
    try #require(try eventually { try relief.title == "Relief - it's é.json" })
    #expect(try relief.file(savedBy: { try relief.press("ctrl+shift+s") }) == files["copy of it's é.json"])

    // A failure brings the window's own chooser, and an end that may be one offers it.
    try relief.press("ctrl+o")
    try relief.click("chooser.cancel")
    try relief.press("ctrl+o")
    try #require(eventually { portal.output.contains("end") })
    try relief.click("banner.cancel")

    // However often a slow one is asked, there is one chooser, which is closed if it comes too late.
    try relief.press("ctrl+o", "ctrl+o")
    try #require(eventually { portal.output.contains("stall") })
    try relief.click("banner.accept")
    _ = try relief.place(of: "path")
    portal.send(SIGUSR1)
    #expect(eventually { portal.output.hasSuffix("stall\nclosed\n") } && !portal.errors.contains("IndexError"))
    withExtendedLifetime(bus) {}
  }
}
