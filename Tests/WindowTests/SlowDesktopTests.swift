import Foundation
import TestSupport
import Testing

@Suite struct SlowDesktopTests {
  @Test func x11FollowsTheDesktopsScale() throws {
    let desktop = try X11Desktop()
    try desktop.run("xprop", "-root", "-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", "Xft.dpi:\t192\n")
    let relief = try RunningRelief(["sections", "--size", "1000x800"], on: desktop)
    try relief.focus()
    let shown = try relief.grab()
    #expect(shown.matches(try Snapshot(rendering: ["sections", "--scale", "2"], like: shown), sparing: 64))
    try relief.press("3")
    _ = try relief.screenshot()
    try relief.point(750, 200)
    #expect(relief.reaches(roll: 0.5, pitch: -0.5, within: 0))
  }

  @Test func x11GoesFromOnePixelToFullScreenAt4K() throws {
    // By the pad's clock no frame is slow, which would take more memory.
    let (desktop, clock) = (try X11Desktop(width: 3840, height: 2160), try FakePad(steps: "unplug"))
    defer { withExtendedLifetime(clock) {} }
    let relief = try RunningRelief(["peek", "--size", "1x1"], on: desktop, environment: clock.environment)
    try relief.focus()
    #expect(try relief.screenshot().width == 1)
    try relief.press("Tab", "h")
    _ = try relief.screenshot()
    try relief.press("Tab", "h", "F11")
    // Smaller frames may follow it at any time, as when a notice goes.
    try #require(eventually { relief.frames.contains { $0.pixels == 3840 * 2160 } })
    try relief.point(960, 1620)
    #expect(relief.reaches(roll: -0.5, pitch: 0.5, within: 0))
    let saved = try relief.screenshot()
    // Once the notice of the screenshot has gone.
    #expect(try eventually { try saved.matches(relief.grab(), sparing: 32) })
    #expect(try relief.megabytes("VmHWM") < 250)
  }

  @Test func aSixteenBitScreenShowsTheSameColours() throws {
    let relief = try RunningRelief(["still", "--size", "500x430"], on: try X11Desktop(depth: 16))
    let shown = try relief.grab()
    let exact = try Snapshot(rendering: ["still"], like: shown)
    #expect(exact[150, 200][0] < 100)
    #expect(zip(shown[150, 200], exact[150, 200]).allSatisfy { abs(Int($0) - Int($1)) <= 8 })
  }

  @Test(arguments: [1, 2]) func waylandIsSharpAndMapsThePointer(scale: Int) throws {
    let desktop = try WaylandDesktop(width: 640 * scale, height: 480 * scale, scale: scale)
    let relief = try RunningRelief(["peek"], on: desktop)
    try #require(eventually { relief.frames.contains { $0.pixels == 640 * 480 * scale * scale } })
    let pointer = try desktop.pointer(at: 480, 120, of: 640, 480)
    #expect(relief.reaches(roll: 0.5, pitch: -0.5, within: 0), "\(pointer.errors)")

    // A headless screen has the cursor painted into it, until the mouse is taken away.
    pointer.send(SIGTERM)
    relief.goesQuiet()
    let scratch = try ScratchFolder()
    try desktop.run("grim", scratch["screen.png"])
    let shot = try relief.screenshot()
    #expect(shot.width == 640 * scale)
    #expect(shot.matches(try Snapshot(scratch["screen.png"]), sparing: 32 * scale))
  }

  @Test func withNoFontsItSaysWhatToInstall() throws {
    let (scratch, desktop) = (try ScratchFolder(), try X11Desktop())
    let bare = ["FONTCONFIG_FILE": try scratch.write("fonts.conf", "<fontconfig></fontconfig>")]
    for scene in ["showcase", "still"] {
      let outcome = try run([Project.relief, scene], environment: desktop.environment.merging(bare) { $1 })
      #expect(outcome.status == 1 && outcome.errors.contains("fonts-inter"))
    }
  }
}
