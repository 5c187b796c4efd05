import Foundation
import TestSupport
import Testing

/// Names, links and permissions as real folders have them.
@Suite struct FileTests {
  let scratch: ScratchFolder

  init() throws {
    scratch = try ScratchFolder()
    let shapes =
      #"<circle cx="30" cy="50" r="25" fill="red"/><rect x="60" y="20" width="30" height="60" fill="white"/>"#
    try scratch.write("logo.svg", #"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">\#(shapes)</svg>"#)
  }

  private func inScratch(_ line: String) throws -> Outcome {
    try shell("set -e; cd '\(scratch.path)'; " + line)
  }

  @Test func namesNeedNotBeUTF8() throws {
    let outcome = try inScratch(
      #"""
      d=$'d\xff'; n=$'caf\xe9'; mkdir "$d"; trap 'rm -r "$d"' EXIT; cp logo.svg "$d/$n.svg"
      "$0" render logo.svg --size 40x40 -o plain.png
      "$0" render "$d/$n.svg" -o "$d/$n.json"
      "$0" render "$d/$n.json" --size 40x40 -o "$d/$n.png"
      "$0" render "$d/$n.json" --size 40x40 --loop 0.1 -o "$d/$n.mp4"
      cmp plain.png "$d/$n.png"; test -s "$d/$n.mp4"
      """#)
    #expect(outcome.status == 0, "\(outcome.errors)")
  }

  @Test func aNameCannotSteerTheTerminal() throws {
    let outcome = try inScratch(#""$0" render $'a\e]0;b\a\n\xc2\x9b\xe9.svg' -o a.png"#)
    #expect(outcome.errors.hasPrefix(#"relief: a\x1b]0;b\x07\x0a\u{9b}\xe9.svg: cannot read it"#), "\(outcome.errors)")
  }

  @Test func aKilledExportLeavesNoDraft() throws {
    let child = try Child([
      Project.relief, "render", "peek", "--size", "99x99", "--loop", "600", "-o", scratch["a.gif"],
    ])
    try #require(eventually { child.hasFileOpen(in: scratch) })
    child.send(SIGKILL)
    _ = child.wait()
    #expect(scratch.names == ["logo.svg"])
  }

  @Test func artworkKeepsItsColoursOnAPageWhereItShows() throws {
    try relief("render", scratch["logo.svg"], "-o", scratch["auto.json"])
    try relief("render", scratch["logo.svg"], "--background", "yellow", "-o", scratch["chosen.json"])
    #expect(
      try scratch.text("auto.json").contains(#""original""#)
        && scratch.text("auto.json").lowercased().contains("#22262e"))
    #expect(try scratch.text("chosen.json").contains("yellow"))
  }

  @Test func aWarningIsPrintedOnceAndStopsNothing() throws {
    try scratch.write(
      "a.svg", scratch.text("logo.svg").replacing("<rect", with: "<text font-family='Nonesuch'>a</text><rect"))
    let image = #"{"type": "image", "path": "a.svg"}"#
    let outcome = try relief(
      "render", scratch.scene(#"{"type": "hstack", "children": [\#(image), \#(image)]}"#), "-o", scratch["a.png"])
    #expect(outcome.status == 0 && outcome.errors.ranges(of: "Nonesuch").count == 1)
  }

  @Test(arguments: ["a.png", "a.gif", "a.html"]) func aCharacterThatNoFontHasIsAnError(name: String) throws {
    let outcome = try relief("render", "--text", "a\u{2A6D5}", "--size", "64x64", "-o", scratch[name])
    #expect(outcome.status == 1 && outcome.errors.contains("U+2A6D5") && outcome.errors.contains("apt install"))
    #expect(!scratch.names.contains(name))
  }

  @Test func memoryFollowsWhatIsShown() throws {
    try run([
      "convert", "-size", "1500x1500", "gradient:red-cyan", "-fill", "blue", "-draw", "circle 700,700 700,99",
      scratch["0.png"],
    ])
    let images = try (1...40).map { number in
      try scratch.write("\(number).png", scratch.bytes("0.png"))
      return
        #"{"type": "image", "path": "\#(number).png", "mask": "alpha", "fill": "original", "width": 40, "height": 40}"#
    }
    let scene = try scratch.scene(#"{"type": "zstack", "children": [\#(images.joined(separator: ","))]}"#)
    // Whole, they would take 480 MB.
    let outcome = try relief("render", scene, "-o", scratch["a.png"], megabytes: 300)
    #expect(outcome.status == 0, "\(outcome.errors)")
  }
}
