import Foundation
import TestSupport
import Testing

/// Four everyday jobs, each from the first screen to the file that is published.
@Suite struct JobTests {
  let files: ScratchFolder
  let relief: RunningRelief<X11Desktop>
  let logo: String

  init() throws {
    files = try ScratchFolder()
    logo = try files.write(
      "logo.svg", #"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><circle cx="5" cy="5" r="5"/></svg>"#)
    relief = try .studio()
  }

  /// The runs of rows that have anything but the background in them.
  func bands(in picture: Snapshot) -> [ClosedRange<Int>] {
    let isInked = (0..<picture.height).map { y in
      stride(from: 0, to: picture.width, by: 2).contains { picture[$0, y] != picture[0, 0] }
    }
    return isInked.indices.split { !isInked[$0] }.map { $0.first!...$0.last! }
  }

  @Test func aLogoOverAWordmarkOnADarkPageGoesLive() throws {
    try relief.press("ctrl+o")
    try relief.enter(logo)
    try relief.click("add.text")
    try relief.enter("ACME")
    try relief.click("font")
    try relief.enter("dejavu serif")
    try relief.click("tab.canvas", "backgrounds.night", "tab.export")
    let picture = try Snapshot(relief.export())
    let rows = bands(in: picture)
    #expect(picture[0, 0] == [13, 17, 23, 255] && rows.count == 2 && rows[0].count > 2 * rows[1].count)

    try relief.click("kind.web")
    let page = try String(contentsOfFile: relief.export(), encoding: .utf8)
    #expect(page.contains("<relief-logo-relief"))
    #expect(page.contains("ACME") && !page.contains(files.path))
    let layers = try #require((relief.savedScene()["content"] as? [String: Any])?["children"] as? [[String: Any]])
    #expect((layers[1]["font"] as? [String: Any])?["family"] as? String == "DejaVu Serif")
    #expect(layers.allSatisfy { $0["depth"] != nil })
  }

  @Test func aBannerIsALoopUnderAMegabyte() throws {
    try relief.press("ctrl+n")
    try relief.enter("Relief")
    try relief.click("tab.canvas", "preset.banner", "tab.export", "kind.loop", "preview.stop", "budget.1 mb")
    let loop = try relief.export()
    let frames = try run(["identify", "-format", "%Wx%H\n", loop]).output.split(separator: "\n")
    #expect(loop.hasSuffix(".gif") && frames.count >= 24 && Set(frames) == ["1280x640"])
    #expect(try Data(contentsOf: URL(filePath: loop)).count <= 1_000_000)
    let rows = try bands(in: Snapshot(loop + "[0]"))
    #expect(rows.first!.lowerBound > 0 && rows.last!.upperBound < 639 && rows.map(\.count).reduce(0, +) > 150)
  }

  @Test func aGlyphIsCutIntoAnIconAtTwoSizes() throws {
    try relief.press("ctrl+n")
    try relief.enter("I")
    try relief.click("tab.canvas", "preset.app icon", "tab.export")
    try relief.enter("icon", in: "name")
    try relief.click("folder.choose")
    try relief.enter(files["icons"])
    try relief.click("export")
    try #require(eventually(seconds: 120) { relief.savedFiles.count == 4 }, "\(relief.messages)")
    for side in [1024, 64] {
      let icon = try Snapshot(files["icons/icon-\(side)x\(side).png"])
      try #require(icon.width == side && icon.height == side)
      #expect(icon[0, 0][3] == 0 && icon[side / 9, side / 9][3] < 128, "its corners are round and clear")
      #expect(icon[side / 5, side / 2].allSatisfy { $0 > 200 }, "the plate")
      #expect(icon[side / 2, side / 2][0] < 100 && icon[side / 2, side / 2][3] == 255, "the glyph")
    }
    let layers = try #require((relief.savedScene()["content"] as? [String: Any])?["children"] as? [[String: Any]])
    #expect(try #require((layers[1]["depth"] as? [String: Any])?["height"] as? Double) < 0)
  }

  @Test func aTitleIsGoldItalicAndSpacedOut() throws {
    try relief.press("ctrl+n")
    try relief.enter("Gala")
    try relief.click("font")
    try relief.enter("noto serif")
    try relief.click("slant.italic")
    try relief.enter("10", in: "tracking")
    try relief.click("tab.look", "look.gold", "tab.export")
    let picture = try Snapshot(relief.export())
    let ink = (0..<picture.width).map { picture[$0, picture.height / 2] }.filter { $0 != picture[0, 0] }
    #expect(ink.filter { $0[0] >= $0[1] && Int($0[1]) > Int($0[2]) + 30 }.count > ink.count / 3)

    let title = try #require(relief.savedScene()["content"] as? [String: Any])
    let font = try #require(title["font"] as? [String: Any])
    #expect(font["family"] as? String == "Noto Serif" && font["italic"] as? Bool == true)
    #expect(try abs(#require(font["tracking"] as? Double) - 0.1 * #require(font["size"] as? Double)) < 0.1)
    #expect((title["depth"] as? [String: Any])?["material"] as? String == "metal")
    #expect(picture.matches(try Snapshot(rendering: [relief.savedFiles.last!], like: picture)))
  }
}
