import ReliefGraphics
import ReliefSystem
import TestSupport
import Testing

@testable import ReliefText

struct SymbolTests {
  @Test(arguments: Symbols.names)
  func aSymbolIsDrawnAsLibrsvgDrawsIt(name: String) throws {
    let (figure, folder) = (try Symbols.figure(named: name), try ScratchFolder())
    let file = "\(Project.root)/Assets/symbols/\(name).svg"
    try run(["rsvg-convert", "--zoom=4", "--background-color=white", "--output", folder["truth.png"], file])
    #expect(figure.mask(scale: 4).mismatch(with: try Mask(file: folder["truth.png"])) < 0.002)
    #expect(try Symbols.figure(named: name) === figure)
    #expect(figure.bounds.corners.allSatisfy(Rect(size: figure.size).contains))
  }

  @Test(arguments: Symbols.names)
  func aSymbolHasNoKinks(name: String) throws {
    for polygon in try Symbols.figure(named: name).path.polygons(scale: Point(50, 50)) {
      let steps = zip(polygon, polygon.dropFirst()).map { ($1 - $0) / ($1 - $0).length }
      #expect(zip(steps, steps.dropFirst() + steps.prefix(1)).allSatisfy { ($0 - $1).length < 0.06 })
    }
  }

  @Test func anUnknownNameSuggestsTheNearest() {
    let error = #expect(throws: ReliefError.self) { try Symbols.figure(named: "arrow.down.mesage") }
    #expect(error?.fix == "Did you mean \"arrow.down.message.fill\"?")
  }

  @Test func aDamagedFileIsRefusedOrDrawn() throws {
    let sample = try #require(try Files.read("\(Project.root)/Assets/symbols/\(Symbols.names[0]).svg", limit: 1 << 16))
    var refused = 0
    for seed in 0..<fuzzRounds(300) {
      var random = SeededRandom(seed: seed)
      let bytes = random.mutated(sample, tokens: ["M", "L", "C", "Z", "\"", " ", ",", "999999", "d=\""])
      if let figure = PathFigure(symbol: String(decoding: bytes, as: UTF8.self)) {
        #expect(figure.bounds.size.diagonal.length.isFinite && figure.size.width > 0)
        #expect(figure.mask(scale: 0.2, in: PixelRect(x: 0, y: 0, width: 24, height: 24)).width == 24)
      } else {
        refused += 1
      }
    }
    #expect(refused > 0 && refused < fuzzRounds(300))
  }
}
