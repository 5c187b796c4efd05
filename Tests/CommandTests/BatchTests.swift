import Foundation
import TestSupport
import Testing

/// {name} and --template.
@Suite struct BatchTests {
  private let scratch: ScratchFolder

  init() throws {
    scratch = try ScratchFolder()
    for (name, width, height) in [("square", 50, 50), ("wide", 400, 100)] {
      let shape = #"<rect width="\#(width)" height="\#(height)" fill="red"/>"#
      try scratch.write(
        name + ".svg", #"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 500 500">\#(shape)</svg>"#)
    }
  }

  @discardableResult
  private func render(_ words: String) throws -> Outcome { try shell("cd \(scratch.path) && $0 render \(words)") }

  /// The width, height, left and top of all that has about this colour.
  private func box(of color: String, in name: String) throws -> [Double] {
    let command = "-fuzz 45% -fill white +opaque \(color) -bordercolor white -border 1 -format %@ info:"
    let output = try run(["convert", scratch[name]] + command.split(separator: " ").map(String.init)).output
    let numbers = output.split { !$0.isNumber }.compactMap { Double($0) }
    try #require(numbers.count == 4, "\(output)")
    return numbers
  }

  @Test func theLogosOfABatchShareACanvasAndLookEquallyLarge() throws {
    #expect(try render("square.svg wide.svg --scale 0.3 -o 'out/{name}.png'").status == 0)
    #expect(try scratch.pictureSize("out/square.png") == scratch.pictureSize("out/wide.png"))
    let (square, wide) = (try box(of: "red", in: "out/square.png"), try box(of: "red", in: "out/wide.png"))
    #expect(abs(square[0] * square[1] / (wide[0] * wide[1]) - 1) < 0.15)
  }

  @Test func failuresAreListedAndTheRestAreWritten() throws {
    try scratch.write("bad.svg", "<svg")
    let outcome = try render("bad.svg square.svg absent ./square.svg --size 30x30 -o '{name}.jpg'")
    #expect(outcome.status == 1 && scratch.names.filter { $0.hasSuffix("jpg") } == ["square.jpg"])
    for part in ["bad.svg", "absent", "same name", "3 of 4"] { #expect(outcome.errors.contains(part), "\(part)") }
  }

  @Test func noInputIsWrittenOver() throws {
    try render("square.svg --size 30x30 -o square.png")
    let before = try scratch.bytes("square.png")
    #expect(try render("square.svg square.png -o '{name}.png'").status == 1 && scratch.bytes("square.png") == before)
  }

  @Test(arguments: ["wide.svg", "--text Hello", "--text 'Many more words than fit'"])
  func aTemplateKeepsItsCanvasAndMakesRoom(content: String) throws {
    try scratch.write(
      "mark.svg",
      #"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4.5" cy="4.5" r="4.5" fill="red"/></svg>"#
    )
    let logo =
      #"{"type": "image", "path": "mark.svg", "width": 40, "height": 40, "fill": "original", "offset": [-30, 0]}"#
    let text = ##"{"type": "text", "text": "Hi", "font": {"size": 40}, "fill": "#00f", "offset": [30, 0]}"##
    let pile = #"{"type": "zstack", "children": [\#(logo), \#(text)]}"#
    try scratch.write("card.json", #"{"version": 3, "size": [400, 120], "content": \#(pile)}"#)

    let outcome = try render("\(content) --template card.json -o a.png")
    try #require(outcome.status == 0, "\(outcome.errors)")
    let (mark, words) = (try box(of: "red", in: "a.png"), try box(of: "blue", in: "a.png"))
    #expect(try scratch.pictureSize("a.png") == [400, 120])
    #expect(max(mark[0], words[0]) > 60 && words[1] < 45)
    #expect((10...30).contains(words[2] - mark[2] - mark[0]))
    #expect(mark[2] > 15 && abs(mark[2] - (400 - words[2] - words[0])) < 12)
  }

  @Test func aFittedTemplateIsFittedAgainAndIsNeverWrittenOver() throws {
    try render("--text Hi --fill red -o word.json")
    #expect(try render("--text Higher --template word.json --size 300x300 -o a.png").status == 0)
    let words = try box(of: "red", in: "a.png")
    #expect((240...296).contains(words[0]) && words[1] < 110)
    #expect(try render("--text Ho --template word.json -o word.json").status == 1)
    #expect(try render("wide.svg --template word.json -o b.png").errors.contains("no artwork"))
  }
}
