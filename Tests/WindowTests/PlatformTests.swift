import Foundation
import TestSupport
import Testing

@testable import ReliefWindow

/// Keyboards, screens and clipboards as current desktops have them.
@Suite struct PlatformTests {
  /// X11's numbers for keys, which stand for places whatever the layout.
  enum Key {
    static let q = "24"
    static let numLock = "77"
    static let keypad = ["90", "87", "88", "89", "83", "84", "85"]
  }

  @Test func theKeypadIsArrowsUntilNumLockIsOn() throws {
    let scratch = try ScratchFolder()
    try run([Project.relief, "render", "peek", "-o", scratch["own.json"]])
    let relief = try RunningRelief(scratch["own.json"])
    try relief.desktop.run("xdotool", "keydown", Key.keypad[6])
    #expect(eventually { relief.frames.last?.roll ?? 0 > 0.2 })
    try relief.desktop.run("xdotool", "keyup", Key.keypad[6])
    #expect(try relief.title.contains("own"))
    try relief.press(Key.numLock, Key.keypad[2])
    #expect(try eventually { try !relief.title.contains("own") })
    try relief.press(Key.keypad[0])
    #expect(try eventually { try relief.title.contains("own") })
  }

  @Test(arguments: ["gr", "il"]) func qQuitsOnLayoutsWithPunctuationInItsPlace(layout: String) throws {
    let desktop = try X11Desktop()
    try desktop.run("setxkbmap", layout)
    let relief = try RunningRelief(["still", "--size", "200x200"], on: desktop)
    try relief.focus()
    try relief.press(Key.q)
    #expect(relief.child.wait().status == 0)
  }

  @Test(arguments: [(144, true, 143.9), (59, true, 59.94), (240, true, 240), (144, false, 60), (0, true, 60)])
  func framesFollowTheScreenOnlyWithVsync(reported: Int, hasVsync: Bool, expected: Double) {
    var pacer = Pacer()
    var (now, frames) = (0.0, 0)
    while now < 10 {
      now = max(now, pacer.nextFrame)
      pacer.didBeginFrame(at: now, frameRate: Pacer.frameRate(refreshRate: reported, hasVsync: hasVsync))
      // Drawing takes a millisecond, and presenting waits for the screen's next refresh.
      now = hasVsync ? ((now + 0.001) * expected).rounded(.up) / expected : now + 0.001
      frames += 1
    }
    #expect(abs(Double(frames) - 10 * expected) <= 2)
  }

  @Test func aTitleKeepsEveryCharacterWhateverTheLocale() throws {
    let scratch = try ScratchFolder()
    let scene = try scratch.write("é 日本 😀.json", #"{"version": 1, "content": {"type": "ellipse"}}"#)
    #expect(try RunningRelief(scene, environment: ["LC_ALL": "C"]).title == "Relief - é 日本 😀.json")
  }

  /// The clipboard's owner is stopped, and so is certain to be late.
  @Test func aPasteThatComesTooLateErasesNothingAndCanBeRepeated() throws {
    let desktop = try WaylandDesktop(width: 900, height: 700, scale: 1)
    // Like a desktop program, it must outlive the pipes that SDL closes on it.
    let owner = try Child(
      ["env", "--ignore-signal=PIPE", "wl-copy", "--foreground", "Pasted"], environment: desktop.environment)
    try #require(try eventually { try desktop.run("wl-paste").contains("Pasted") })
    owner.send(SIGSTOP)
    defer { owner.send(SIGCONT) }
    let relief = try RunningRelief(["still"], on: desktop)
    func paste(shows word: String) throws -> Bool {
      try relief.press("ctrl+n")
      relief.goesQuiet()
      try relief.press("ctrl+v", "Return")
      relief.goesQuiet()
      return try desktop.run("swaymsg", "-t", "get_tree").contains(word)
    }
    #expect(try paste(shows: "Hello") && relief.messages.contains("Press Ctrl+V again"), "\(relief.messages)")
    owner.send(SIGCONT)
    #expect(try eventually { try paste(shows: "Pasted") })
  }

  @Test func aRenderNodeWithNoGPUBehindItDoesNotChooseWayland() throws {
    let (scratch, x11, wayland) = (
      try ScratchFolder(), try X11Desktop(), try WaylandDesktop(width: 640, height: 480, scale: 1)
    )
    let pretence = """
      #include <fcntl.h>
      #include <string.h>
      #include <unistd.h>
      int access(const char *path, int mode) { return strcmp(path, "/dev/dri/renderD128") ? faccessat(AT_FDCWD, path, mode, 0) : 0; }
      """
    var both = wayland.environment
    both["DISPLAY"] = x11.environment["DISPLAY"]
    both["LD_PRELOAD"] = try scratch.library(pretence)
    let relief = try RunningRelief(["still", "--size", "200x200"], on: x11, environment: both)
    #expect(try relief.title.contains("still"))
  }
}
